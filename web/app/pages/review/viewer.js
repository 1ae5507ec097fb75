// A reviewed game, a move at a time.

import { ask, gameInfo } from "../../api.js";
import { BoardView } from "../../board/board.js";
import { button, checkbox, field, fill, h, keepAddress, latest, link, select } from "../../dom.js";
import { t } from "../../i18n.js";
import { mainLine, tagOf } from "../../library/reading.js";
import { MARKS, moveLabel, verdictCard } from "../../parts/advice.js";
import { boardPage } from "../../parts/choices.js";
import { Detour } from "../../parts/detour.js";
import { graph } from "../../parts/graph.js";
import { MoveList } from "../../parts/moves.js";
import { Solver } from "../../parts/solver.js";
import { gameSummary, matchSummary } from "../../parts/summary.js";
import { load, save } from "../../store.js";
import { claim, isMistake, ownSeat } from "./judging.js";

/** @typedef {import("./judging.js").Review} Review */

/** @param {Reviewed} judged */
const listed = ({ shown, dice, label, verdict }) => ({
  label: (dice ? `${dice.join("")}: ` : "") + shown + (MARKS[verdict] ?? ""),
  number: label,
  kind: verdict,
});

export class Viewer {
  #view = new BoardView({
    moved: (move) => this.#solver.attempt(move),
    refused: (cells) => this.#solver.refuse(cells),
  });
  #status = h("p", { class: "status typed" });
  #course = h("div");
  #verdict = h("div", { class: "stack", "aria-live": "polite" });
  #comments = h("div", { class: "stack" });
  #practice = h("div", { class: "stack" });
  #analyse = h("a", {}, t("analyse"));
  #review;
  #all;
  #signal;
  #next;
  #detour;
  /** @type {Solver} */ #solver;
  #list;
  #mistakeButtons = [-1, 1].map((by) => {
    const name = t(by < 0 ? "previous-mistake" : "next-mistake");
    const props = { class: "seek", "aria-label": name, title: name };
    return button(by < 0 ? "‹ ?" : "? ›", () => this.#go(this.#mistake(by)), props);
  });
  /** The decision on show, from 1. */
  #ply = 0;
  /** The reader's. @type {number | null} */ #seat = null;
  /** The plies whose better move has been seen. */
  #answered = new Set();

  /** @param {Review} review @param {Review[]} all It, or all the games of its match. @param {AbortSignal} signal */
  constructor(review, all, signal) {
    this.#review = review;
    this.#all = all;
    this.#signal = signal;
    this.#next = latest(signal);
    this.#detour = new Detour(this.#view, signal);
    this.#solver = new Solver(this.#detour, signal);
    this.#list = new MoveList((ply) => this.#go(ply), signal);
  }

  /** @param {URLSearchParams} query */
  async open(query) {
    this.#seat = await ownSeat(this.#review);
    const at = Math.trunc(Number(query.get("at")));
    this.#showPractice();
    await this.#go(at || this.#mistake(1));
  }

  /** A mistake of the reader's, or of anybody's if the reader did not play. @param {Reviewed} judged */
  #isToLearnFrom(judged) {
    return isMistake(judged) && (this.#seat ?? judged.seat) === judged.seat;
  }

  /** The ply of the nearest such mistake one way; 0 if there is none. @param {number} by */
  #mistake(by) {
    const { decisions } = this.#review;
    for (let ply = this.#ply + by; decisions[ply - 1]; ply += by) {
      if (this.#isToLearnFrom(decisions[ply - 1])) return ply;
    }
    return 0;
  }

  /** @param {number} seat */
  #nameOf(seat) {
    const { name, player } = this.#review.reviewed.summary.sides[seat];
    return player && player !== name ? `${player} (${name})` : name;
  }

  /** @param {Record<string, string>} more */
  #link(more) {
    const { file, place } = this.#review;
    const source = file.table ? { table: file.table.id } : { file: file.id };
    return link("review", { ...source, number: String(place + 1), ...more });
  }

  /** Shows the position before a move, with that move. @param {number} wanted */
  async #go(wanted) {
    const { file, place, reviewed, decisions } = this.#review;
    const ply = Math.min(Math.max(wanted, 1), decisions.length);
    const judged = decisions[ply - 1];
    const signal = this.#next();
    this.#ply = ply;
    this.#list.show(decisions.map(listed), ply);
    this.#mistakeButtons.forEach((control, at) => {
      control.disabled = !this.#mistake(at ? 1 : -1);
    });
    keepAddress(this.#link({ at: String(ply) }), this.#signal);

    const line = { game: reviewed.game, position: judged.position };
    const seat = gameInfo(line.game).hidden ? undefined : (this.#seat ?? 0);
    const board = await ask("board", { ...line, seat }, signal);
    if (signal.aborted) return;
    const side = this.#nameOf(judged.seat);
    const dice = judged.dice?.join("–");
    const turn = dice ? t("turn-with", { side, dice }) : t("turn", { side });
    this.#status.textContent = `${judged.label} ${turn}`;
    this.#analyse.href = link("analysis", {
      file: file.id,
      number: String(place + 1),
      at: String(judged.event),
    });
    this.#view.face(board);
    fill(
      this.#course,
      graph(decisions, ply, (chosen) => this.#go(chosen)),
    );
    if (this.#isToLearnFrom(judged) && load("quiz") && !this.#answered.has(ply))
      this.#quiz(judged, { line, board });
    else this.#tell(judged, { line, board });
  }

  /** @param {Reviewed} judged @param {Subject} subject */
  #tell(judged, subject) {
    this.#solver.clear();
    this.#view.show(subject.board, false);
    fill(this.#verdict, verdictCard(judged, this.#detour, subject));
    this.#showComments(judged);
  }

  /** Asks for the better move. The file's comments wait too, since they may name it. @param {Reviewed} judged @param {Subject} subject */
  #quiz(judged, subject) {
    const ply = this.#ply;
    const ended = () => {
      this.#answered.add(ply);
      fill(this.#verdict, verdictCard(judged, this.#detour, subject));
      this.#showComments(judged);
    };
    const reveal = () => {
      this.#answered.add(ply);
      this.#tell(judged, subject);
    };
    this.#solver.pose({ subject, solution: [judged.best], ended, reveal });
    this.#view.mark(subject.board, judged.shapes);
    fill(this.#comments);
    fill(
      this.#verdict,
      h(
        "div",
        { class: `note ${judged.verdict}` },
        h("p", { class: "lead" }, moveLabel(judged.shown), ` ${t(judged.verdict)}`),
        h("p", {}, t("find-better")),
      ),
    );
  }

  /** What the file says since the decision before, and of this one. @param {Reviewed} judged */
  #showComments(judged) {
    const { study, decisions } = this.#review;
    const before = decisions[this.#ply - 2];
    const last = this.#ply === decisions.length ? undefined : judged.event + 1;
    const events = mainLine(study).slice(before ? before.event + 1 : 0, last);
    const said = events.flatMap(({ preface, comment }) => [preface, comment]);
    const texts = [before ? "" : study.comment, ...said].filter(Boolean);
    fill(this.#comments, ...texts.map((text) => h("p", { class: "comment" }, text)));
  }

  #showPractice() {
    const isOwn = (/** @type {Reviewed} */ judged) => judged.seat === this.#seat;
    const mistakes = this.#all.flatMap(({ decisions }) => decisions.filter(isMistake));
    const href = link("practice", { own: "1" });
    fill(
      this.#practice,
      mistakes.some(isOwn) && h("a", { class: "button", href }, t("practise-mistakes")),
    );
  }

  #seatField() {
    const { sides } = this.#review.reviewed.summary;
    const seats = sides.map((_, seat) => [String(seat), this.#nameOf(seat)]);
    const choose = async (/** @type {string} */ chosen) => {
      this.#seat = chosen ? Number(chosen) : null;
      await claim(this.#all, this.#seat);
      this.#showPractice();
      await this.#go(this.#ply);
    };
    const choices = [["", t("not-my-game")], ...seats];
    return field(t("i-played"), select(choices, String(this.#seat ?? ""), choose));
  }

  #gamePicker() {
    const games = this.#all
      .filter(({ decisions }) => decisions.length)
      .map(({ place }) => [String(place + 1), t("game-number", { number: place + 1 })]);
    const open = (/** @type {string} */ number) => (location.hash = this.#link({ number }));
    const props = { "aria-label": t("which-game"), "data-key": "game" };
    return select(games, String(this.#review.place + 1), open, props);
  }

  element() {
    const { file, study, reviewed } = this.#review;
    const played = this.#all.map((review) => review.reviewed).filter(({ moves }) => moves.length);
    const names = reviewed.summary.sides.map((_, seat) => this.#nameOf(seat));
    const event = ["Event", "Date", "Result"].map((name) => tagOf(study, name));
    const about = [names.join(" – "), ...event.filter((text) => /[^?.*]/.test(text))];
    const quiz = checkbox(t("quiz"), load("quiz"), (isOn) => {
      save("quiz", isOn);
      return this.#go(this.#ply);
    });
    const controls = h("div", { class: "stack controls" }, this.#list.buttons);
    this.#list.buttons.prepend(this.#mistakeButtons[0]);
    this.#list.buttons.append(this.#mistakeButtons[1]);
    const others = !file.isMatch && file.count > 1 && link("review", { file: file.id });
    return boardPage(
      [this.#view.element, controls],
      h("h1", { class: "unseen" }, t("menu-review")),
      this.#status,
      this.#view.steps,
      this.#solver.element,
      this.#verdict,
      this.#solver.help,
      this.#comments,
      this.#course,
      this.#list.element,
      h("p", { class: "quiet typed" }, about.join(" · ")),
      this.#all.length > 1 && this.#gamePicker(),
      reviewed.score && h("p", { class: "quiet" }, reviewed.score.text),
      gameSummary(reviewed),
      played.length > 1 && matchSummary(played),
      file.table?.seat == null && this.#seatField(),
      this.#practice,
      quiz,
      h(
        "div",
        { class: "row" },
        this.#analyse,
        others && h("a", { href: others }, t("other-games")),
      ),
    );
  }
}

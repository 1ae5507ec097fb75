// What the three kinds of practice share: the board, the task, and the ways from one kind to another.

import { ask } from "../../api.js";
import { BoardView } from "../../board/board.js";
import { button, fill, h, latest, link } from "../../dom.js";
import { t } from "../../i18n.js";
import { think } from "../../parts/advice.js";
import { boardPage, moveBox, showNotes } from "../../parts/choices.js";
import { Detour } from "../../parts/detour.js";
import { Solver } from "../../parts/solver.js";
import { hasTried, note } from "../../profile.js";
import { once } from "../../taps.js";

/**
 * `task` follows whose move it is, and `about` is said once it is over.
 * @typedef {{ game: string, position: string, solution: string[], task: string, about?: string,
 *   isRepeat?: boolean, scored: (solved: boolean) => unknown }} Problem
 */

/** Only the first try at a puzzle is rated. @param {string} game @param {Puzzle} puzzle @returns {Problem} */
export function ratedProblem(game, { position, solution, task, title, rating, key }) {
  const scored = (/** @type {boolean} */ solved) => note(game, { puzzle: { key, rating, solved } });
  const about = t("puzzle-was", { title, rating });
  return { game, position, solution, task, about, scored, isRepeat: hasTried(key) };
}

export class Desk {
  #view = new BoardView({
    moved: (move) => this.#solver.attempt(move),
    refused: (cells) => this.#solver.refuse(cells),
  });
  #task = h("p", { class: "status", role: "status" });
  #waiting = h("div", { class: "stack" });
  #about = h("div", { class: "stack quiet" });
  #notes = h("div", { class: "notes quiet" });
  #tally = h("p", { class: "quiet" });
  /** @type {Solver} */ #solver;
  #next;
  #onward;
  #right = 0;
  #tried = 0;
  /** Told whenever a problem has been scored. */
  scored = () => {};

  /** @param {() => unknown} onward Goes to the next problem. @param {AbortSignal} signal */
  constructor(onward, signal) {
    this.#solver = new Solver(new Detour(this.#view, signal), signal);
    this.#next = latest(signal);
    this.#onward = button(t("next-puzzle"), once(onward));
  }

  /** Sets what `find` gives, or else shows why there is nothing. @param {(signal: AbortSignal) => Promise<Problem | Child[]>} find */
  set(find) {
    const signal = this.#next();
    this.#solver.clear();
    this.#task.textContent = "";
    this.#onward.className = "";
    fill(this.#about);
    return think(
      (...said) => fill(this.#waiting, ...said),
      signal,
      async () => {
        const found = await find(signal);
        const isNone = Array.isArray(found);
        this.#onward.hidden = isNone;
        this.#view.element.hidden = isNone;
        if (isNone) return found;
        await this.#pose(found, signal);
        return [];
      },
    );
  }

  /** @param {Problem} problem @param {AbortSignal} signal */
  async #pose({ game, position, solution, task, about, scored, isRepeat }, signal) {
    const line = { game, position };
    const { to_move: seat } = await ask("board", line, signal);
    const board = await ask("board", { ...line, seat }, signal);
    const score = (/** @type {boolean} */ solved) => {
      if (isRepeat) return;
      this.#tried++;
      this.#right += Number(solved);
      this.#tally.textContent = t("tally", { right: this.#right, tried: this.#tried });
      scored(solved);
      this.scored();
    };
    const ended = () => {
      const analyse = h("a", { href: link("analysis", line) }, t("analyse"));
      this.#onward.className = "primary";
      fill(this.#about, h("p", {}, about, " ", analyse));
    };
    this.#view.face(board);
    this.#solver.pose({ subject: { line, board }, solution, scored: score, ended });
    showNotes(this.#notes, board);
    const call = t("find-best", { side: board.seats[board.seat] });
    fill(this.#task, call, " ", h("span", { class: "task" }, task));
  }

  /**
   * @param {"puzzles" | "course" | "own"} kind @param {string | undefined} game
   * @param {{ above?: Child, below: Child[] }} own The kind's own parts.
   */
  element(kind, game, { above, below }) {
    const kinds = {
      puzzles: link("practice", { game }),
      course: link("practice", { game, course: "1" }),
      own: link("practice", { game, own: "1" }),
    };
    const tabs = Object.entries(kinds).map(([name, href]) =>
      h("a", { href, "aria-current": name === kind ? "page" : null }, t(`practice-${name}`)),
    );
    return boardPage(
      [h("div", { class: "tabs" }, ...tabs), above, this.#view.element],
      h("h1", { class: "unseen" }, t(`practice-${kind}`)),
      this.#task,
      this.#waiting,
      h("div", { class: "row help" }, this.#solver.help, this.#onward),
      this.#solver.element,
      this.#about,
      this.#notes,
      this.#tally,
      ...below,
      moveBox((move) => this.#solver.attempt(move)),
    );
  }
}

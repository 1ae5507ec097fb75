// One position to be solved on a board: it marks each try, and plays the replies.

import { ask } from "../api.js";
import { button, fill, h, latest, notify, pause } from "../dom.js";
import { t } from "../i18n.js";
import { adviceCard, advise, judge, judgementCard, moveLabel, thinking } from "./advice.js";
import { explainMisplay } from "./misplay.js";
import { moveText } from "./moves.js";
import { Reasons } from "./reasons.js";

/**
 * `solution` has both sides' moves; where it is empty, the engine judges each try. `scored` is told once
 * whether it was solved unaided, as soon as that is known, and `ended` when it is over. Where the page
 * has the answer at hand, its `reveal` shows that.
 * @typedef {{ subject: Subject, solution: string[], scored?: (solved: boolean) => unknown,
 *   ended?: () => unknown, reveal?: () => unknown }} Exercise
 */

const REPLY_MS = 600;
/** @type {Verdict[]} */
const RIGHT = ["best", "good", "forced"];

export class Solver {
  /** What is said of the tries. */
  element = h("div", { class: "stack", "aria-live": "polite" });
  /** The buttons that give help. */
  help = h("div", { class: "row" });
  #detour;
  #next;
  /** @type {Exercise | undefined} */ #exercise;
  /** Where the solver is to move, unless it is over or a reply is due. @type {Subject | undefined} */ #turn;
  #isScored = false;

  /** @param {import("./detour.js").Detour} detour @param {AbortSignal} signal */
  constructor(detour, signal) {
    this.#detour = detour;
    this.#next = latest(signal);
  }

  /** @param {Exercise} exercise */
  pose(exercise) {
    this.clear();
    this.#exercise = exercise;
    this.#isScored = false;
    this.#await(exercise.subject);
    fill(
      this.help,
      button(t("hint"), () => this.#hint()),
      button(t("show-answer"), () => this.#reveal()),
    );
  }

  clear() {
    this.#next();
    this.#exercise = undefined;
    this.#turn = undefined;
    fill(this.element);
    fill(this.help);
  }

  /** @param {Subject} turn */
  #await(turn) {
    this.#turn = turn;
    this.#detour.view.show(turn.board);
  }

  /** @param {boolean} solved */
  #score(solved) {
    if (!this.#isScored) this.#exercise?.scored?.(solved);
    this.#isScored = true;
  }

  /** @param {...Child} said */
  #say(...said) {
    fill(this.element, ...said);
    this.element.querySelector(".lead")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {string[]} cells */
  async refuse(cells) {
    if (this.#turn) notify((await explainMisplay(this.#turn, cells, this.#next())).cause);
  }

  /** @param {Subject} from @param {string} move @param {AbortSignal} signal @returns {Promise<Subject>} */
  async #after({ line, board }, move, signal) {
    const longer = { ...line, moves: [...(line.moves ?? []), move] };
    return { line: longer, board: await ask("board", { ...longer, seat: board.seat }, signal) };
  }

  /** What is left of the solution at `turn`. @param {Subject} turn */
  #rest({ line }) {
    return this.#exercise?.solution.slice(line.moves?.length ?? 0) ?? [];
  }

  /** @param {string} typed */
  async attempt(typed) {
    const turn = this.#turn;
    if (!turn) return;
    const signal = this.#next();
    const made = await this.#after(turn, typed, signal);
    const move = made.board.log[turn.board.log.length].text;
    if (move === this.#rest(turn)[0]) return this.#goOn(turn, made, signal);
    this.#say(thinking());
    const advice = await judge(turn.line, move, signal).finally(() => fill(this.element));
    const { why_not: tried } = advice;
    if (!tried) return;
    if (RIGHT.includes(tried.verdict)) {
      this.#score(true);
      this.#detour.view.show(turn.board, false);
      return this.#end(judgementCard(advice, this.#detour, turn));
    }
    this.#score(false);
    this.#await(turn);
    const answer = [advice.spoken, advice.candidates[0]?.shown ?? advice.move];
    const keepsTheAnswer = (/** @type {Reason} */ { text, line }) =>
      line?.[0] === move && !answer.some((words) => text.includes(words));
    const faults = tried.reasons.filter(keepsTheAnswer).slice(0, 1);
    this.#say(
      h(
        "div",
        { class: `note ${tried.verdict}` },
        h("p", { class: "lead" }, moveLabel(tried.shown), ` ${t(tried.verdict)}`),
        new Reasons(this.#detour, turn, tried.shapes, faults[0]).list(faults, tried.shapes),
        h("p", {}, t("try-another")),
      ),
    );
  }

  /** Plays the replies to a right move. @param {Subject} turn @param {Subject} made @param {AbortSignal} signal */
  async #goOn(turn, made, signal) {
    const { view } = this.#detour;
    let reached = made;
    this.#turn = undefined;
    view.show(reached.board, false);
    this.#say(h("p", { class: "lead right" }, t("right")));
    try {
      while (this.#rest(reached).length && reached.board.to_move !== turn.board.to_move) {
        await pause(REPLY_MS, signal);
        reached = await this.#after(reached, this.#rest(reached)[0], signal);
        view.show(reached.board, false);
      }
    } catch (error) {
      if (!signal.aborted) this.#await(turn);
      throw error;
    }
    if (!this.#rest(reached).length) {
      this.#score(true);
      return this.#explain(t("solved"), signal);
    }
    const { log, seat } = reached.board;
    const reply = moveText(log[log.length - 1], seat);
    this.#await(reached);
    this.#say(h("p", { class: "lead right" }, t("right-so-far", { reply })));
  }

  async #hint() {
    const turn = this.#turn;
    if (!turn) return;
    const best = this.#rest(turn)[0] ?? (await advise(turn.line, this.#next(), "best")).move;
    const from = turn.board.ways.find(({ move }) => move === best)?.cells[0];
    if (!from) return this.#reveal();
    this.#score(false);
    this.#detour.close();
    this.#detour.view.mark(turn.board, [{ kind: "cell", from, tone: "note" }]);
    this.#detour.view.present();
  }

  #reveal() {
    if (!this.#exercise) return;
    this.#score(false);
    this.#detour.view.show(this.#exercise.subject.board, false);
    return this.#explain("", this.#next());
  }

  /** Gives the solution with its reasons. @param {string} praise @param {AbortSignal} signal */
  async #explain(praise, signal) {
    if (!this.#exercise) return;
    const { subject, solution, reveal } = this.#exercise;
    const lead = praise && h("p", { class: "lead right" }, praise);
    if (reveal) {
      reveal();
      return this.#end(lead);
    }
    const walk = () => this.#detour.open(subject, solution, () => {});
    const whole = solution.length > 1 && button(t("step-solution"), walk);
    this.#turn = undefined;
    this.#say(lead, thinking());
    const asking = solution.length
      ? judge(subject.line, solution[0], signal)
      : advise(subject.line, signal, "best");
    const advice = await asking.finally(() => signal.aborted || fill(this.element, lead));
    // A short search may prefer another move to one that a long search has verified.
    const isAgreed = !solution.length || advice.move === solution[0];
    const card = isAgreed
      ? adviceCard(advice, this.#detour, subject)
      : h("p", { class: "note lead" }, t("play-this"), " ", moveLabel(solution[0]));
    this.#end(lead, card, whole);
  }

  /** @param {...Child} said */
  #end(...said) {
    this.#turn = undefined;
    fill(this.help);
    this.#say(...said);
    this.#exercise?.ended?.();
  }
}

// The list of a game's moves, and the way back and forth through it.

import { cardName } from "../board/deck.js";
import { button, fill, h, scrollToCurrent } from "../dom.js";
import { t } from "../i18n.js";
import { diceOf, lastMoveAt } from "../log.js";
import { stepper } from "./stepper.js";

/** The longest label that fits when moves are in two columns. */
export const NARROW_LABEL = 10;

/** `number` is as on a scoresheet: `12.`, or `12…` for a later seat. @typedef {{ label: string, number: string, kind?: string }} Listed */

/** A move as it is shown to `viewer`, in whose numbers the board is. @param {Logged} event @param {number} [viewer] */
export const moveText = ({ seat, text, shown, across }, viewer) =>
  (viewer !== undefined && seat !== viewer && across) || shown || text;

/** @param {Logged[]} log @param {number} at @param {number} [viewer] */
const withDice = (log, at, viewer) =>
  [diceOf(log[at - 1]), moveText(log[at], viewer)].filter(Boolean).join(": ");

/**
 * A game's moves, each with its dice, and the number of events up to each choice that follows.
 * Leaving the cube alone is not listed.
 * @param {Logged[]} log @param {number} [viewer] Whose numbers to use; by default each mover's own.
 * @returns {{ items: Listed[], stops: number[] }}
 */
export function listLog(log, viewer) {
  const moves = log.flatMap(({ seat, text }, at) => (seat === null || text === "roll" ? [] : at));
  let round = 0;
  let lastSeat = Infinity;
  const items = moves.map((at) => {
    const seat = log[at].seat ?? 0;
    if (seat <= lastSeat) round++;
    lastSeat = seat;
    return {
      label: withDice(log, at, viewer),
      number: `${round}${seat === 0 ? "." : "…"}`,
    };
  });
  return { items, stops: [...moves, log.length] };
}

export class MoveList {
  #list = h("ol", { class: "moves", tabindex: 0, "aria-label": t("moves") });
  #current = 0;
  #count = 0;

  /** `chosen` is told how many moves are to be on the board. @param {(plies: number) => unknown} chosen @param {AbortSignal} signal */
  constructor(chosen, signal) {
    this.chosen = chosen;
    /** A page may put them elsewhere. */
    this.buttons = stepper((direction) => {
      const plies = {
        first: 0,
        previous: this.#current - 1,
        next: this.#current + 1,
        latest: this.#count,
      };
      return this.#go(plies[direction]);
    }, signal);
    this.element = h("div", { class: "stack" }, this.#list, this.buttons);
  }

  /** @param {number} plies */
  #go(plies) {
    return plies >= 0 && plies <= this.#count && plies !== this.#current && this.chosen(plies);
  }

  /** @param {Listed[]} items @param {number} current */
  show(items, current) {
    [this.#count, this.#current] = [items.length, current];
    const entry = (/** @type {Listed} */ { label, number, kind }, /** @type {number} */ at) =>
      h(
        "li",
        { class: number.endsWith(".") && "opens" },
        button(label, () => this.#go(at + 1), {
          class: kind,
          tabindex: -1,
          "data-key": at,
          "data-number": number,
          "aria-current": at + 1 === current,
        }),
      );
    fill(this.#list, ...items.map(entry));
    this.#list.classList.toggle(
      "long",
      items.some(({ label }) => label.length > NARROW_LABEL),
    );
    scrollToCurrent(this.#list);
  }
}

/** The latest move and what followed it, in words. @param {Board} board @param {number} [viewer] */
export function latestNews({ log, seats }, viewer) {
  const at = lastMoveAt(log);
  const said = log.slice(Math.max(at, 0)).flatMap(({ remarks }) => remarks);
  const { seat, remarks } = log[at] ?? {};
  if (seat == null || remarks.length) return said;
  return [`${seats[seat]}: ${moveText(log[at], viewer)}.`, ...said];
}

/** The latest move in one line, in the numbers of the board on show. @param {Board} board @param {(seat: number) => string} nameOf */
export function lastMove({ log, seat: viewer, scene }, nameOf) {
  const at = lastMoveAt(log);
  const { seat, text } = log[at] ?? {};
  if (seat == null) return "";
  if (scene.layout.kind === "cards") {
    const [card, ...taken] = text.split("+").map(cardName);
    const facts = { name: nameOf(seat), card, taken: taken.join(", ") };
    return t(taken.length ? "last-took" : "last-laid", facts);
  }
  return t("last-move", { name: nameOf(seat), move: withDice(log, at, viewer) });
}

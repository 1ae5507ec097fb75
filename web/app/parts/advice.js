// Asking what to play, and showing the answer.

import { ask } from "../api.js";
import { isCard, smallCard } from "../board/deck.js";
import { h } from "../dom.js";
import { number, signed, t } from "../i18n.js";
import { load } from "../store.js";

const TIME_MS = 600;
/** @type {Partial<Record<Verdict, string>>} */
export const MARKS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** @param {Line} line @param {AbortSignal} signal */
export const advise = (line, signal) =>
  ask("advise", { ...line, player: load("adviser"), time_ms: TIME_MS }, signal);

/** @param {Line} line @param {string} move @param {AbortSignal} signal */
export const judge = (line, move, signal) =>
  ask("advise", { ...line, why_not: move, time_ms: TIME_MS }, signal);

/** A move's notation, or the cards of a play. @param {string} move */
export function moveLabel(move) {
  const cards = move.split("+");
  if (!cards.every(isCard)) return h("b", {}, move);
  return h(
    "span",
    { class: "hand" },
    ...cards.flatMap((code, at) => [at === 1 && h("span", {}, t("takes")), smallCard(code)]),
  );
}

/** @param {Reason[]} reasons */
export const reasonList = (reasons) =>
  reasons.length > 0 &&
  h("ul", { class: "reasons" }, ...reasons.map(({ text }) => h("li", {}, text)));

/** A value in short: the outcome where that is what was proven, and otherwise the number.
 * @param {number} value @param {Advice["candidates"][0]["kind"]} kind @param {Advice} advice */
export function worth(value, kind, advice) {
  if (kind === "exact" && provesOutcomes(advice))
    return t(value > 0 ? "move-wins" : value < 0 ? "move-loses" : "move-draws");
  const sign = kind === "bound" ? "≤ " : kind === "estimate" && advice.exact ? "≈ " : "";
  return sign + signed(value);
}

/** With cards or dice, what is proven is a number of points. @param {Advice} advice */
const provesOutcomes = ({ move, probabilities }) =>
  !move.split("+").every(isCard) && !probabilities;

/** @param {Advice} advice */
export function adviceCard(advice) {
  const { move, reasons, value, exact, probabilities } = advice;
  const summary =
    exact && provesOutcomes(advice)
      ? t(value > 0 ? "proven-win" : value < 0 ? "proven-loss" : "proven-draw")
      : t("value", { value: signed(value) });
  const chances = probabilities
    ? ` · ${t("chances", { percent: number(probabilities.win, { style: "percent", maximumFractionDigits: 0 }) })}`
    : "";
  return h(
    "div",
    { class: "note advised" },
    h("p", { class: "lead" }, t("play-this"), " ", moveLabel(move)),
    reasonList(reasons),
    h("p", { class: "quiet" }, summary + chances),
  );
}

/** What a move is called and, if it is a fault, what was better. @param {Pick<Reviewed, "move" | "verdict" | "drawbacks" | "best" | "reasons">} judged */
export function verdictCard({ move, verdict, drawbacks, best, reasons }) {
  const better = verdict !== "best" && verdict !== "forced" && best !== move;
  return h(
    "div",
    { class: `note ${verdict}` },
    h("p", { class: "lead" }, moveLabel(move), ` ${t(verdict)}`),
    reasonList(drawbacks),
    better && h("p", { class: "lead" }, t("better"), " ", moveLabel(best)),
    (better || best === move) && reasonList(reasons),
  );
}

/** The card for an answer of `judge`. @param {Advice} advice */
export const judgementCard = ({ why_not: asked, move: best, reasons }) =>
  asked && verdictCard({ ...asked, drawbacks: asked.reasons, best, reasons });

export const thinking = () => h("p", { class: "quiet busy" }, t("thinking"));

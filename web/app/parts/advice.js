// Asking what to play, and showing the answer.

import { ask } from "../api.js";
import { isCard, smallCard } from "../board/deck.js";
import { button, h } from "../dom.js";
import { percentage, signed, t } from "../i18n.js";
import { load } from "../store.js";
import { cubeTable } from "./chances.js";
import { Reasons } from "./reasons.js";

/** @typedef {import("./detour.js").Detour} Detour */

const TIME_MS = 600;
/** What is not proven is never shown as certain. */
const LEAST_CHANCE = 0.01;
/** @type {Partial<Record<Verdict, string>>} */
export const MARKS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** @param {Line} line @param {AbortSignal} signal */
export const advise = (line, signal, player = load("adviser")) =>
  ask("advise", { ...line, player, time_ms: TIME_MS }, signal);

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

/** What a candidate is worth: its outcome where proven, its chances, or with dice or cards its points.
 * @param {Advice["candidates"][0]} candidate @param {Advice} advice */
export function worth({ value, kind, expected_score: score }, advice) {
  const sign = kind === "bound" ? "≤ " : kind === "estimate" && advice.exact ? "≈ " : "";
  value ??= 0;
  if (score == null) return sign + t("points", { points: signed(value) });
  if (kind === "exact") return t(value > 0 ? "move-wins" : value < 0 ? "move-loses" : "move-draws");
  return sign + percentage(unproven(score));
}

/** @param {number} chance */
export const unproven = (chance) => Math.min(Math.max(chance, LEAST_CHANCE), 1 - LEAST_CHANCE);

/** What to play and why, which is also drawn on its position. @param {Advice} advice @param {Detour} detour @param {Subject} subject */
export function adviceCard(advice, detour, subject) {
  const { move, shapes, reasons, outlook, candidates, cube } = advice;
  return h(
    "div",
    { class: "note advised" },
    h("p", { class: "lead" }, t("play-this"), " ", moveLabel(candidates[0]?.shown ?? move)),
    new Reasons(detour, subject, shapes, reasons[0]).list(reasons, shapes),
    cubeTable(cube),
    h("p", { class: "quiet" }, outlook),
  );
}

/**
 * What a move is called and, if it is a fault, what was better. They are also drawn on their position.
 * @param {Pick<Reviewed, "move" | "shown" | "shapes" | "verdict" | "cost" | "cube" | "luck" | "drawbacks" | "best" | "best_shown" | "best_shapes" | "reasons">} judged
 * @param {Detour} detour @param {Subject} subject
 */
export function verdictCard(judged, detour, subject) {
  const { move, shapes, verdict, cost, drawbacks, best, best_shapes: bestShapes } = judged;
  const better = verdict !== "best" && verdict !== "forced" && best !== move;
  // What speaks against one of a cube decision's two choices is what speaks for the other.
  const isTold = judged.cube && drawbacks.length > 0;
  const merits = (better || best === move) && !isTold ? judged.reasons : [];
  const moves = better ? [...shapes, ...bestShapes] : shapes;
  const reasons = new Reasons(detour, subject, moves, drawbacks[0] ?? merits[0]);
  return h(
    "div",
    { class: `note ${verdict}` },
    h("p", { class: "lead" }, moveLabel(judged.shown), ` ${t(verdict)}`),
    cost && h("p", { class: "quiet" }, cost),
    reasons.list(drawbacks, shapes),
    better && h("p", { class: "lead" }, t("better"), " ", moveLabel(judged.best_shown)),
    reasons.list(merits, bestShapes),
    cubeTable(judged.cube),
    judged.luck != null &&
      h("p", { class: "quiet" }, t("roll-luck", { luck: signed(judged.luck) })),
  );
}

/** The card for an answer of `judge`. @param {Advice} advice @param {Detour} detour @param {Subject} subject */
export function judgementCard(advice, detour, subject) {
  const { why_not: asked, move, shapes, reasons, candidates, cube } = advice;
  if (!asked) return null;
  const best = { best: move, best_shown: candidates[0]?.shown ?? move, best_shapes: shapes };
  const judged = { ...asked, ...best, drawbacks: asked.reasons, reasons, cube };
  return verdictCard(judged, detour, subject);
}

export const thinking = () => h("p", { class: "quiet busy" }, t("thinking"));

/**
 * Shows in `place` that the engine is thinking, and then what `work` gives, or why it failed with a way to try again.
 * @param {(...said: Child[]) => void} place @param {AbortSignal} signal @param {() => Promise<Child[]>} work
 */
export async function think(place, signal, work) {
  place(thinking());
  try {
    const said = await work();
    if (!signal.aborted) place(...said);
  } catch (error) {
    if (signal.aborted || !(error instanceof Error)) return;
    const again = button(t("try-again"), () => think(place, signal, work), { class: "primary" });
    place(h("div", { class: "note blunder", role: "alert" }, h("p", {}, error.message), again));
  }
}

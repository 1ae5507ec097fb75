// The steps that a search took through its tree, in words.

import { t } from "../../i18n.js";

/** @typedef {import("./layout.js").Laid} Laid */
/**
 * `best` is the node's value so far. A step may finish its node, cut the rest of its branches, or name the best move.
 * @typedef {{ at: Laid, text: string, best?: number, isDone?: boolean, cuts?: Laid[], chosen?: Laid }} Step
 */

/** @param {TreeNode} node @param {(value: number) => string} written */
export function windowOf({ alpha, beta }, written) {
  if (alpha == null && beta == null) return "";
  return `α=${alpha == null ? "−∞" : written(alpha)} β=${beta == null ? "∞" : written(beta)}`;
}

/** @param {Laid} root @param {(value: number) => string} written */
export function stepsOf(root, written) {
  /** @type {Step[]} */
  const steps = [];

  /** @param {Laid} at */
  function visit(at) {
    const { searched, kind, children, parent } = at;
    if (!searched) return;
    const value = written(searched.value);
    const finished = { at, best: searched.value, isDone: true };
    if (!children.length) return void steps.push({ ...finished, text: t("step-leaf", { value }) });
    steps.push({ at, text: `${t(`step-${kind}`)} ${windowOf(searched, written)}` });
    const values = [];
    for (const child of children) {
      if (!child.searched) break;
      visit(child);
      values.push(child.searched.value);
      const best = kind === "max" ? Math.max(...values) : Math.min(...values);
      if (kind !== "chance")
        steps.push({ at, best, text: t(`step-${kind}-so-far`, { value: written(best) }) });
    }
    const cuts = children.slice(values.length);
    if (cuts.length) {
      const facts = {
        value,
        bound: written((kind === "max" ? searched.beta : searched.alpha) ?? 0),
        count: searched.cut,
        names: cuts.map(({ name }) => name).join(", "),
      };
      const text = t(kind === "max" ? "step-beta-cut" : "step-alpha-cut", facts);
      steps.push({ at, best: searched.value, cuts, text });
    }
    if (parent) return void steps.push({ ...finished, text: t("step-return", { value }) });
    const chosen = kind === "chance" ? undefined : children[values.indexOf(searched.value)];
    const advice = chosen ? t("step-best", { move: chosen.name }) : "";
    steps.push({ ...finished, chosen, text: `${t("step-root", { value })} ${advice}` });
  }

  visit(root);
  return steps;
}

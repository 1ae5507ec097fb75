// A search tree as a picture, and as the steps that the search took through it.

import { s } from "../dom.js";
import { number, t } from "../i18n.js";

/** @typedef {{ node: TreeNode, parent?: Laid, x: number, y: number, stub?: number }} Laid */
/** @typedef {{ at: Laid, text: string, best?: number, done?: boolean, cuts?: boolean }} Step */

const [ACROSS, DOWN] = [54, 92];

/** Lays the tree out with a column for each leaf and each cut, and lists the steps. @param {TreeNode} root */
export function walk(root) {
  /** @type {Laid[]} */
  const nodes = [];
  /** @type {Step[]} */
  const steps = [];
  let columns = 0;

  /** @param {TreeNode} node @param {number} depth @param {Laid} [parent] */
  function visit(node, depth, parent) {
    /** @type {Laid} */
    const at = { node, parent, x: 0, y: 34 + DOWN * depth };
    nodes.push(at);
    if (!node.children?.length) {
      at.x = ACROSS * (++columns - 0.5);
      steps.push({
        at,
        text: t("step-leaf", { value: number(node.value) }),
        best: node.value,
        done: true,
      });
      return at;
    }
    const kind = node.kind === "leaf" ? "max" : node.kind;
    steps.push({ at, text: `${t(`step-${kind}`)} ${windowOf(node)}` });
    const pick = kind === "max" ? Math.max : Math.min;
    let best = node.children[0].value;
    const children = node.children.map((child) => {
      const laid = visit(child, depth + 1, at);
      best = pick(best, child.value);
      if (kind !== "chance")
        steps.push({ at, best, text: t(`step-${kind}-so-far`, { value: number(best) }) });
      return laid.x;
    });
    if (node.cut) {
      at.stub = ACROSS * (++columns - 0.5);
      steps.push({
        at,
        best,
        cuts: true,
        text: t(kind === "max" ? "step-beta-cut" : "step-alpha-cut", {
          value: number(best),
          bound: number((kind === "max" ? node.beta : node.alpha) ?? 0),
          count: node.cut,
        }),
      });
    }
    at.x = (children[0] + (at.stub ?? children[children.length - 1])) / 2;
    steps.push({
      at,
      best: node.value,
      done: true,
      text: t(parent ? "step-return" : "step-root", { value: number(node.value) }),
    });
    return at;
  }

  visit(root, 0);
  return {
    nodes,
    steps,
    width: ACROSS * columns,
    height: Math.max(...nodes.map(({ y }) => y)) + 34,
  };
}

/** @param {TreeNode} node */
function windowOf({ alpha, beta }) {
  const low = alpha ?? -Infinity;
  const high = beta ?? Infinity;
  if (low === -Infinity && high === Infinity) return "";
  return `α=${low === -Infinity ? "−∞" : number(low)} β=${high === Infinity ? "∞" : number(high)}`;
}

/** The tree after step number `last`. @param {ReturnType<typeof walk>} walked @param {number} last */
export function picture({ nodes, steps, width, height }, last) {
  const taken = steps.slice(0, last + 1);
  const latest = new Map(taken.map((step) => [step.at, step]));
  const edges = nodes.flatMap((at) => {
    const { parent, node, x, y, stub } = at;
    const isCut = stub !== undefined && taken.some((step) => step.at === at && step.cuts);
    return [
      parent &&
        s("path", {
          class: latest.has(at) ? "edge seen" : "edge",
          d: `M${parent.x} ${parent.y}L${x} ${y}`,
        }),
      parent &&
        typeof node.move === "string" &&
        s("text", { class: "move", x, y: y - 27 }, node.move),
      stub !== undefined &&
        s("path", { class: isCut ? "edge cut" : "edge", d: `M${x} ${y}L${stub} ${y + DOWN - 16}` }),
      stub !== undefined &&
        s(
          "text",
          { class: isCut ? "cut" : "move", x: stub, y: y + DOWN },
          isCut ? `✕ ${node.cut}` : "…",
        ),
    ];
  });
  const shapes = nodes.map((at) => {
    const step = latest.get(at);
    const { kind } = at.node;
    const shape =
      kind === "max" || kind === "min"
        ? s("path", { d: kind === "max" ? "M0-27 25 15H-25Z" : "M0 27 25-15H-25Z" })
        : s("rect", { x: -22, y: -15, width: 44, height: 30, rx: kind === "leaf" ? 5 : 15 });
    const state = at === steps[last].at ? "current" : step?.done ? "done" : step ? "open" : "";
    return s(
      "g",
      { class: `node ${state}`, transform: `translate(${at.x} ${at.y})` },
      shape,
      s("text", {}, step?.best === undefined ? "" : number(step.best)),
      step && kind !== "leaf" && s("text", { class: "move", y: 38 }, windowOf(at.node)),
    );
  });
  return s(
    "svg",
    {
      class: "tree",
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "aria-label": t("tree-picture"),
    },
    ...edges,
    ...shapes,
  );
}

// The drawing of a search tree.

import { s } from "../../dom.js";
import { t } from "../../i18n.js";

/** @typedef {import("./layout.js").Laid} Laid */
/** How a node is drawn: its classes, what is written in it and under it, and whether it is pressed. @typedef {{ state: string, value?: string, note?: string, isPressed?: boolean }} Look */

/** Which way each side's triangle points. @type {Record<string, number>} */
const APEXES = { max: -1, min: 1 };
const LEAST_WIDTH = 44;
const DIGIT_WIDTH = 8.5;

/** @param {Laid} laid @param {string} value */
function outlineOf({ kind }, value) {
  const width = Math.max(LEAST_WIDTH, DIGIT_WIDTH * (value.length + 1));
  const down = APEXES[kind];
  const half = Math.max(25, 0.8 * DIGIT_WIDTH * (value.length + 1));
  if (down) return s("path", { d: `M0 ${27 * down}L${half} ${-15 * down}H${-half}Z` });
  return s("rect", { x: -width / 2, y: -15, width, height: 30, rx: kind === "leaf" ? 5 : 15 });
}

/** @param {import("./layout.js").Layout} layout @param {(laid: Laid) => Look} lookOf @param {(laid: Laid) => unknown} chosen */
export function picture({ nodes, width, height }, lookOf, chosen) {
  const looks = nodes.map(lookOf);
  const edges = nodes.map(({ id, parent, x, y }) => {
    const d = `M${parent?.x} ${parent?.y}L${x} ${y}`;
    return parent && s("path", { class: `edge ${looks[id].state}`, d });
  });
  const shapes = nodes.map((laid) => {
    const { id, name, kind, x, y } = laid;
    const { state, value = "", note, isPressed } = looks[id];
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      return chosen(laid);
    };
    const props = {
      class: `node ${state}`,
      transform: `translate(${x} ${y})`,
      role: "button",
      tabindex: 0,
      "data-key": `node ${id}`,
      "aria-label": [name || t("tree-root"), value].filter(Boolean).join(": "),
      "aria-pressed": isPressed,
      onclick: () => chosen(laid),
      onkeydown,
    };
    return s(
      "g",
      props,
      outlineOf(laid, value),
      s("text", {}, value),
      s("text", { class: "move", y: kind === "max" ? -36 : -25 }, name),
      note && s("text", { class: "move", y: 38 }, note),
    );
  });
  const viewBox = `0 0 ${width} ${height}`;
  return s("svg", { class: "tree", width, height, viewBox }, ...edges, ...shapes);
}

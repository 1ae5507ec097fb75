// The student marks the branches that alpha-beta will cut, and is checked.

import { button, fill, h } from "../../dom.js";
import { t } from "../../i18n.js";
import { pathTo } from "./layout.js";
import { picture } from "./picture.js";

/** @typedef {import("./layout.js").Laid} Laid */

/**
 * Draws on the canvas, and returns the caption and the controls.
 * @param {import("./walk.js").Grown} grown @param {string} given The numbers of the nodes that are marked already.
 */
export function exercise({ layout, written, canvas, keep }, given) {
  const { nodes } = layout;
  const caption = h("p", { class: "status caption", role: "status" });
  const marks = new Set(nodes.filter(({ id }) => id > 0 && given.split(",").includes(`${id}`)));
  const isMarked = (/** @type {Laid} */ laid) => pathTo(laid).some((above) => marks.has(above));
  // To mark every branch of a node is as good as to mark the node.
  /** @type {(laid: Laid) => boolean} */
  const isCovered = (laid) =>
    laid.children.length ? laid.children.every(isCovered) : isMarked(laid);
  const wrong = () => [...marks].filter(({ searched }) => searched);
  const missed = () =>
    nodes.filter((laid) => !laid.searched && laid.parent?.searched && !isCovered(laid));

  /** @param {Laid} laid */
  function toggle(laid) {
    const marked = pathTo(laid).find((above) => marks.has(above));
    if (marked) marks.delete(marked);
    else if (laid.parent) {
      for (const mark of marks) if (pathTo(mark).includes(laid)) marks.delete(mark);
      marks.add(laid);
    }
    show(false);
  }

  /** Says which marks are wrong, but only how many cuts are missing. */
  function verdict() {
    const names = wrong().map(({ name }) => name);
    const count = missed().length;
    const faults = [
      names.length > 0 && t("cuts-wrong", { names: names.join(", ") }),
      count > 0 && t("cuts-missed", { count }),
    ];
    return faults.filter(Boolean).join(" ") || t("cuts-right");
  }

  /** @param {boolean} isChecked */
  function show(isChecked) {
    const faulty = isChecked ? wrong() : [];
    const lookOf = (/** @type {Laid} */ laid) => ({
      state: faulty.includes(laid) ? "wrong" : isMarked(laid) ? "cut" : "open",
      value: laid.worth === undefined ? "" : written(laid.worth),
      note: marks.has(laid) ? "✕" : "",
      isPressed: marks.has(laid),
    });
    caption.textContent = isChecked ? verdict() : t("cuts-task");
    fill(canvas, picture(layout, lookOf, toggle));
    keep({ marks: [...marks].map(({ id }) => id).join(",") });
  }

  show(false);
  const check = button(t("check"), () => show(true), { class: "primary" });
  return [h("div", { class: "row" }, check), caption];
}

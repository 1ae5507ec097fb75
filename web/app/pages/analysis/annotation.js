// What can be done to the move on show: a comment, a mark, promoting its line and deleting it.

import { button, field, fill, h, select } from "../../dom.js";
import { t } from "../../i18n.js";
import { confirmed } from "../../parts/sheet.js";
import { once } from "../../taps.js";

/** @typedef {import("./variations.js").Node} Node */

const MARKS = ["!!", "!", "!?", "?!", "?", "??"];

/**
 * @param {HTMLElement} element @param {Node} current @param {AbortSignal} signal
 * @param {{ changed: () => unknown, deleted: (parent: Node) => unknown }} page
 */
export function showAnnotation(element, current, signal, { changed, deleted }) {
  const node = current.listed();
  const { parent } = node;
  const write = (/** @type {{ target: HTMLTextAreaElement }} */ { target }) => {
    node.comment = target.value.trim();
    return changed();
  };
  const mark = (/** @type {string} */ chosen) => {
    node.mark = chosen;
    return changed();
  };
  const promote = () => {
    current.promote();
    promoter.remove();
    return changed();
  };
  const remove = async () => {
    const lost = node.all();
    const count = lost.filter(({ isListed }) => isListed).length;
    const isTrifle = count === 1 && !lost.some(({ comment, preface }) => comment || preface);
    const question = { title: t("delete-ask", { count }), signal, yes: t("delete") };
    if (!parent || !(isTrifle || (await confirmed(question)))) return;
    node.remove();
    await deleted(parent);
  };
  const marks = [...new Set(["", ...MARKS, node.mark])].map((sign) => [sign, sign || "–"]);
  const comment = h("textarea", { rows: 2, oninput: write, "data-key": "comment" }, node.comment);
  const promoter = button(t("promote"), once(promote));
  fill(
    element,
    h(
      "div",
      { class: "row annotation" },
      field(t("comment"), comment),
      node.seat !== null && field(t("mark"), select(marks, node.mark, mark)),
    ),
    parent &&
      h(
        "div",
        { class: "row" },
        !current.isMain && promoter,
        button(t("delete-from-here"), once(remove)),
      ),
  );
}

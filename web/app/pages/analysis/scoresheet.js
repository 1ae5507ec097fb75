// The moves of an analysis: the main line in columns, with variations and comments between.

import { button, fill, h, scrollToCurrent } from "../../dom.js";
import { t } from "../../i18n.js";
import { NARROW_LABEL } from "../../parts/moves.js";

/** @typedef {import("./variations.js").Node} Node */
/** The move's number, and who made it. @typedef {{ round: number, seat: number }} Turn */

/** The first of PDN's numbered marks, which have signs. @type {Record<string, string>} */
const SIGNS = { $1: "!", $2: "?", $3: "!!", $4: "??", $5: "!?", $6: "?!" };

/** @param {Node} node */
function labelOf(node) {
  if (node.dice) return `${node.dice}:`;
  const marks = node.mark.split(" ").map((mark) => SIGNS[mark] ?? mark.replace("$", " $"));
  return [node.parent?.dice, node.shown + marks.join("")].filter(Boolean).join(": ");
}

/** @param {Turn} before @param {Node} node @returns {Turn} */
function turnOf(before, node) {
  // Only games of two sides have dice.
  const seat = node.seat ?? (before.seat === 0 ? 1 : 0);
  return { round: before.round + Number(seat <= before.seat), seat };
}

/** What is said of a move before it is made, with its roll. @param {Node} node */
function prefaceOf(node) {
  const said = [node.preface];
  for (let above = node.parent; above?.parent && !above.isListed; above = above.parent)
    said.unshift(above.preface, above.comment);
  return said.join(" ").trim();
}

export class Scoresheet {
  element = h("ol", { class: "moves tall", tabindex: 0, "aria-label": t("moves") });
  #chosen;
  /** @type {Node | undefined} */ #current;
  #listed = 0;

  /** @param {(node: Node) => unknown} chosen */
  constructor(chosen) {
    this.#chosen = chosen;
  }

  /** @param {Node} root @param {Node} current */
  show(root, current) {
    const { element } = this;
    const [first] = root.following();
    this.#current = current.listed();
    this.#listed = 0;
    const opening = root.comment ? [h("span", { class: "comment" }, root.comment)] : [];
    const parts = [...opening, ...this.#line(first, { round: 0, seat: Infinity }, true)];
    const isMove = (/** @type {HTMLElement} */ part) => part instanceof HTMLButtonElement;
    const item = (/** @type {HTMLElement} */ part) => {
      const column = part.dataset.number?.endsWith(".") ? "opens" : "answers";
      return h("li", { class: isMove(part) ? column : "aside" }, part);
    };
    fill(element, ...parts.map(item));
    const isLong = parts.some((part) => isMove(part) && part.textContent.length > NARROW_LABEL);
    element.classList.toggle("long", isLong);
    element.hidden = !parts.length;
    scrollToCurrent(element);
  }

  /**
   * The moves from `first` on, each followed by its comment and its rivals.
   * @param {Node | undefined} first @param {Turn} start The turn before it.
   * @param {boolean} isMain A variation's own first move has no rivals listed. @returns {HTMLElement[]}
   */
  #line(first, start, isMain) {
    const parts = [];
    const comment = (/** @type {string} */ text) =>
      text ? [h("span", { class: "comment" }, text)] : [];
    let before = start;
    for (let node = first; node; node = node.following()[0]) {
      const turn = turnOf(before, node);
      const rivals = isMain || node !== first ? node.parent?.listed().following().slice(1) : [];
      const variations = (rivals ?? []).map((rival) =>
        h("div", { class: "variation" }, ...this.#line(rival, before, false)),
      );
      parts.push(...comment(prefaceOf(node)), this.#button(node, turn));
      parts.push(...comment(node.comment), ...variations);
      before = turn;
    }
    return parts;
  }

  /** @param {Node} node @param {Turn} turn */
  #button(node, { round, seat }) {
    return button(labelOf(node), () => this.#chosen(node), {
      tabindex: -1,
      "data-key": this.#listed++,
      "data-number": `${round}${seat === 0 ? "." : "…"}`,
      "aria-current": node === this.#current,
    });
  }
}

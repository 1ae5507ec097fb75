// Men, kings, marks and dice.

import { s } from "../dom.js";
import { known } from "../i18n.js";
import { card, cardName, isCard } from "./deck.js";

/** @param {string} code */
export const pieceName = (code) => (isCard(code) ? cardName(code) : known(`piece-${code}`, code));

/** What sets a mark apart besides its colour. @type {Record<string, string>} */
const SIGNS = {
  X: "M-7-7 7 7M7-7-7 7",
  O: "M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0",
  Y: "M-7-8 0 0 7-8M0 0V9",
  Z: "M-6-7H6L-6 7H6",
  V: "M-7-7 0 8 7-7",
  W: "M-10-6-5 8 0-3 5 8 10-6",
};

/** The marks, in the order of the seats. */
export const SEAT_MARKS = Object.keys(SIGNS);

/** A disc of radius 20. @param {Placed} placed */
function disc({ code, count, pinned }) {
  const sign = SIGNS[code];
  return [
    s("circle", { class: "shadow", r: 20, cx: 0.8, cy: 2.2 }),
    s("circle", { class: "body", r: 20 }),
    s("circle", { r: 20, fill: "url(#shine)" }),
    sign ? s("path", { class: "sign", d: sign }) : s("circle", { class: "groove", r: 14.5 }),
    code[1] === "k" && s("path", { class: "crown", d: "M-9 7-11-6-5-1 0-10 5-1 11-6 9 7Z" }),
    pinned && s("path", { class: "lock", d: "M-7-2H7V9H-7ZM-4-2V-5a4 4 0 0 1 8 0V-2" }),
    count
      ? s("text", { class: "count" }, count)
      : code.length === 1 && !sign && !pinned && s("circle", { class: "groove", r: 8 }),
  ];
}

/** The outer group is free for an animation to move. @param {Placed} placed */
export function piece(placed) {
  const { code, x, y, r } = placed;
  const [parts, size] = isCard(code) ? [card(code), 30] : [disc(placed), 20];
  return s(
    "g",
    {},
    s(
      "g",
      { class: `piece is-${code[0]}`, transform: `translate(${x} ${y}) scale(${r / size})` },
      ...parts,
    ),
  );
}

/** A die 40 wide, about the origin. @param {number} face */
export function die(face) {
  const pips = [
    face % 2 ? [0, 0] : null,
    face > 1 ? [10, -10] : null,
    face > 3 ? [10, 10] : null,
    face === 6 ? [10, 0] : null,
  ];
  const dots = pips.flatMap((pip) =>
    pip ? [1, -1].map((sign) => s("circle", { cx: sign * pip[0], cy: sign * pip[1], r: 4 })) : [],
  );
  return s(
    "g",
    { class: "die" },
    s("rect", { x: -20, y: -20, width: 40, height: 40, rx: 8 }),
    ...dots,
  );
}

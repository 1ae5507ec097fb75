// The card table: the others' hands, the cards in the middle, the latest play, and one's own hand.

import { s } from "../dom.js";
import { t } from "../i18n.js";
import { piece } from "./pieces.js";
import { label, rect } from "./shapes.js";

const WIDTH = 480;
const HEIGHT = 500;

/** Cards in lines about a middle. @param {Cell[]} cells @param {number[]} middle @param {number} r Half a card's width. @returns {Spot[]} */
function spread(cells, [middleX, middleY], r, across = cells.length, gap = 2.2) {
  const lines = Math.ceil(cells.length / across);
  return cells.map(({ name, pieces }, at) => {
    const line = Math.floor(at / across);
    const x =
      middleX +
      r * gap * ((at % across) - (Math.min(across, cells.length - line * across) - 1) / 2);
    const y = middleY + r * 3.25 * (line - (lines - 1) / 2);
    return {
      name,
      x,
      y,
      r,
      box: [x - r, y - r * 1.53, 2 * r, r * 3.06],
      holds: pieces,
      pieces: pieces.map((code) => ({ code, x, y, r })),
    };
  });
}

/** @param {Cell[]} cells @param {Layouts["cards"]} layout @param {string[]} last @returns {Drawing} */
export function cards(cells, { rows }, last) {
  const row = (/** @type {number} */ y) => cells.filter((cell) => cell.y === y);
  const others = rows.slice(0, -2);
  const table = row(rows.length - 2);
  const seatX = (/** @type {number} */ seat) =>
    (WIDTH * (others.length - seat - 0.5)) / others.length;
  const [across, r] =
    table.length <= 5
      ? [5, 38]
      : table.length <= 6
        ? [6, 33]
        : table.length <= 14
          ? [Math.ceil(table.length / 2), 26]
          : [Math.ceil(table.length / 3), Math.min(17, 600 / table.length)];
  const spots = [
    ...others.flatMap((_, seat) => spread(row(seat), [seatX(seat), 64], 20, 3, 1.5)),
    ...spread(table, [WIDTH / 2, 226], r, across),
    ...spread(row(rows.length - 1), [last.length ? 316 : WIDTH / 2, 408], 43),
  ];
  const latest = spread(
    last.map((code) => ({ name: "", x: 0, y: 0, pieces: [code] })),
    [86, 420],
    21,
    last.length,
    Math.min(2.1, 5 / Math.max(last.length - 1, 1)),
  );
  const ground = [
    rect("frame", 0, 0, WIDTH, HEIGHT, 18),
    rect("felt", 8, 8, WIDTH - 16, HEIGHT - 16, 12),
    s("rect", { x: 8, y: 8, width: WIDTH - 16, height: HEIGHT - 16, rx: 12, fill: "url(#lamp)" }),
    rect("mat", 16, 110, WIDTH - 32, 212, 12),
    ...others.map((title, seat) => label("row-title", seatX(seat), 22, title)),
    label("row-title", WIDTH / 2, 124, rows[rows.length - 2]),
    label("row-title", last.length ? 316 : WIDTH / 2, 483, rows[rows.length - 1]),
    ...(last.length
      ? [
          label("row-title", 86, 372, t("last-play")),
          ...latest.flatMap((spot) => spot.pieces.map(piece)),
        ]
      : []),
  ];
  return { width: WIDTH, height: HEIGHT, ground, spots };
}

// The boards that have one piece to a cell.

import { s } from "../dom.js";
import { t } from "../i18n.js";
import { SEAT_MARKS } from "./pieces.js";

const SQUARE = 50;
/** The frame, which carries the coordinates. */
const RIM = 22;

/** @param {string} kind @param {number} x @param {number} y @param {number} width @param {number} height */
export const rect = (kind, x, y, width, height, rx = 0) =>
  s("rect", { class: kind, x, y, width, height, rx });
/** @param {string} kind @param {number} x @param {number} y @param {string | number} text */
export const label = (kind, x, y, text) => s("text", { class: kind, x, y }, text);
/** @param {string} kind @param {number} cx @param {number} cy @param {number} r */
export const circle = (kind, cx, cy, r) => s("circle", { class: kind, cx, cy, r });

/** @param {Cell} cell @param {number[]} middle @param {number} r @param {number} side @returns {Spot} */
function spot({ name, pieces }, [x, y], r, side) {
  return {
    name,
    x,
    y,
    r,
    box: [x - side / 2, y - side / 2, side, side],
    holds: pieces,
    pieces: pieces.map((code) => ({ code, x, y, r })),
  };
}

/** @template T @param {T[]} list @param {boolean} flipped */
const turned = (list, flipped) => (flipped ? list.toReversed() : list);
const letters = (/** @type {number} */ count) => [..."abcdefg".slice(0, count)];
const numbers = (/** @type {number} */ count) =>
  Array.from({ length: count }, (_, at) => String(count - at));

/** @param {number[]} corner @param {number} pitch @param {string[]} columns @param {string[]} rows */
function coordinates([left, top], pitch, columns, rows) {
  return [
    ...columns.map((name, x) =>
      label("coordinate", left + pitch * (x + 0.5), top + pitch * rows.length + RIM / 2, name),
    ),
    ...rows.map((name, y) => label("coordinate", left - RIM / 2, top + pitch * (y + 0.5), name)),
  ];
}

/** @param {number[]} corner @param {number} across @param {number} down */
function ruled([left, top], across, down, pitch = SQUARE) {
  const upright = Array.from(
    { length: across - 1 },
    (_, x) => `M${left + pitch * (x + 1)} ${top}v${pitch * down}`,
  );
  const level = Array.from(
    { length: down - 1 },
    (_, y) => `M${left} ${top + pitch * (y + 1)}h${pitch * across}`,
  );
  return [
    rect("light", left, top, pitch * across, pitch * down),
    s("path", { class: "ruling", d: [...upright, ...level].join("") }),
  ];
}

/** @param {Cell[]} cells @param {Layouts["grid"]} layout @param {boolean} flipped @returns {Drawing} */
export function grid(cells, { columns, rows, chequered }, flipped) {
  const across = columns.length;
  const down = rows.length;
  const upright = !chequered && rows[0] === "";
  flipped &&= !upright;
  // A small board gets larger squares, so that every frame looks as thick.
  const pitch = Math.max(SQUARE, 400 / Math.max(across, down));
  const rim = columns[0] ? RIM : 10;
  const width = 2 * rim + pitch * across;
  const height = 2 * rim + pitch * down;
  const middle = (/** @type {Cell} */ { x, y }) => [
    rim + pitch * (0.5 + (flipped ? across - 1 - x : x)),
    rim + pitch * (0.5 + (flipped ? down - 1 - y : y)),
  ];
  const spots = cells.map((cell) =>
    spot(cell, middle(cell), pitch * (chequered || upright ? 0.4 : 0.38), pitch),
  );
  const squares = () =>
    spots.flatMap(({ name, box }) => [
      rect("dark", ...box),
      ...(columns[0] ? [] : [label("square-number", box[0] + 6.5, box[1] + 6, name)]),
    ]);
  const ground = upright
    ? [
        rect("rack", 0, 0, width, height, 14),
        ...spots.map(({ x, y, r }) => circle("slot", x, y, r + 1)),
      ]
    : [
        rect("frame", 0, 0, width, height, 8),
        ...(chequered
          ? [rect("light", rim, rim, pitch * across, pitch * down), ...squares()]
          : ruled([rim, rim], across, down, pitch)),
      ];
  return {
    width,
    height,
    spots,
    ground: [
      ...ground,
      ...coordinates([rim, rim], pitch, turned(columns, flipped), turned(rows, flipped)),
    ],
  };
}

/** @param {Cell[]} cells @param {Layouts["layers"]} layout @returns {Drawing} */
export function layers(cells, { size }) {
  const across = Math.ceil(Math.sqrt(size));
  const side = SQUARE * size;
  const wide = side + 2 * RIM + 10;
  const high = side + 2 * RIM + 16;
  /** The last row is centred. */
  const corner = (/** @type {number} */ layer) => {
    const row = Math.floor(layer / across);
    return [
      RIM + wide * ((layer % across) + (across - Math.min(across, size - row * across)) / 2),
      RIM + 6 + high * row,
    ];
  };
  const ground = Array.from({ length: size }, (_, layer) => {
    const [left, top] = corner(layer);
    const title = label("coordinate", left + side / 2, top - 13, t("layer", { number: layer + 1 }));
    return [
      rect("frame", left - RIM, top - RIM - 6, wide - 10, high - 10, 8),
      ...ruled([left, top], size, size),
      title,
      ...coordinates([left, top], SQUARE, letters(size), numbers(size)),
    ];
  });
  const place = (/** @type {Cell} */ cell) => {
    const [left, top] = corner(Math.floor(cell.x / size));
    return spot(
      cell,
      [left + SQUARE * ((cell.x % size) + 0.5), top + SQUARE * (cell.y + 0.5)],
      19,
      SQUARE,
    );
  };
  return {
    width: wide * across - 10,
    height: high * Math.ceil(size / across) - 10,
    ground: ground.flat(),
    spots: cells.map(place),
  };
}

/** @param {Cell[]} cells @param {Layouts["rings"]} layout @returns {Drawing} */
export function rings(cells, layout) {
  const hub = 38;
  const pitch = 44;
  const edge = hub + pitch * layout.rings;
  const middle = edge + RIM + 2;
  /** @param {number} sector @param {number} radius */
  const at = (sector, radius) => [
    middle + radius * Math.sin((sector * Math.PI) / 4),
    middle - radius * Math.cos((sector * Math.PI) / 4),
  ];
  const bands = Array.from({ length: layout.rings }, (_, ring) =>
    circle(ring % 2 ? "band" : "band light", middle, middle, edge - pitch * ring),
  );
  const spokes = Array.from(
    { length: 8 },
    (_, sector) => `M${at(sector + 0.5, hub)}L${at(sector + 0.5, edge)}`,
  );
  const spots = cells.map((cell) => spot(cell, at(cell.x, hub + pitch * (cell.y + 0.5)), 18, 42));
  const ground = [
    circle("frame", middle, middle, middle),
    ...bands,
    circle("frame", middle, middle, hub),
    s("path", { class: "ruling", d: spokes.join("") }),
  ];
  return {
    width: 2 * middle,
    height: 2 * middle,
    spots,
    ground: [...ground, ...spots.map(({ x, y, name }) => label("cell-name", x, y, name))],
  };
}

/** @param {Cell[]} cells @param {Layouts["lattice"]} layout @param {boolean} flipped @returns {Drawing} */
export function lattice(cells, { size, links }, flipped) {
  const pitch = 420 / size;
  const along = (/** @type {number} */ place) =>
    RIM + pitch * (0.5 + (flipped ? size - 1 - place : place));
  const spots = cells.map((cell) =>
    spot(cell, [along(cell.x), along(cell.y)], Math.min(pitch * 0.37, 38), pitch),
  );
  const lines = links.map(([a, b]) => `M${spots[a].x} ${spots[a].y}L${spots[b].x} ${spots[b].y}`);
  const side = 420 + 2 * RIM;
  const ground = [
    rect("frame", 0, 0, side, side, 8),
    rect("light", RIM, RIM, 420, 420),
    s("path", { class: "link", d: lines.join("") }),
    ...spots.map(({ x, y }) => circle("point", x, y, 7)),
  ];
  return {
    width: side,
    height: side,
    spots,
    ground: [
      ...ground,
      ...coordinates(
        [RIM, RIM],
        pitch,
        turned(letters(size), flipped),
        turned(numbers(size), flipped),
      ),
    ],
  };
}

/** @param {Cell[]} cells @param {Layouts["star"]} layout @param {boolean} flipped @returns {Drawing} */
export function star(cells, { goals }, flipped) {
  const pitch = 34;
  const sign = flipped ? -1 : 1;
  const width = pitch * 13.6;
  const height = pitch * 15.5;
  const spots = cells.map((cell) =>
    spot(
      cell,
      [
        width / 2 + (sign * pitch * (cell.x - 12)) / 2,
        height / 2 + sign * pitch * 0.866 * (cell.y - 8),
      ],
      14.5,
      30,
    ),
  );
  const triangle = (/** @type {number} */ up) =>
    `M${width / 2} ${height / 2 - up * pitch * 6.93}l${up * pitch * 6} ${up * pitch * 10.39}h${-up * pitch * 12}Z`;
  const outline = (/** @type {string} */ kind) =>
    s("path", { class: kind, d: triangle(1) + triangle(-1) });
  const holes = spots.flatMap(({ x, y, name }, at) => {
    const seat = goals.findIndex((goal) => goal.includes(at));
    return [
      circle(seat < 0 ? "hole" : `hole goal is-${SEAT_MARKS[seat]}`, x, y, 11.5),
      label("hole-name", x, y, name),
    ];
  });
  return { width, height, spots, ground: [outline("star-rim"), outline("star"), ...holes] };
}

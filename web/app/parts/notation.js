// Writing a scene as a position, for the editor. The server then says whether it is a legal one.

import { SEAT_MARKS } from "../board/pieces.js";
import { opposite } from "../board/tavli.js";

/** @typedef {{ mover: string, hands: number[], original: Board }} Facts */

/** @param {Cell[]} cells @param {string} side */
const squares = (cells, side) =>
  cells
    .filter(({ pieces }) => pieces[0]?.[0] === side)
    .map(({ name, pieces }) => (pieces[0][1] ? "K" : "") + name);

/** @param {Scene} scene @param {Facts} facts */
const men = ({ cells }, { mover }) =>
  `${mover.toUpperCase()}:W${squares(cells, "w")}:B${squares(cells, "b")}`;

/** @param {Scene} scene */
function marks({ cells, layout }) {
  const size = layout.kind === "layers" ? layout.size : Infinity;
  /** @type {string[][][]} */
  const layers = [];
  for (const { x, y, pieces } of cells)
    ((layers[Math.floor(x / size)] ??= [])[y] ??= [])[x % size] = pieces[0] ?? ".";
  return layers
    .map((rows) =>
      (layout.kind === "rings" ? rows.toReversed() : rows).map((row) => row.join("")).join("/"),
    )
    .join("|");
}

/** The scene is White's view, and each side is written in its own numbers. @param {Scene} scene @param {Facts} facts */
function checkers({ cells, layout }, { mover, original }) {
  const side = (/** @type {Side} */ { piece, bar }) => {
    const own = (/** @type {number} */ point) =>
      piece === "w" ? point : opposite(point, original);
    const stacks = cells.flatMap(({ name, pieces }) => {
      const count = pieces.filter((code) => code === piece).length;
      return count ? `${own(Number(name))}${pieces.at(-1) === piece ? "" : "p"}x${count}` : [];
    });
    return `:${piece.toUpperCase()}${[...(bar ? [`barx${bar}`] : []), ...stacks]}`;
  };
  return (
    mover.toUpperCase() +
    (layout.kind === "points" ? layout.sides.map(side).join("") : "") +
    (original.position.match(/:G.*/)?.[0] ?? "")
  );
}

/** By family. @type {Record<string, (scene: Scene, facts: Facts) => string>} */
export const WRITERS = {
  draughts: men,
  lines: marks,
  morris: (scene, facts) => `${men(scene, facts)}:H${facts.hands.join("-")}`,
  halma: ({ cells, layout }, { mover }) =>
    mover +
    SEAT_MARKS.slice(0, layout.kind === "star" ? layout.goals.length : 0)
      .map((mark) => `:${mark}${squares(cells, mark)}`)
      .join(""),
  tavli: checkers,
  escoba: ({ cells, layout }) => {
    const row = (/** @type {number} */ back) =>
      cells
        .filter(({ y, name }) => name && layout.kind === "cards" && y === layout.rows.length - back)
        .map(({ name }) => name);
    return `hand=${row(1)} table=${row(2)}`;
  },
};

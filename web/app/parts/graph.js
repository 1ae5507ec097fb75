// The course of a game: how the first seat stood after each move, with the faults marked.

import { s } from "../dom.js";
import { t } from "../i18n.js";
import { MARKS } from "./advice.js";

const WIDTH = 600;
const HEIGHT = 110;

/** @param {Reviewed[]} moves @param {number} current From 1. @param {(ply: number) => unknown} chosen */
export function graph(moves, current, chosen) {
  const scale = Math.max(1, ...moves.map(({ balance }) => Math.abs(balance)));
  const x = (/** @type {number} */ ply) => 6 + ((WIDTH - 12) * ply) / moves.length;
  const y = (/** @type {Reviewed} */ { balance }) =>
    HEIGHT / 2 - ((HEIGHT / 2 - 7) * balance) / scale;
  const course = `M${x(0)} ${HEIGHT / 2}${moves.map((move, at) => `L${x(at + 1)} ${y(move)}`).join("")}`;
  const onclick = (/** @type {MouseEvent} */ event) => {
    const { left, width } = picture.getBoundingClientRect();
    return chosen(
      Math.min(
        moves.length,
        Math.max(1, Math.round(((event.clientX - left) / width) * moves.length)),
      ),
    );
  };
  /** @type {SVGElement} */
  const picture = s(
    "svg",
    {
      class: "graph",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": t("graph"),
      onclick,
    },
    s("path", { class: "area", d: `${course}V${HEIGHT / 2}Z` }),
    s("path", { class: "level", d: `M0 ${HEIGHT / 2}H${WIDTH}M${x(current)} 0V${HEIGHT}` }),
    s("path", { class: "course", d: course }),
    ...moves.map(
      (move, at) =>
        move.verdict in MARKS &&
        s("circle", { class: move.verdict, cx: x(at + 1), cy: y(move), r: 4.5 }),
    ),
  );
  return picture;
}

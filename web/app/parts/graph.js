// The course of a game: how the first seat stood after each move, with the faults marked.

import { s } from "../dom.js";
import { t } from "../i18n.js";
import { MARKS } from "./advice.js";

const WIDTH = 600;
const HEIGHT = 150;
/** A tap this many pixels from a dot is meant for it. */
const REACH = 14;

/** @param {Reviewed[]} moves @param {number} current From 1. @param {(ply: number) => unknown} chosen */
export function graph(moves, current, chosen) {
  const scale = Math.max(1, ...moves.map(({ balance }) => Math.abs(balance)));
  const x = (/** @type {number} */ ply) => 8 + ((WIDTH - 16) * ply) / moves.length;
  const y = (/** @type {Reviewed} */ { balance }) =>
    HEIGHT / 2 - ((HEIGHT / 2 - 8) * balance) / scale;
  const course = `M${x(0)} ${HEIGHT / 2}${moves.map((move, at) => `L${x(at + 1)} ${y(move)}`).join("")}`;
  const onclick = (/** @type {MouseEvent} */ { clientX, clientY }) => {
    const { left, top, width } = picture.getBoundingClientRect();
    const zoom = width / WIDTH;
    const places = moves.map((move, at) => {
      const across = Math.abs(left + zoom * x(at + 1) - clientX);
      const distance = Math.hypot(across, top + zoom * y(move) - clientY);
      return { ply: at + 1, across, distance, isDot: move.verdict in MARKS };
    });
    const dots = places.filter(({ isDot, distance }) => isDot && distance < REACH);
    const [nearest] = dots.length
      ? dots.sort((one, other) => one.distance - other.distance)
      : places.sort((one, other) => one.across - other.across);
    return chosen(nearest.ply);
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
        s("circle", { class: move.verdict, cx: x(at + 1), cy: y(move), r: 6 }),
    ),
  );
  return picture;
}

// From a scene to its drawing, and the marks that go over one.

import { s } from "../dom.js";
import { cards } from "./cards.js";
import { piece } from "./pieces.js";
import { circle, grid, lattice, layers, rect, rings, star } from "./shapes.js";
import { points } from "./tavli.js";

/** @param {Scene} scene @param {{ flipped?: boolean, touched?: string[], last?: string[], called?: (name: string) => string }} state @returns {Drawing} */
export function draw(
  { cells, layout },
  { flipped = false, touched = [], last = [], called = String } = {},
) {
  switch (layout.kind) {
    case "grid":
      return grid(cells, layout, flipped);
    case "layers":
      return layers(cells, layout);
    case "rings":
      return rings(cells, layout);
    case "lattice":
      return lattice(cells, layout, flipped);
    case "star":
      return star(cells, layout, flipped);
    case "points":
      return points(cells, layout, flipped, touched, called);
    case "cards":
      return cards(cells, layout, last);
  }
}

/** A picture that takes no input. @param {Scene} scene */
export function thumbnail(scene) {
  const { width, height, ground, spots } = draw(scene);
  return s(
    "svg",
    { class: "picture", viewBox: `0 0 ${width} ${height}`, "aria-hidden": true },
    ...ground,
    ...spots.flatMap((spot) => spot.pieces.map(piece)),
  );
}

/** An outline round a cell's top piece. @param {string} kind @param {Spot} spot @param {Scene} scene */
export function outline(kind, { x, y, r, box }, scene) {
  return scene.layout.kind === "cards"
    ? rect(`outline ${kind}`, box[0] - 2, box[1] - 2, box[2] + 4, box[3] + 4, 8)
    : circle(`outline ${kind}`, x, y, r + 1.5);
}

/** Arrows along a move, and outlines on the cells that it only touches. @param {Arrow} arrow @param {Spot[]} all @param {Scene} scene */
export function arrows({ cells, kind }, all, scene) {
  const spots = cells.flatMap((name) => all.find((spot) => spot.name === name) ?? []);
  const joined = (/** @type {number} */ at) => {
    if (at === 0 || at >= spots.length || scene.layout.kind === "cards") return false;
    if (scene.layout.kind === "lattice") return at === 1 && spots[0].holds.length > 0;
    return scene.layout.kind !== "points" || at % 2 === 1;
  };
  return spots.flatMap((spot, at) => {
    if (!joined(at)) return joined(at + 1) ? [] : [outline(kind, spot, scene)];
    const dx = spot.x - spots[at - 1].x;
    const dy = spot.y - spots[at - 1].y;
    const length = Math.hypot(dx, dy);
    const angle = (Math.atan2(dy, dx) * 180) / Math.PI;
    const d = `M6-4H${length - 18}V-11L${length} 0 ${length - 18} 11V4H6Z`;
    return [
      s("path", {
        class: `arrow ${kind}`,
        d,
        transform: `translate(${spots[at - 1].x} ${spots[at - 1].y}) rotate(${angle})`,
      }),
    ];
  });
}

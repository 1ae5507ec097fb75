// Animating the change from one drawing to the next, by what has left and what has come.

import { isCard } from "./deck.js";
import { piece } from "./pieces.js";

const MS = 260;
const key = (/** @type {Placed} */ { code, x, y }) => `${code} ${x} ${y}`;

/** Those of `some` that are not among `others`, counting repeats. @param {Placed[]} some @param {Placed[]} others */
function without(some, others) {
  const keys = others.map(key);
  return some.filter(
    (placed) => !keys.includes(key(placed)) || !keys.splice(keys.indexOf(key(placed)), 1),
  );
}

/**
 * @param {Placed[]} before @param {Map<Placed, SVGElement>} now @param {Element} layer
 * @param {Spot[]} route The cells of a single piece's way. @param {boolean} falls Whether new pieces drop in from the top.
 */
export function animate(before, now, layer, route, falls) {
  const gone = without(before, [...now.keys()]);
  const come = without([...now.keys()], before);
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const kind = (/** @type {Placed} */ { code }) => (isCard(code) ? code : code[0]);
  for (const placed of come) {
    const element = /** @type {SVGElement} */ (now.get(placed));
    const from = (/** @type {{ x: number, y: number }} */ { x, y }) => ({
      transform: `translate(${x - placed.x}px, ${y - placed.y}px)`,
    });
    const distance = (/** @type {Placed} */ { x, y }) => Math.hypot(x - placed.x, y - placed.y);
    const [source] = gone
      .filter((other) => kind(other) === kind(placed))
      .sort((a, b) => distance(a) - distance(b));
    if (source) {
      gone.splice(gone.indexOf(source), 1);
      const hops =
        come.length === 1 && route[0]?.x === source.x && route[0].y === source.y && route.length > 2
          ? route
          : [source, placed];
      layer.append(element);
      element.animate(hops.map(from), {
        duration: MS * (0.4 + 0.6 * (hops.length - 1)),
        easing: "ease-in-out",
      });
    } else if (falls)
      element.animate([from({ x: placed.x, y: 0 }), from(placed)], {
        duration: MS,
        easing: "ease-in",
      });
    else element.animate({ opacity: [0, 1] }, MS);
  }
  for (const ghost of gone.map(piece)) {
    layer.prepend(ghost);
    ghost.animate({ opacity: [1, 0] }, 1.5 * MS).onfinish = () => ghost.remove();
  }
}

// A position as it is set up by hand: the pieces in each place, and the scene that shows them.

import { t } from "../i18n.js";

/** The pieces in each cell, or in `bar`, `hand` or `table`, from the bottom up. @typedef {Record<string, string[]>} Places */

/** The places of a sketch of cards, which are the last rows of its scene. */
export const CARD_PLACES = ["table", "hand"];
/** Each side's, in tavli. Those that are not on the board are off. */
const CHECKERS = 15;

/** @param {Layouts["cards"]} layout @param {string} place */
const rowOf = ({ rows }, place) => rows.length - CARD_PLACES.length + CARD_PLACES.indexOf(place);

/** @param {Scene} scene @param {string[]} inHand @returns {Places} */
export function placesOf({ cells, layout }, inHand) {
  if (layout.kind === "cards") {
    const cardsIn = (/** @type {string} */ place) =>
      cells.filter(({ y, name }) => name && y === rowOf(layout, place)).map(({ name }) => name);
    return Object.fromEntries(CARD_PLACES.map((place) => [place, cardsIn(place)]));
  }
  const sides = layout.kind === "points" ? layout.sides : [];
  return {
    ...Object.fromEntries(cells.map(({ name, pieces }) => [name, pieces])),
    bar: sides.flatMap(({ piece, bar }) => Array(bar).fill(piece)),
    hand: inHand,
  };
}

/** `scene`, with only the pieces of `places`. @param {Scene} scene @param {Places} places @returns {Scene} */
export function sceneWith(scene, places) {
  const { layout } = scene;
  if (layout.kind === "cards") {
    const cards = CARD_PLACES.flatMap((place) =>
      (places[place] ?? []).map((name, x) => ({
        name,
        x,
        y: rowOf(layout, place),
        pieces: [name],
      })),
    );
    // The table's own title has the sum that it began with.
    const rows = layout.rows.with(rowOf(layout, "table"), t("table"));
    const faceDown = scene.cells.filter(({ name }) => !name);
    return { ...scene, layout: { ...layout, rows }, cells: [...faceDown, ...cards] };
  }
  const cells = scene.cells.map((cell) => ({ ...cell, pieces: places[cell.name] ?? [] }));
  if (layout.kind !== "points") return { ...scene, cells };
  const count = (/** @type {string[]} */ held, /** @type {string} */ code) =>
    held.filter((other) => other === code).length;
  const sides = layout.sides.map(({ piece }) => ({
    piece,
    bar: count(places.bar ?? [], piece),
    off: Math.max(CHECKERS - count(Object.values(places).flat(), piece), 0),
  }));
  return { ...scene, cells, layout: { ...layout, sides } };
}

/**
 * Puts a piece on a cell, or takes it off again. With cards, `cell` is the card and `brush` its place.
 * @param {Places} places @param {Scene} scene @param {string} cell @param {string} brush Empty to erase. @returns {Places}
 */
export function painted(places, { layout }, cell, brush) {
  if (layout.kind === "cards") {
    const holder = CARD_PLACES.find((place) => places[place]?.includes(cell));
    if (holder) return { ...places, [holder]: places[holder].filter((card) => card !== cell) };
    return { ...places, [brush]: [...(places[brush] ?? []), cell] };
  }
  const held = places[cell] ?? [];
  if (layout.kind !== "points")
    return { ...places, [cell]: brush && held[0] !== brush ? [brush] : [] };
  if (cell === "off") return places;
  return { ...places, [cell]: brush ? [...held, brush] : held.slice(0, -1) };
}

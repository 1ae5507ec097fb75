// Setting up a position by hand, for the analysis board or the companion. The address holds the work so far.

import { ask, gameInfo } from "../api.js";
import { BoardView } from "../board/board.js";
import { piece, pieceName } from "../board/pieces.js";
import { CARD_PLACES, painted, placesOf, sceneWith } from "../board/sketch.js";
import { button, field, fill, h, keepAddress, link, notify, s, select } from "../dom.js";
import { t } from "../i18n.js";
import { boardPage } from "../parts/choices.js";
import { cardKeys } from "../parts/keypad.js";
import { load, save } from "../store.js";
import { once } from "../taps.js";
import { goingOnFrom } from "./companion/journal.js";

/** @typedef {import("../board/sketch.js").Places} Places */
/** @typedef {{ mover: number, places: Places }} Sketch */

const MOST_IN_HAND = 9;
const ERASER = "";

/** @param {URLSearchParams} query @returns {Sketch | null} */
function sketchIn(query) {
  try {
    return JSON.parse(query.get("sketch") ?? "null");
  } catch {
    throw new Error(t("link-damaged"));
  }
}

/** @param {string} code @param {number | undefined} count @param {boolean} isChosen @param {() => unknown} onclick */
function brushButton(code, count, isChosen, onclick) {
  const text = CARD_PLACES.includes(code) ? t(code) : code === ERASER && t("erase");
  const icon = () =>
    s("svg", { viewBox: "-23 -23 46 46", "aria-hidden": true }, piece({ code, x: 0, y: 0, r: 20 }));
  const props = {
    type: "button",
    class: "brush",
    "data-key": `brush ${code}`,
    "aria-label": text || pieceName(code),
    "aria-description": count,
    "aria-pressed": isChosen,
    onclick,
  };
  return h("button", props, text || icon(), count !== undefined && h("b", {}, count));
}

/** @type {Page} */
export async function editor(query, signal) {
  const game = query.get("game") ?? "english";
  const { hidden, near_side: hasSides } = gameInfo(game);
  const position = query.get("position");
  const followed = query.get("for") === "companion" && load("companion");
  const board = await ask("board", { game, position, seat: hidden ? undefined : 0 }, signal);
  const { scene, palette } = board;
  if (!palette) throw new Error(t("no-editor"));
  const { pieces, movers, in_hand: inHand } = palette;
  const isOfCards = scene.layout.kind === "cards";
  const brushes = isOfCards ? CARD_PLACES.toReversed() : [...pieces, ERASER];
  const paint = (/** @type {string} */ cell) => {
    const chosen = brush;
    return change((places) => painted(places, scene, cell, chosen));
  };
  const view = new BoardView({ touched: paint });
  const tools = h("div", { class: "stack" });
  const hands = h("div", { class: "fields" });
  const fault = h("p", { class: "quiet", role: "status" });
  const sketch = sketchIn(query) ?? {
    mover: movers.length ? (board.to_move ?? 0) : 0,
    places: placesOf(scene, inHand ?? []),
  };
  let [brush] = brushes;
  let isEdited = query.has("sketch");
  let flaw = await flawOf(sketch);
  /** Changes are made in turn, since each may be refused. @type {Promise<unknown>} */
  let queue = Promise.resolve();

  /** @param {Sketch} drawn */
  async function flawOf(drawn) {
    return (await ask("board", { game, position, sketch: { ...drawn, draft: true } }, signal)).flaw;
  }

  /** @param {(places: Places) => Places} changed */
  function change(changed) {
    const made = queue.then(async () => {
      const places = changed(sketch.places);
      const found = await flawOf({ ...sketch, places });
      // A sketch that is impossible already can be mended a piece at a time.
      const isRefused = found?.impossible && !flaw?.impossible;
      notify(isRefused ? found.cause : "");
      if (!isRefused) {
        isEdited = true;
        sketch.places = places;
        flaw = found;
      }
      show();
    });
    queue = made.catch(() => {});
    return made;
  }

  /** @param {string} code @param {number} seat */
  function handField(code, seat) {
    const recount = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
      const count = Math.min(Math.max(Math.trunc(Number(target.value)), 0), MOST_IN_HAND);
      return change((places) => {
        const others = (places.hand ?? []).filter((other) => other !== code);
        return { ...places, hand: [...others, ...Array(count).fill(code)] };
      });
    };
    const value = sketch.places.hand?.filter((other) => other === code).length ?? 0;
    const limits = { min: 0, max: MOST_IN_HAND };
    const props = { type: "number", ...limits, value, onchange: recount, "data-key": code };
    return field(t("in-hand", { side: board.seats[seat] }), h("input", props));
  }

  /** How many a brush has put on the board. @param {string} code */
  function countOf(code) {
    if (isOfCards) return sketch.places[code]?.length ?? 0;
    const placed = Object.entries(sketch.places).flatMap(([at, held]) =>
      at === "hand" ? [] : held,
    );
    return code === ERASER ? undefined : placed.filter((other) => other === code).length;
  }

  function show() {
    const { mover, places } = sketch;
    const filled = Object.fromEntries(Object.entries(places).filter(([, held]) => held.length));
    const choice = (/** @type {string} */ code) =>
      brushButton(code, countOf(code), code === brush, () => {
        brush = code;
        show();
      });
    view.show({ ...board, scene: sceneWith(scene, places), last: [], ways: [] }, false);
    fault.textContent = flaw?.cause ?? "";
    fill(hands, ...(inHand ? movers.map(handField) : []));
    fill(
      tools,
      h("div", { class: "row" }, ...brushes.map(choice)),
      isOfCards && cardKeys(pieces, paint, ["", ...Object.values(places).flat()]),
    );
    const kept = {
      ...Object.fromEntries(query),
      sketch: isEdited ? JSON.stringify({ mover, places: filled }) : null,
      flip: view.flipped ? "1" : null,
    };
    keepAddress(link("editor", kept), signal);
  }

  async function done() {
    await queue;
    // A sketch has no dice and no order of play, so a position that was not touched stays as it came.
    const isAsItCame = !isEdited && !followed && !isOfCards;
    const made = isAsItCame ? board : await ask("board", { game, position, sketch }, signal);
    if (made.outcome && !Object.values(sketch.places).flat().length)
      throw new Error(t("edit-empty"));
    if (followed) {
      save("companion", goingOnFrom(load("companion") ?? followed, made.position));
      location.replace(link("companion", { on: "1" }));
    } else location.hash = link("analysis", { game: made.game, position: made.position });
  }

  function flip() {
    view.flipped = !view.flipped;
    show();
  }

  const chooseMover = (/** @type {string} */ code) => {
    sketch.mover = movers.indexOf(code);
    return change((places) => places);
  };
  const sides = movers.map((code) => [code, pieceName(code)]);
  view.flipped = query.has("flip");
  show();
  return boardPage(
    [view.element],
    h("h1", {}, t("edit")),
    h("p", { class: "quiet" }, t("edit-help")),
    tools,
    fault,
    movers.length > 0 && field(t("to-move"), select(sides, movers[sketch.mover], chooseMover)),
    hands,
    h(
      "div",
      { class: "row" },
      button(t(followed ? "go-on" : "analyse"), once(done), { class: "primary" }),
      button(t("clear"), () => change(({ hand }) => ({ hand: (inHand && hand) ?? [] }))),
      hasSides && button(t("flip"), flip),
    ),
  );
}

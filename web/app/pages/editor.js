// Setting up a position by hand, for the analysis board.

import { ask, gameInfo } from "../api.js";
import { BoardView } from "../board/board.js";
import { DECK } from "../board/deck.js";
import { SEAT_MARKS, piece, pieceName } from "../board/pieces.js";
import { button, field, fill, h, link, s, select } from "../dom.js";
import { t } from "../i18n.js";
import { boardPage } from "../parts/choices.js";
import { cardKeys } from "../parts/keypad.js";
import { WRITERS } from "../parts/notation.js";

/** @type {Page} */
export async function editor(query, signal) {
  const game = query.get("game") ?? "english";
  const { family, name } = await gameInfo(game);
  const board = await ask(
    "board",
    { game, position: query.get("position"), seat: family === "escoba" ? undefined : 0 },
    signal,
  );
  const { scene, position } = board;
  const { layout } = scene;
  const sides =
    family === "lines" || family === "halma" ? SEAT_MARKS.slice(0, board.seats.length) : ["w", "b"];
  const brushes =
    family === "draughts"
      ? ["w", "wk", "b", "bk"]
      : family === "escoba"
        ? ["hand", "table"]
        : sides;
  const facts = {
    mover: sides.find((side) => side.toUpperCase() === position[0]) ?? sides[0],
    hands: position
      .match(/:H(\d)-(\d)/)
      ?.slice(1)
      .map(Number) ?? [0, 0],
    original: board,
  };
  let brush = brushes[0];
  const [view, tools] = [new BoardView({ touched: paint }), h("div", { class: "stack" })];

  /** Puts the chosen piece on a cell, or takes it off again. @param {string} name */
  function paint(name) {
    const pieces = scene.cells.find((cell) => cell.name === name)?.pieces;
    if (layout.kind === "cards") {
      scene.cells = scene.cells.filter((cell) => cell.name !== name);
      if (!pieces)
        scene.cells.push({
          name,
          x: 0,
          y: layout.rows.length - (brush === "hand" ? 1 : 2),
          pieces: [name],
        });
    } else if (layout.kind === "points") {
      if (name === "bar")
        layout.sides.forEach(
          (side) => (side.bar = brush ? side.bar + Number(side.piece === brush) : 0),
        );
      else if (brush) pieces?.push(brush);
      else pieces?.pop();
    } else pieces?.splice(0, 1, ...(brush && pieces[0] !== brush ? [brush] : []));
    show();
  }

  function clear() {
    scene.cells =
      layout.kind === "cards"
        ? scene.cells.filter(({ name }) => !name)
        : scene.cells.map((cell) => ({ ...cell, pieces: [] }));
    if (layout.kind === "points") layout.sides.forEach((side) => (side.bar = side.off = 0));
    show();
  }

  function show() {
    // The table's title has the sum that it began with.
    if (layout.kind === "cards") layout.rows[layout.rows.length - 2] = t("table");
    view.show({ ...board, scene, last: [], ways: [] }, false);
    const choice = (/** @type {string} */ code) => {
      const text = code === "hand" || code === "table" ? t(code) : code ? "" : t("erase");
      const choose = () => {
        brush = code;
        show();
      };
      return h(
        "button",
        {
          type: "button",
          class: "brush",
          "data-key": `brush ${code}`,
          "aria-label": text || pieceName(code),
          "aria-pressed": code === brush,
          onclick: choose,
        },
        text ||
          s(
            "svg",
            { viewBox: "-23 -23 46 46", "aria-hidden": true },
            piece({ code, x: 0, y: 0, r: 20 }),
          ),
      );
    };
    fill(
      tools,
      h("div", { class: "row" }, ...(family === "escoba" ? brushes : [...brushes, ""]).map(choice)),
      family === "escoba" && cardKeys(DECK, paint, ["", ...scene.cells.map(({ name }) => name)]),
    );
  }

  async function done() {
    // Connect Four's positions are the columns played, so a set-up one is the same game as m,n,k.
    const as =
      layout.kind === "grid" && name === "connect4"
        ? `mnk:width=${layout.columns.length},height=${layout.rows.length},k=4,gravity=true`
        : game;
    const checked = await ask(
      "board",
      { game: as, position: WRITERS[family](scene, facts) },
      signal,
    );
    location.hash = link("analysis", { game: as, position: checked.position });
  }

  show();
  const inHand = (/** @type {string} */ side, /** @type {number} */ seat) =>
    field(
      t("in-hand", { side }),
      h("input", {
        type: "number",
        min: 0,
        max: 9,
        value: facts.hands[seat],
        onchange: (event) => (facts.hands[seat] = Number(event.target.value)),
      }),
    );
  const mover = field(
    t("to-move"),
    select(
      sides.map((side) => [side, pieceName(side)]),
      facts.mover,
      (side) => (facts.mover = side),
    ),
  );
  return boardPage(
    [view.element],
    h("h1", {}, t("edit")),
    h("p", { class: "quiet" }, t("edit-help")),
    tools,
    h(
      "div",
      { class: "fields" },
      family !== "lines" && family !== "escoba" && mover,
      ...(family === "morris" ? board.seats.map(inHand) : []),
    ),
    h(
      "div",
      { class: "row" },
      button(t("analyse"), done, { class: "primary" }),
      button(t("clear"), clear),
    ),
  );
}

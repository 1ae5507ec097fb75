// How a kept game is told from the others.

import { gameName, games } from "../api.js";
import { h } from "../dom.js";

/** @param {string} game */
export const titleOf = (game) => games().find(({ name }) => name === gameName(game))?.title ?? game;

/** A link that names a game by its players, event and result. @param {Heading} heading @param {string} href */
export const gameLink = ({ game, players, event, result }, href) =>
  h(
    "a",
    { href },
    h("b", {}, players.join(" – ") || titleOf(game)),
    h("span", { class: "quiet" }, [...event, result].filter(Boolean).join(" · ")),
  );

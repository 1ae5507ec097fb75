// What was played here in the reader's own and imported games.

import { button, fill, h, latest, link, reporting } from "../../dom.js";
import { percentage, t } from "../../i18n.js";
import { explore, loadIndexes } from "../../library/explorer.js";
import { headings } from "../../library/files.js";
import { keepFinishedTables } from "../../library/tables.js";
import { gameLink } from "../../parts/headings.js";

const LISTED_MOVES = 12;
const LISTED_GAMES = 5;

/** @typedef {ReturnType<typeof explore>} Found */

export class Explorer {
  #moves = h("div", { class: "stack" });
  #games = h("ul", { class: "my-games" });
  #game;
  #play;
  #signal;
  #next;
  /** @type {Board | undefined} */ #board;
  /** @type {ReturnType<typeof loadIndexes> | undefined} */ #indexes;
  /** By file. @type {Map<string, Promise<Heading[]>>} */ #headings = new Map();

  /** @param {string} game @param {(move: string) => unknown} play @param {AbortSignal} signal */
  constructor(game, play, signal) {
    this.#game = game;
    this.#play = play;
    this.#signal = signal;
    this.#next = latest(signal);
    this.element = h(
      "details",
      { class: "explorer", ontoggle: () => this.#show() },
      h("summary", {}, t("explorer")),
      h("div", { class: "stack" }, this.#moves, this.#games),
    );
  }

  /** @param {Board} board */
  follow(board) {
    this.#board = board;
    reporting(() => this.#show())();
  }

  async #addOwnGames() {
    if (!(await keepFinishedTables(this.#game, this.#signal))) return;
    this.#indexes = loadIndexes();
    await this.#show();
  }

  async #show() {
    const board = this.#board;
    const signal = this.#next();
    if (!board || !this.element.open) return;
    if (!this.#indexes) reporting(() => this.#addOwnGames())();
    const found = explore(await (this.#indexes ??= loadIndexes()), board);
    if (signal.aborted) return;
    const add = h("a", { href: link("review") }, t("explorer-add"));
    const none = h("p", { class: "quiet" }, t("explorer-empty"), " ", add);
    fill(this.#moves, found.moves.length ? this.#table(found.moves, board) : none);
    fill(this.#games);
    const listed = found.games.slice(-LISTED_GAMES).reverse();
    const items = await Promise.all(listed.map((game) => this.#item(game)));
    if (!signal.aborted) fill(this.#games, ...items);
  }

  /** @param {Found["moves"]} moves @param {Board} board */
  #table(moves, { seats }) {
    const titles = [t("explorer-games"), seats[0], t("explorer-draws"), seats[1]];
    const row = (/** @type {Found["moves"][0]} */ { move, count, wins, draws, losses }) => {
      const decided = wins + draws + losses;
      const shares = [wins, draws, losses].map((part) =>
        decided ? percentage(part / decided) : "–",
      );
      const play = button(move, () => this.#play(move));
      return h(
        "tr",
        {},
        h("th", { scope: "row" }, play),
        ...[count, ...shares].map((figure) => h("td", {}, figure)),
      );
    };
    return h(
      "table",
      { class: "figures" },
      h("tr", {}, h("td"), ...titles.map((title) => h("th", { scope: "col" }, title))),
      ...moves.slice(0, LISTED_MOVES).map(row),
    );
  }

  /** @param {Found["games"][0]} game */
  async #item({ file, place, event }) {
    const listed = this.#headings.get(file) ?? headings(file);
    this.#headings.set(file, listed);
    const href = link("analysis", { file, number: String(place + 1), at: String(event) });
    return h("li", { class: "row" }, gameLink((await listed)[place], href));
  }
}

// The analysis board: it keeps the tree, the board and the panels beside it in step.

import { ask, gameInfo, randomSeed } from "../../api.js";
import { BoardView } from "../../board/board.js";
import {
  announce,
  button,
  field,
  fill,
  form,
  h,
  keepAddress,
  latest,
  link,
  notify,
} from "../../dom.js";
import { t } from "../../i18n.js";
import { tagOf } from "../../library/reading.js";
import {
  boardPage,
  copyField,
  gameField,
  levelField,
  moveBox,
  shareField,
  showNotes,
} from "../../parts/choices.js";
import { Detour } from "../../parts/detour.js";
import { diceKeys } from "../../parts/keypad.js";
import { explainMisplay } from "../../parts/misplay.js";
import { latestNews } from "../../parts/moves.js";
import { stepper } from "../../parts/stepper.js";
import { once } from "../../taps.js";
import { analysisLink } from "./address.js";
import { showAnnotation } from "./annotation.js";
import { Engine } from "./engine.js";
import { Explorer } from "./explorer.js";
import { Keeping } from "./keeping.js";
import { Scoresheet } from "./scoresheet.js";
import { nodesOf, written } from "./variations.js";

/** @typedef {import("./variations.js").Node} Node */

/** The dice of a position that has been rolled. */
const DICE = /:D\d\d/;

export class AnalysisPage {
  #status = h("p", { class: "status" });
  #dice = h("div", { class: "stack" });
  #notes = h("div", { class: "notes quiet" });
  #annotation = h("div", { class: "stack" });
  #links = h("div", { class: "stack" });
  #typed = h("input", { spellcheck: "false", autocapitalize: "off" });
  #view = new BoardView({
    moved: (move) => this.#play(move),
    refused: (cells) => this.#refuse(cells),
  });
  #scoresheet = new Scoresheet((node) => this.#go(node.settled()));
  /** The game, its start and its tags. */
  #head;
  #info;
  #signal;
  #next;
  #engine;
  #explorer;
  #keeping;
  #root;
  /** The node on show. */
  #current;
  /** Ahead of `#current` while its board is being fetched, so that quick steps add up. */
  #wanted;
  /** @type {Subject | undefined} */ #subject;

  /** @param {Study} study @param {KeptStudy | undefined} kept @param {AbortSignal} signal */
  constructor(study, kept, signal) {
    const { game, start, tags } = study;
    const play = (/** @type {string} */ move) => this.#play(move);
    [this.#root] = nodesOf(study);
    this.#current = this.#root;
    this.#wanted = this.#root;
    this.#head = { game, start, tags };
    this.#info = gameInfo(game);
    this.#signal = signal;
    this.#next = latest(signal);
    this.#engine = new Engine(new Detour(this.#view, signal), play, signal);
    this.#explorer = new Explorer(game, play, signal);
    this.#explorer.element.addEventListener("toggle", () => this.#showLinks());
    const page = { study: () => this.#study(), renamed: () => this.#showLinks() };
    this.#keeping = new Keeping(page, signal, kept && { id: kept.id, name: kept.name });
  }

  /** @param {URLSearchParams} query */
  open(query) {
    this.#view.flipped = query.has("flip");
    this.#explorer.element.open = query.has("explore");
    return this.#go(this.#root.all()[Number(query.get("at") ?? NaN)] ?? this.#root.last());
  }

  /** @returns {Study} */
  #study() {
    return { ...this.#head, ...written(this.#root) };
  }

  /** @param {string} move */
  #play(move) {
    return this.#go(this.#current, [move], move === "roll");
  }

  /** @param {string[]} cells */
  async #refuse(cells) {
    if (this.#subject?.board.ways.length)
      notify((await explainMisplay(this.#subject, cells, this.#signal)).cause);
  }

  /** @param {import("../../parts/stepper.js").Direction} direction */
  #step(direction) {
    const from = this.#wanted;
    const to = {
      first: this.#root.settled(),
      previous: from.listed().parent ?? from,
      next: from.following()[0]?.settled() ?? from,
      latest: from.last(),
    }[direction];
    return to !== from && this.#go(to);
  }

  /**
   * Shows the position after `events` from `node`. Cards are dealt at once, and dice wait to be chosen unless `rolls`.
   * @param {Node} node @param {string[]} events
   */
  async #go(node, events = [], rolls = false) {
    const { game, start: position } = this.#head;
    const { hidden } = this.#info;
    const signal = this.#next();
    // A deal that the tree has already is not made afresh.
    const known = hidden && node.children.find(({ move }) => move === events[0]);
    const from = known ? known.settled() : node;
    const path = from.path().map(({ move }) => move);
    const asked = {
      game,
      position,
      moves: known ? path : [...path, ...events],
      seat: hidden ? undefined : 0,
      chance: hidden || rolls ? "draw" : undefined,
      seed: randomSeed(),
    };
    this.#wanted = from;
    const board = await ask("board", asked, signal).catch((error) => {
      if (!signal.aborted) this.#wanted = this.#current;
      throw error;
    });
    if (signal.aborted) return;
    const added = board.log.slice(path.length);
    this.#current = added.reduce((parent, event) => parent.after(event), from);
    this.#wanted = this.#current;
    this.#subject = { line: { game, position, moves: board.log.map(({ text }) => text) }, board };
    this.#show(this.#subject);
    if (added.length) await this.#keeping.save();
  }

  /** @param {Subject} subject */
  #show(subject) {
    const { board } = subject;
    const status = board.outcome ?? t("turn", { side: board.seats[board.to_move ?? 0] });
    const changed = () => {
      this.#scoresheet.show(this.#root, this.#current);
      this.#showLinks();
      return this.#keeping.save();
    };
    const deleted = async (/** @type {Node} */ parent) => {
      this.#current = parent;
      await Promise.all([changed(), this.#go(parent)]);
    };
    this.#view.show(board);
    this.#engine.follow(subject);
    this.#explorer.follow(board);
    this.#scoresheet.show(this.#root, this.#current);
    this.#status.textContent = status;
    this.#typed.value = board.position;
    announce([...latestNews(board), status].join(" "));
    showNotes(this.#notes, board);
    showAnnotation(this.#annotation, this.#current, this.#signal, { changed, deleted });
    this.#showDice(board);
    this.#showLinks();
  }

  /** @param {Board} board */
  #showDice({ calls, chances, position }) {
    const current = this.#current;
    const isDue = chances.length > 0;
    const roll = () => this.#go(current, [], true);
    const change = () => {
      if (current.dice) return this.#go(current.parent?.listed() ?? this.#root);
      // The analysis began with these dice, so other ones begin another.
      const unrolled = position.replace(DICE, "");
      return (location.hash = link("analysis", { game: this.#head.game, position: unrolled }));
    };
    fill(
      this.#dice,
      (isDue || calls?.[0].move === "roll") && diceKeys((dice) => this.#play(`D${dice}`)),
      isDue && button(t("roll"), once(roll), { class: "primary" }),
      DICE.test(position) && button(t("change-dice"), once(change)),
    );
  }

  /** Also keeps the page's own address up to date. */
  #showLinks() {
    const board = this.#subject?.board;
    if (!board) return;
    const current = this.#current;
    const view = {
      at: current === this.#root.last() ? null : String(this.#root.all().indexOf(current)),
      flip: this.#view.flipped ? "1" : null,
      explore: this.#explorer.element.open ? "1" : null,
    };
    const whole = analysisLink(this.#study(), view);
    const study = this.#keeping.kept?.id;
    keepAddress(study ? link("analysis", { study, ...view }) : whole, this.#signal);

    const here = { game: this.#head.game, position: board.position };
    const to = (/** @type {string} */ page, /** @type {string} */ label) =>
      h("a", { class: "button", href: link(page, here) }, label);
    const flip = () => {
      this.#view.flip();
      this.#showLinks();
    };
    fill(
      this.#links,
      h(
        "div",
        { class: "row" },
        board.palette && to("editor", t("edit")),
        !board.outcome && !this.#info.hidden && to("setup", t("play-from-here")),
        this.#info.near_side && button(t("flip"), flip),
      ),
      shareField(t("link"), whole),
      board.xgid && copyField("XGID", board.xgid),
    );
  }

  element() {
    const { game } = this.#head;
    const open = (/** @type {Record<string, string>} */ query) =>
      (location.hash = link("analysis", query));
    const setUp = async () => {
      const position = this.#typed.value;
      await ask("board", { game, position }, this.#signal);
      open({ game, position });
    };
    const study = this.#study();
    const players = ["White", "Black"].map((name) => tagOf(study, name)).filter(Boolean);
    const steps = stepper((direction) => this.#step(direction), this.#signal);
    return boardPage(
      [this.#view.element, h("div", { class: "stack controls" }, this.#engine.bar, steps)],
      h("h1", { class: "unseen" }, t("menu-analysis")),
      players.length > 0 && h("p", { class: "quiet" }, players.join(" – ")),
      this.#status,
      this.#dice,
      this.#scoresheet.element,
      this.#engine.element,
      this.#notes,
      this.#annotation,
      !this.#info.hidden && this.#explorer.element,
      this.#keeping.element,
      h(
        "div",
        { class: "fields" },
        gameField(game, (game) => open({ game })),
        levelField("adviser", () => this.#engine.restart()),
      ),
      moveBox((move) => this.#play(move)),
      form(setUp, { class: "row" }, field(t("position"), this.#typed), h("button", {}, t("set"))),
      this.#links,
    );
  }
}

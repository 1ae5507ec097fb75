// Showing a table as it changes, and taking the reader's moves.

import { ask, gameInfo } from "../../api.js";
import { BoardView } from "../../board/board.js";
import { announce, button, fill, h, latest, link } from "../../dom.js";
import { t } from "../../i18n.js";
import { adviceCard, advise, judge, judgementCard, think } from "../../parts/advice.js";
import { levelField, moveBox, showNotes } from "../../parts/choices.js";
import { Detour } from "../../parts/detour.js";
import { explainMisplay } from "../../parts/misplay.js";
import { MoveList, lastMove, latestNews, listLog } from "../../parts/moves.js";
import { finalPoints, lastSettledAt, resultLabel, showResult } from "../../parts/result.js";
import { Screen, preference, rulesButton } from "../../parts/screen.js";
import { openSheet } from "../../parts/sheet.js";
import { keepRematch } from "../../seating.js";
import { soundEvents } from "../../sound.js";
import { load, remember } from "../../store.js";
import { once } from "../../taps.js";
import { companyAt, noteForMyGames, status, verdict } from "./company.js";
import { declined, invitations, offerNote } from "./offers.js";
import { afterwards, drawButton, resignButton, sharing, takeBackButton } from "./tools.js";

export class TablePage {
  #sitting;
  #signal;
  #info;
  /** What is on show, which is behind the table while a sheet waits for the reader. */
  #view;
  #received = performance.now();
  #isHeld = false;
  #isLookingBack = false;
  /** The offer that we have made and that waits for its answer. @type {{ proposal: string, at: TableView } | undefined} */
  #offered;
  #board = new BoardView({
    moved: (move) => this.#play(move),
    refused: (cells) => this.#refuse(cells),
  });
  #detour;
  #list;
  #prompts = h("div", { class: "stack" });
  #remark = h("div", { "aria-live": "polite" });
  #hint = h("div", { "aria-live": "polite" });
  #comment = h("div", { "aria-live": "polite" });
  #notes = h("div", { class: "notes quiet" });
  #nextRemark;
  #nextHint;
  #nextComment;
  #nextBoard;
  #controls;

  /** @param {import("./sitting.js").Sitting} sitting @param {AbortSignal} signal */
  constructor(sitting, signal) {
    const { view } = sitting;
    this.#sitting = sitting;
    this.#signal = signal;
    this.#view = view;
    this.#info = gameInfo(view.game);
    this.#nextRemark = latest(signal);
    this.#nextHint = latest(signal);
    this.#nextComment = latest(signal);
    this.#nextBoard = latest(signal);
    this.#controls = {
      act: once((/** @type {string} */ action) => this.#act(action)),
      play: (/** @type {string} */ move) => this.#play(move),
      isShared: sitting.isShared,
      signal,
    };
    this.#detour = new Detour(this.#board, signal);
    this.#list = new MoveList((plies) => this.#lookBack(plies), signal);
    this.screen = new Screen(this.#info.title, this.#board, signal);
    fill(
      this.screen.talk,
      this.#prompts,
      this.#remark,
      this.#hint,
      this.#comment,
      this.#notes,
      this.#list.element,
      view.seat !== null && moveBox(this.#controls.play),
    );
    this.#board.face(view.board);
    this.#board.addEventListener("draw", () => this.#showTodo());
    noteForMyGames(view);
    this.#showPosition();
    this.#showTable();
    const ownLatest = view.board.log.findLastIndex(({ seat }) => seat === view.seat);
    const seen = load("tables")[view.id]?.seen ?? -1;
    this.#hold(lastSettledAt(view.board) >= Math.max(ownLatest, seen + 1), true);
    sitting.follow(() => this.#receive());
  }

  get #isAlone() {
    const { seat, seats } = this.#view;
    return seat !== null && seats.filter(({ player }) => player === "human").length === 1;
  }

  /** @returns {Subject} */
  get #subject() {
    const { game, start, events, board } = this.#view;
    return { line: { game, position: start, moves: events }, board };
  }

  #receive() {
    const before = this.#view;
    const { view } = this.#sitting;
    this.#received = performance.now();
    noteForMyGames(view);
    keepRematch(view);
    if (view.rematch && view.seat !== null && !before.rematch)
      return void (location.hash = link("table", { id: view.rematch }));
    if (this.#isHeld) return;
    soundEvents(view.board.log.slice(before.events.length), Boolean(view.result && !before.result));
    return this.#hold(lastSettledAt(view.board) >= before.events.length, view.seat !== before.seat);
  }

  /**
   * Catches up with the table, once the reader has seen a result and the device has changed hands.
   * @param {boolean} isSettled @param {boolean} isPassed
   */
  async #hold(isSettled, isPassed) {
    this.#isHeld = true;
    if (isSettled) {
      const { view } = this.#sitting;
      // In a match the last board stays, and not the next game's first.
      if (view.result) this.#show(view);
      else this.#showInterval(view);
      await this.#showResult(view);
      if (!this.#signal.aborted && view.seat !== null)
        remember(view.id, { seen: lastSettledAt(view.board) });
    }
    const isSecret = this.#info.hidden && this.#sitting.isShared && !this.#sitting.view.result;
    if (isSecret && (isPassed || this.#sitting.view.seat !== this.#view.seat))
      await this.#handOver(this.#sitting.view);
    this.#isHeld = false;
    if (!this.#signal.aborted) this.#show(this.#sitting.view);
  }

  /** @param {TableView} view */
  #showResult(view) {
    return showResult(view.board, companyAt(view), verdict(view), this.#signal);
  }

  /** Between two games or deals: the new score, and nobody's turn. @param {TableView} view */
  #showInterval(view) {
    const { seats, status, todo } = this.screen;
    seats.show({ ...view.board, holdings: undefined }, companyAt(view).nameOf, null);
    seats.setClocks(view, this.#received);
    fill(status);
    fill(todo);
  }

  /** Covers the cards until the next player has the device. @param {TableView} view */
  #handOver(view) {
    const { nameOf } = companyAt(view);
    const title = t("hand-over", { name: nameOf(view.seat ?? 0) });
    const options = { title, signal: this.#signal, leave: t("show-cards"), kind: "cover" };
    return openSheet(options, h("p", {}, lastMove(view.board, nameOf))).closed;
  }

  /** @param {TableView} view */
  #show(view) {
    const before = this.#view;
    this.#view = view;
    // An offer or a newcomer does not disturb a move that is half entered.
    if (String(before.events) !== String(view.events) || before.to_move !== view.to_move) {
      this.#nextHint();
      fill(this.#hint);
      this.#showPosition();
      announce([...latestNews(view.board, view.board.seat), status(view)].join(" "));
    }
    if (view.ply < before.ply) {
      this.#nextComment();
      fill(this.#comment);
    }
    this.#showTable();
    const answer = this.#offered && declined(this.#offered.proposal, this.#offered.at, view);
    if (answer) this.screen.say(this.#remark, answer);
    if (!view.offer) this.#offered = undefined;
  }

  #showPosition() {
    const { board } = this.#view;
    const { items } = listLog(board.log, board.seat);
    this.#nextBoard();
    this.#isLookingBack = false;
    this.#board.show(board);
    this.#list.show(items, items.length);
  }

  /** All but the position. */
  #showTable() {
    const view = this.#view;
    const { screen } = this;
    const { nameOf } = companyAt(view);
    screen.status.textContent = status(view);
    screen.status.classList.toggle("over", Boolean(view.result));
    screen.lastMove.textContent = lastMove(view.board, nameOf);
    screen.seats.show(view.board, nameOf, view.to_move);
    screen.seats.setClocks(view, this.#received);
    showNotes(this.#notes, view.board);
    screen.say(this.#prompts, ...invitations(view), offerNote(view, this.#controls.act));
    const more = button(t("more"), () => this.#showMore());
    fill(screen.bar, ...(view.result ? afterwards(view, this.#controls) : this.#inPlay()), more);
    this.#showTodo();
  }

  #showTodo() {
    const view = this.#view;
    const { outcome } = view.board;
    const points = view.result?.by === "rules" && finalPoints(view.board, companyAt(view));
    const cause = points || (outcome && outcome !== verdict(view) && outcome);
    const todo = this.#isLookingBack ? t("looking-back") : cause || this.#board.prompt;
    this.screen.todo.textContent = todo;
  }

  #inPlay() {
    const view = this.#view;
    if (view.seat === null) return [];
    const hint = { class: "primary", disabled: view.to_move !== view.seat };
    const lastCount = { disabled: !resultLabel(view.board) };
    return [
      this.#isAlone
        ? button(t("hint"), () => this.#giveHint(), hint)
        : drawButton(view, this.#controls),
      this.#info.hidden
        ? button(t("last-count"), () => this.#showResult(view), lastCount)
        : takeBackButton(view, this.#controls),
      resignButton(view, this.#controls),
    ];
  }

  #showMore() {
    const view = this.#view;
    const result = resultLabel(view.board);
    const isPlaying = this.#isAlone && !view.result;
    const thenClose = h(
      "div",
      { class: "row even", onclick: () => sheet.close() },
      rulesButton(view.game, this.#signal),
      this.#info.near_side && button(t("flip"), () => this.#board.flip()),
      result && button(result, () => this.#showResult(view)),
      isPlaying && !this.#info.hidden && drawButton(view, this.#controls),
    );
    /** @type {ReturnType<typeof openSheet>} */
    const sheet = openSheet(
      { title: this.#info.title, signal: this.#signal },
      thenClose,
      h("div", { class: "row" }, preference("sound"), isPlaying && preference("coach")),
      isPlaying && levelField("adviser"),
      ...sharing(view, this.#sitting.token),
    );
  }

  #clearRemark() {
    fill(this.#remark);
    return this.#nextRemark();
  }

  /** @param {string} action */
  async #act(action) {
    const isOffer = action !== "resign" && action !== "decline";
    const at = this.#view;
    this.#clearRemark();
    this.#offered = undefined;
    await this.#sitting.act(action);
    if (!isOffer) return;
    this.#offered = { proposal: action, at };
    // The answer may be here already.
    if (!this.#isHeld && !this.#sitting.isShared) this.#show(this.#sitting.view);
    else this.#offered = undefined;
  }

  /** @param {string} move */
  async #play(move) {
    const before = this.#subject;
    this.#clearRemark();
    await this.#sitting.play(move, this.#view.ply);
    const signal = this.#nextComment();
    if (!this.#isAlone || !load("coach") || move.startsWith("resign")) return fill(this.#comment);
    think(
      (...said) => this.screen.say(this.#comment, ...said),
      signal,
      async () => {
        const advice = await judge(before.line, move, signal);
        const isPlainRoll = move === "roll" && advice.move === move;
        return [!isPlainRoll && judgementCard(advice, this.#detour, before)];
      },
    );
  }

  /** @param {string[]} cells */
  async #refuse(cells) {
    const { seat, to_move: mover, result } = this.#view;
    if (seat === null || result) return;
    const signal = this.#clearRemark();
    const cause = this.#isLookingBack
      ? t("refused-past")
      : mover === seat
        ? (await explainMisplay(this.#subject, cells, signal)).cause
        : t("refused-turn");
    const note = h("p", { class: "note mistake", role: "alert" }, cause);
    this.screen.say(this.#remark, note);
    this.#board.addEventListener("show", () => note.remove(), { once: true, signal });
  }

  #giveHint() {
    const now = this.#subject;
    const signal = this.#nextHint();
    this.#clearRemark();
    if (this.#isLookingBack || this.#board.isHalfEntered) this.#showPosition();
    else this.#detour.close();
    return think(
      (...said) => this.screen.say(this.#hint, ...said),
      signal,
      async () => [adviceCard(await advise(now.line, signal), this.#detour, now)],
    );
  }

  /** @param {number} plies */
  async #lookBack(plies) {
    const { line, board } = this.#subject;
    const { items, stops } = listLog(board.log, board.seat);
    if (plies === items.length) return this.#showPosition();
    this.#nextHint();
    fill(this.#hint);
    this.#isLookingBack = true;
    const moves = this.#view.events.slice(0, stops[plies]);
    const past = await ask("board", { ...line, moves, seat: board.seat }, this.#nextBoard());
    this.#board.show({ ...past, aliases: undefined }, false);
    this.#list.show(items, plies);
  }
}

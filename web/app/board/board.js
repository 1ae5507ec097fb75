// A board on the page: drawn from a scene, and played by click, drag or keyboard.

import { button, fill, h, refresh, reporting, s } from "../dom.js";
import { t } from "../i18n.js";
import { spendTap } from "../taps.js";
import { cardName } from "./deck.js";
import { draw, outline } from "./draw.js";
import { Entry } from "./entry.js";
import { drawShapes } from "./marks.js";
import { animate } from "./motion.js";
import { piece, pieceName } from "./pieces.js";
import { prompt } from "./prompt.js";
import { circle, rect } from "./shapes.js";
import { doublingCube, lastDice } from "./tavli.js";

/** @type {Record<string, number[]>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The boards whose scenes are not already turned to face their viewer. */
const SAME_FOR_ALL = ["star", "lattice"];

/** What a cell is called in the moves on offer. @param {Board} board @returns {(name: string) => string} */
const naming = (board) => (name) =>
  ((board.ways.length || board.calls) && board.aliases?.[name]) || name;

/** The spot that an arrow key leads to. @param {Spot[]} spots @param {Spot} from @param {number[]} direction */
function neighbour(spots, from, [dx, dy]) {
  const middle = (/** @type {Spot} */ { box }) => [box[0] + box[2] / 2, box[1] + box[3] / 2];
  const cost = (/** @type {Spot} */ spot) => {
    const [x, y] = middle(spot).map((place, axis) => place - middle(from)[axis]);
    const along = x * dx + y * dy;
    const aside = Math.abs(x * dy + y * dx);
    // Up and down go a row at a time, even where the rows are staggered.
    return along > 1 ? along + (dy ? 0.9 : 1.5) * aside : Infinity;
  };
  return spots.reduce((best, spot) => (cost(spot) < cost(best) ? spot : best), from);
}

/** @param {Spot} spot */
function describe({ name, holds }) {
  if (holds[0] === name) return cardName(name);
  const kinds = [...new Set(holds)].map((code) => [
    code,
    holds.filter((other) => other === code).length,
  ]);
  const contents = kinds.map(
    ([code, count]) => `${count === 1 ? "" : `${count} × `}${pieceName(String(code))}`,
  );
  return `${name === "bar" || name === "off" ? t(name) : name}: ${contents.join(", ") || t("empty")}`;
}

/** It sends the event `show` before it takes a new position of the game, and `draw` whenever it is drawn. */
export class BoardView extends EventTarget {
  flipped = false;
  /** @type {Entry | undefined} */ #game;
  /** @type {Entry | undefined} */ #visited;
  /** By position, so that none is drawn on another. @type {Map<string, Shape[]>} */
  #shapes = new Map();
  /** @type {Spot[]} */ #spots = [];
  /** @type {Map<Placed, SVGElement>} */ #pieces = new Map();
  /** @type {{ spot: Spot, wasHeld: boolean, moved: boolean, isLifted?: boolean } | undefined} */ #drag;
  #cursor = "";
  #svg;
  /** The picture's layers, from the bottom up. */
  #layers = { ground: s("g"), pieces: s("g"), marks: s("g"), cube: s("g"), controls: s("g") };
  #cheer = h("p", { class: "cheer", hidden: true });
  /** The buttons that make or cancel a move. A page may put them elsewhere. */
  steps = h("div", { class: "steps" });

  /**
   * `refused` is told of touches that make no move. `touched` takes every touch, for an editor.
   * @param {{ moved?: (move: string) => unknown, refused?: (cells: string[]) => unknown, touched?: (cell: string) => void }} listeners
   */
  constructor(listeners = {}) {
    super();
    this.listeners = listeners;
    this.#svg = s("svg", {
      class: "picture",
      role: "group",
      "aria-label": t("board"),
      onpointerdown: (event) => this.#press(event),
      onpointermove: (event) => this.#carry(event),
      onpointerup: (event) => this.#release(event),
      onpointercancel: () => this.#drop(),
      onclick: (event) => this.#click(event),
      onkeydown: (event) => this.#key(event),
    });
    const { ground, pieces, marks, cube, controls } = this.#layers;
    this.#svg.append(s("g", { "aria-hidden": true }, ground, pieces, marks), cube, controls);
    this.element = h("div", { class: "board" }, this.#svg, this.#cheer, this.steps);
  }

  get #entry() {
    return this.#visited ?? this.#game;
  }

  /** What the reader is to do next on the board, if anything. */
  get prompt() {
    return this.#entry ? prompt(this.#entry) : "";
  }

  /** Whether a move has been begun and not finished. */
  get isHalfEntered() {
    return Boolean(this.#entry?.touched.length);
  }

  /** @param {Board} board */
  show(board, movable = true) {
    this.dispatchEvent(new Event("show"));
    this.#game = new Entry(board, movable);
    this.#drag = undefined;
    this.#shapes.clear();
    document.documentElement.classList.toggle("printed-faces", Boolean(board.printed_faces));
    this.#draw(true);
  }

  /** Puts a board that takes no moves over the game's, or with none takes it away. @param {Board | undefined} board */
  visit(board) {
    this.#visited = board && new Entry(board, false);
    this.#drag = undefined;
    this.#draw(true);
  }

  /** Whether the game's board has this position. @param {Board} board */
  standsAt({ position }) {
    return this.#game?.board.position === position;
  }

  /** Scrolls into view, and drops a half-entered move, which would hide the shapes. */
  present() {
    this.#game?.touched.splice(0);
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.element.scrollIntoView({ block: "nearest", behavior: isCalm ? "auto" : "smooth" });
  }

  /** Has what is next drawn face the seat that `board` is for. @param {Board} board */
  face({ seat, scene }) {
    this.flipped = seat === 1 && SAME_FOR_ALL.includes(scene.layout.kind);
  }

  flip() {
    this.flipped = !this.flipped;
    this.#draw(false);
  }

  /** Sets what is drawn over a position whenever it is on show. @param {Board} board @param {Shape[]} shapes */
  mark({ position }, shapes) {
    this.#shapes.set(position, shapes);
    if (this.#entry?.board.position === position) this.#draw(false);
  }

  /** @param {boolean} animated */
  #draw(animated) {
    const entry = this.#entry;
    if (!entry) return;
    const { touched, kind, board } = entry;
    const scene = entry.scene();
    const targets = entry.targets();
    const { width, height, ground, spots } = draw(scene, {
      flipped: this.flipped,
      touched,
      last: board.last,
      called: naming(board),
    });
    const named = (/** @type {string[]} */ names) =>
      names.flatMap((name) => spots.find((spot) => spot.name === name) ?? []);
    const before = [...this.#pieces.keys()];
    this.#spots = spots.filter(({ name }) => name);
    const layers = this.#layers;
    const placed = spots.flatMap((spot) => spot.pieces);
    // A piece that is kept must not keep an animation from the last drawing.
    layers.pieces.getAnimations({ subtree: true }).forEach((going) => going.cancel());
    refresh(layers.pieces, ...placed.map(piece));
    const elements = /** @type {SVGElement[]} */ ([...layers.pieces.children]);
    this.#pieces = new Map(placed.map((one, at) => [one, elements[at]]));

    const isChequered = scene.layout.kind === "grid" && scene.layout.chequered;
    const last = kind === "cards" || touched.length ? [] : named(board.last);
    const choosing = kind === "points" ? entry.isHolding() : touched.length > 0;
    const shapes = touched.length ? [] : (this.#shapes.get(board.position) ?? []);
    const target = (/** @type {Spot} */ spot) => {
      // A card's outline would be taken for the advice's.
      if (kind === "cards" && shapes.length) return false;
      if (spot.holds.length && spot.name !== "off")
        return outline(choosing ? "target" : "source", spot, scene);
      return choosing && circle("dot", spot.x, spot.y, spot.r * 0.4);
    };
    const marks = [
      ...last.map(
        (spot) => !isChequered && outline(spot.holds.length ? "last" : "left", spot, scene),
      ),
      ...named([...targets.keys()]).map(target),
      ...named(kind === "cards" ? touched : choosing ? touched.slice(-1) : []).map((spot) =>
        outline("held", spot, scene),
      ),
      ...drawShapes(shapes, spots, board),
    ];
    if (!named([this.#cursor]).length || !this.#cursor)
      this.#cursor = [...targets.keys()][0] ?? this.#spots[0]?.name ?? "";
    const control = (/** @type {Spot} */ spot) => {
      const { name } = spot;
      const [x, y, width, height] = spot.box;
      const state = targets.has(name) ? `, ${t("playable")}` : "";
      return s("rect", {
        class: targets.has(name) || this.listeners.touched ? "spot live" : "spot",
        x,
        y,
        width,
        height,
        rx: 6,
        role: "button",
        tabindex: name === this.#cursor ? 0 : -1,
        "data-key": name,
        "aria-label": describe({ ...spot, name: naming(board)(name) }) + state,
        "aria-pressed": choosing && touched.includes(name),
      });
    };
    this.#svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
    this.#svg.classList.toggle(
      "draggable",
      kind !== "cards" && entry.ways.some(({ cells }) => cells.length > 1),
    );
    const dice = kind === "points" && lastDice(board);
    const lastSquares = isChequered ? last.map((spot) => rect("last-square", ...spot.box)) : [];
    const cube = board.cube && doublingCube(board.cube, this.flipped ? 1 - board.seat : board.seat);
    refresh(layers.ground, ...ground, dice, ...lastSquares);
    fill(layers.marks, ...marks);
    fill(layers.cube, cube);
    refresh(layers.controls, ...this.#spots.map(control));
    if (animated && before.length + this.#pieces.size > 0) {
      const falls = scene.layout.kind === "grid" && !isChequered && !scene.layout.rows[0];
      animate(
        before,
        this.#pieces,
        layers.pieces,
        kind === "grid" || kind === "star" ? last : [],
        falls,
      );
    }
    const cheer = board.last.length && board.log.findLast(({ seat }) => seat !== null)?.cheer;
    this.#cheer.textContent = cheer || "";
    this.#cheer.hidden = !cheer;
    this.#drawSteps(entry);
    this.dispatchEvent(new Event("draw"));
  }

  /** @param {Entry} entry */
  #drawSteps(entry) {
    const { touched, calls } = entry;
    const whole = entry.whole();
    const hadFocus = this.steps.contains(document.activeElement);
    const finish = () => whole && this.#finish(whole.move);
    const lay = () =>
      button(t("lay-it"), finish, {
        class: "primary",
        "aria-label": `${t("lay-it")}: ${cardName(touched[0])}`,
      });
    fill(
      this.steps,
      ...calls.map(({ move, label }, at) =>
        button(label, () => this.#finish(move), { class: at ? "call" : "call primary" }),
      ),
      touched.length > 0 &&
        button("✕", () => this.#clear(), { "aria-label": t("start-over"), title: t("start-over") }),
      whole && (touched.length ? lay() : button(t("pass"), finish, { class: "primary" })),
    );
    const cursor = this.#svg.querySelector('.spot[tabindex="0"]');
    if (hadFocus && !this.steps.contains(document.activeElement) && cursor instanceof SVGElement)
      cursor.focus({ preventScroll: true });
  }

  #clear() {
    this.#entry?.touched.splice(0);
    this.#draw(true);
  }

  /** The board keeps the move as entered and takes no other, until it is shown what came of it. @param {string} move */
  async #finish(move) {
    spendTap();
    const entry = /** @type {Entry} */ (this.#entry);
    const preview = new Entry(
      { ...entry.board, scene: entry.scene(), position: "", last: [] },
      false,
    );
    this.#game = preview;
    this.#draw(!this.#drag?.moved);
    await reporting(async () => {
      try {
        await this.listeners.moved?.(move);
      } catch (error) {
        if (this.#game === preview) this.show(entry.board);
        throw error;
      }
    })();
  }

  /** @param {string} name */
  #touch(name) {
    this.#cursor = name;
    if (this.listeners.touched) return this.listeners.touched(name);
    const entry = this.#entry;
    // A second touch would lay the card.
    if (entry?.kind === "cards") spendTap();
    const move = entry?.touch(name);
    if (move) return this.#finish(move);
    this.#draw(!this.#drag?.moved);
    return entry?.refused && !this.#visited && this.listeners.refused?.(entry.refused);
  }

  /** @param {MouseEvent} event */
  #locate({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      this.#svg.getScreenCTM()?.inverse(),
    );
    const inside = (/** @type {Spot} */ { box }) =>
      x >= box[0] && x <= box[0] + box[2] && y >= box[1] && y <= box[1] + box[3];
    return { x, y, spot: this.#spots.findLast(inside) };
  }

  /** Picks up a piece that can move. Every other touch waits for its click, so that scrolling makes none. @param {PointerEvent} event */
  #press(event) {
    const { spot } = this.#locate(event);
    const entry = this.#entry;
    this.#drag = undefined;
    if (
      !spot?.pieces.length ||
      !entry ||
      event.button !== 0 ||
      !this.#svg.classList.contains("draggable")
    )
      return;
    const wasHeld =
      entry.touched.at(-1) === spot.name && (entry.isHolding() || entry.kind === "grid");
    const base = entry.isHolding() ? entry.touched.slice(0, -1) : entry.touched;
    const isSource =
      entry.open([...base, spot.name]).length > 0 && (entry.kind === "points" || !base.length);
    if (!wasHeld && (!isSource || (entry.isHolding() && entry.targets().has(spot.name)))) return;
    this.#drag = { spot, wasHeld, moved: false };
    this.#svg.setPointerCapture(event.pointerId);
    if (!wasHeld) this.#touch(spot.name);
  }

  /** @param {PointerEvent} event */
  #carry(event) {
    const drag = this.#drag;
    const { x, y, spot } = this.#locate(event);
    const placed =
      drag &&
      event.buttons &&
      this.#spots.find(({ name }) => name === drag.spot.name)?.pieces.at(-1);
    const element = placed && this.#pieces.get(placed);
    if (!drag || !placed || !element) return;
    drag.moved ||= spot?.name !== drag.spot.name;
    drag.isLifted = true;
    element.parentNode?.append(element);
    element.setAttribute("transform", `translate(${x - placed.x} ${y - placed.y})`);
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const drag = this.#drag;
    const { spot } = this.#locate(event);
    if (!drag) return;
    const lands = spot && (drag.moved ? spot.name !== drag.spot.name : drag.wasHeld);
    // The piece is already where it was dropped, so nothing is animated.
    return lands ? this.#touch(spot.name) : drag.isLifted && this.#draw(false);
  }

  #drop() {
    this.#drag = undefined;
    this.#draw(false);
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const dragged = this.#drag && event.detail > 0;
    this.#drag = undefined;
    const name = event.target instanceof Element && event.target.getAttribute("data-key");
    return !dragged && name && this.#touch(name);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const from = this.#spots.find(
      ({ name }) =>
        event.target instanceof Element && name === event.target.getAttribute("data-key"),
    );
    if (!from || !(event.key in DIRECTIONS || ["Enter", " ", "Escape"].includes(event.key))) return;
    event.preventDefault();
    this.#drag = undefined;
    if (event.key === "Escape") return this.#clear();
    if (!(event.key in DIRECTIONS)) return this.#touch(from.name);
    const to = neighbour(this.#spots, from, DIRECTIONS[event.key]);
    this.#cursor = to.name;
    this.#svg.querySelectorAll(".spot").forEach((control, at) => {
      control.setAttribute("tabindex", this.#spots[at] === to ? "0" : "-1");
      if (this.#spots[at] === to && control instanceof SVGElement) control.focus();
    });
  }
}

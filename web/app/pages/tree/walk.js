// A search, watched one step at a time.

import { ask } from "../../api.js";
import { thumbnail } from "../../board/draw.js";
import { button, fill, h, latest, reporting } from "../../dom.js";
import { t } from "../../i18n.js";
import { pathTo } from "./layout.js";
import { picture } from "./picture.js";
import { stepsOf, windowOf } from "./steps.js";

/** @typedef {import("./layout.js").Laid} Laid */
/**
 * A tree that has been searched. A typed one has no `line`. `keep` puts the reader's place in the address.
 * @typedef {{ layout: import("./layout.js").Layout, written: (value: number) => string, line?: Line,
 *   canvas: HTMLElement, keep: (place: Record<string, string>) => void }} Grown
 */

const PLAY_MS = 800;

/** Draws on the canvas, and returns the caption and the controls. @param {Grown} grown @param {number} first @param {AbortSignal} signal */
export function walk({ layout, written, line, canvas, keep }, first, signal) {
  const steps = stepsOf(layout.nodes[0], written);
  const caption = h("p", { class: "status caption", role: "status" });
  const board = h("div", { class: "node-board", hidden: !line });
  const player = button(t("run"), () => run(!timer));
  const nextBoard = latest(signal);
  /** @type {HTMLInputElement} */
  const slider = h("input", {
    type: "range",
    min: 0,
    max: steps.length - 1,
    "aria-label": t("step"),
    oninput: () => go(slider.valueAsNumber),
  });
  let step = 0;
  let timer = 0;

  /** @param {Laid} laid */
  async function showBoard(laid) {
    const moves = pathTo(laid).map(({ name }) => name);
    // The node that stands for several unnamed moves has no board.
    if (!line || laid.name.startsWith("+")) return;
    const { scene } = await ask("board", { ...line, moves }, nextBoard());
    fill(board, thumbnail(scene), h("p", { class: "quiet" }, moves.join("  ") || t("tree-root")));
  }

  /** @param {Laid} laid */
  function choose(laid) {
    run(false);
    const arrival = steps.findIndex(({ at }) => at === laid);
    const path = pathTo(laid);
    go(
      arrival >= 0
        ? arrival
        : steps.findIndex(({ cuts }) => cuts?.some((cut) => path.includes(cut))),
    );
    return showBoard(laid);
  }

  /** @param {number} wanted */
  function go(wanted) {
    step = Math.max(0, Math.min(wanted, steps.length - 1));
    if (step === steps.length - 1) run(false);
    const { at: current, text, chosen } = steps[step];
    const taken = steps.slice(0, step + 1);
    const lastAt = new Map(taken.map((made) => [made.at, made]));
    const cuts = new Set(taken.flatMap((made) => made.cuts ?? []));
    const lookOf = (/** @type {Laid} */ laid) => {
      const made = lastAt.get(laid);
      const value = made?.best ?? laid.worth;
      const isCut = pathTo(laid).some((above) => cuts.has(above));
      const progress = made?.isDone ? "done" : made ? "open" : "";
      const state = isCut ? "cut" : laid === current ? "current" : progress;
      const bounds = made && laid.searched && laid.children.length > 0 && laid.searched;
      return {
        state: laid === chosen ? `${state} chosen` : state,
        value: value === undefined ? "" : written(value),
        note: cuts.has(laid) ? "✕" : bounds ? windowOf(bounds, written) : "",
      };
    };
    slider.value = String(step);
    caption.textContent = text;
    fill(canvas, picture(layout, lookOf, choose));
    requestAnimationFrame(() => canvas.scrollTo((chosen ?? current).x - canvas.clientWidth / 2, 0));
    keep({ step: String(step) });
    reporting(showBoard)(chosen ?? current);
  }

  /** @param {boolean} isRunning */
  function run(isRunning) {
    clearInterval(timer);
    timer = isRunning ? setInterval(() => go(step + 1), PLAY_MS) : 0;
    player.textContent = t(isRunning ? "pause" : "run");
  }

  signal.addEventListener("abort", () => run(false));
  go(first);
  return [
    h(
      "div",
      { class: "row" },
      button(t("previous"), () => go(step - 1)),
      button(t("next"), () => go(step + 1), { class: "primary" }),
      player,
      slider,
    ),
    h("div", { class: "beside" }, board, caption),
  ];
}

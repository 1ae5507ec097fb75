// Who sits at a table, with their clocks.

import { fill, h } from "../dom.js";
import { t } from "../i18n.js";
import { playerName } from "./choices.js";

const LOW_MS = 20_000;

/** @param {TableView} view @param {number} seat */
export function sitterName(view, seat) {
  const { player, name, joined } = view.seats[seat];
  if (player !== "human") return t("computer", { level: playerName(player) });
  return name || t(seat === view.seat ? "you" : joined || !view.waiting ? "guest" : "not-joined");
}

export class Seats {
  element = h("ul", { class: "seats" });
  #tick = () => {};

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const timer = setInterval(() => this.#tick(), 200);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  /** @param {TableView} view @param {number} received When the view came, by `performance.now`. */
  show(view, received) {
    const clocks = view.seats.map(() => h("span", { class: "clock", role: "timer" }));
    const row = (/** @type {string} */ side, /** @type {number} */ seat) =>
      h(
        "li",
        { "aria-current": seat === view.to_move },
        h("b", {}, side),
        h("span", { class: "sitter" }, sitterName(view, seat)),
        clocks[seat],
      );
    fill(this.element, ...view.board.seats.map(row));
    this.#tick = () =>
      view.seats.forEach(({ clock_ms: had }, seat) => {
        if (had === null) return;
        const left = Math.max(0, had - (seat === view.timed ? performance.now() - received : 0));
        const seconds = Math.ceil(left / 1000);
        clocks[seat].textContent =
          `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
        clocks[seat].classList.toggle("low", left < LOW_MS);
      });
    this.#tick();
  }
}

// A new table with its options, seats and clock, beside the game's rules.

import { ask, gameInfo, openTable } from "../api.js";
import { thumbnail } from "../board/draw.js";
import { field, fill, form, h, latest, link, select } from "../dom.js";
import { t } from "../i18n.js";
import { computers, nameInput, optionFields } from "../parts/choices.js";
import { load, save } from "../store.js";

/** Minutes, and seconds added for each move. */
const CLOCKS = ["1+0", "3+2", "5+3", "10+5", "15+10", "30+20"];

/** @type {Page} */
export async function setup(query, signal) {
  let game = query.get("game") ?? "";
  const position = query.get("position") ?? undefined;
  const next = latest(signal);
  const options = h("div", { class: "fields" });
  const seating = h("div", { class: "fields" });
  const about = h("section", { class: "about" });
  const name = nameInput();
  const clock = select([["", t("no-clock")], ...CLOCKS.map((clock) => [clock])], "");
  /** @type {string[]} */
  let seats = [];

  function showSeats(/** @type {string[]} */ names) {
    const choices = [["me", t("me")], ["human", t("friend")], ...computers()];
    const choose = (/** @type {number} */ seat, /** @type {string} */ player) => {
      // Taking another seat is a swap.
      if (player === "me" && seats.includes("me")) seats[seats.indexOf("me")] = seats[seat];
      seats[seat] = player;
      showSeats(names);
    };
    seats = names.map((_, seat) => seats[seat] ?? (seat ? load("opponent") : "me"));
    fill(
      seating,
      ...names.map((side, seat) =>
        field(
          side,
          select(choices, seats[seat], (player) => choose(seat, player), { "data-key": seat }),
        ),
      ),
    );
  }

  async function change(/** @type {string} */ chosen) {
    game = chosen;
    const signal = next();
    fill(options, ...(position ? [] : await optionFields(game, change)));
    const lesson = await ask("rules", { game, position }, signal);
    const board = await ask("board", { game, position: lesson.position }, signal);
    showSeats(board.seats);
    fill(
      about,
      thumbnail(board.scene),
      h("h2", {}, t("rules")),
      ...lesson.rules.map((rule) => h("p", {}, rule)),
    );
  }

  async function start() {
    const [minutes, seconds] = clock.value.split("+").map(Number);
    save("name", name.value.trim());
    const id = await openTable({
      game,
      position,
      seats,
      clock: minutes ? { start_ms: 60_000 * minutes, increment_ms: 1000 * seconds } : undefined,
    });
    location.hash = link("table", { id });
  }

  await change(game);
  const choices = form(
    start,
    { class: "panel" },
    h("h1", {}, (await gameInfo(game)).title),
    seating,
    h("div", { class: "fields" }, field(t("your-name"), name), field(t("clock"), clock)),
    options,
    h("button", { class: "primary" }, t("start")),
  );
  return h("div", { class: "halves" }, choices, about);
}

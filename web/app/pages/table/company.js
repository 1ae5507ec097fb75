// The people and computers at a table, and its result, as the reader knows them.

import { t } from "../../i18n.js";
import { playerName } from "../../parts/choices.js";
import { noteGame } from "../../profile.js";
import { isShared } from "../../seating.js";
import { load, remember } from "../../store.js";

/** Where several people share the device, none of them is "you". @param {TableView} view */
export function companyAt(view) {
  const me = isShared(view.id) ? null : view.seat;
  const nameOf = (/** @type {number} */ seat) => {
    const { player, name } = view.seats[seat];
    const isOnlyOne = view.seats.filter((other) => other.player === player).length === 1;
    if (player !== "human" && isOnlyOne) return playerName(player);
    return seat === me ? t("you") : name || view.board.seats[seat];
  };
  return { me, nameOf };
}

/** How the game ended for the reader, if it has. @param {TableView} view */
export function verdict(view) {
  const { me } = companyAt(view);
  const { result, board } = view;
  if (!result?.winners.length || me === null) return board.outcome;
  return t(result.winners.includes(me) ? "you-win" : "you-lose");
}

/** @param {TableView} view */
export function status(view) {
  const { me, nameOf } = companyAt(view);
  if (view.waiting) return t("waiting");
  if (view.to_move === null) return verdict(view) ?? "";
  return view.to_move === me ? t("your-turn") : t("turn", { side: nameOf(view.to_move) });
}

/** Notes what the list of games says of a table, and what its result adds to a rating. @param {TableView} view */
export function noteForMyGames(view) {
  if (!load("tables")[view.id]) return;
  noteGame(view);
  const { teams, seats } = view.board;
  const against = view.seats.flatMap(({ player, name }, seat) =>
    view.seat !== null && teams[seat] === teams[view.seat]
      ? []
      : { player, name: name || seats[seat] },
  );
  remember(view.id, { outcome: verdict(view), against });
}

/** @param {NonNullable<Seated["against"]>} against */
export const opponents = (against) =>
  against.map(({ player, name }) => (player === "human" ? name : playerName(player))).join(", ");

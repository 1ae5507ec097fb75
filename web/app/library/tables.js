// The reader's own tables, as files of the library.

import { gameName } from "../api.js";
import { NOT_FOUND, isRefusal } from "../failure.js";
import { request } from "../host.js";
import { playerName } from "../parts/choices.js";
import { isShared } from "../seating.js";
import { load } from "../store.js";
import { forgetFile, keepFile, keptFile, keptFiles } from "./files.js";
import { readGames } from "./reading.js";

export const fileOfTable = (/** @type {string} */ id) => `table-${id}`;

/** A table as it now stands. @param {string} id @param {AbortSignal} signal */
export async function keepTable(id, signal) {
  const kept = await keptFile(fileOfTable(id));
  if (kept?.table?.isOver) return kept;
  const path = `tables/${encodeURIComponent(id)}`;
  const token = load("tables")[id]?.token;
  /** @type {TableView} */
  const view = await request(`${path}?board=true&latest=0`, { token, signal });
  if (kept?.table?.version === view.version) return kept;
  const seats = view.seats.map(({ player, name }, seat) =>
    player === "human" ? name || view.board.seats[seat] : playerName(player),
  );
  const exported = await request(`${path}/export`, { token, signal, isText: true });
  const record = JSON.stringify({ ...JSON.parse(exported), seats });
  const games = await readGames(new File([record], id), signal);
  const seat = isShared(id) ? null : view.seat;
  const table = { id, version: view.version, isOver: Boolean(view.result), seat };
  if (kept) await forgetFile(kept.id);
  return keepFile({ id: fileOfTable(id), name: "", table }, games);
}

/** Tables that the host no longer has, and so are not asked for again. */
const missing = new Set();

/** Keeps each finished table of `game` that is not kept yet. Returns whether there was one. @param {string} game @param {AbortSignal} signal */
export async function keepFinishedTables(game, signal) {
  const kept = new Set((await keptFiles()).flatMap(({ id, table }) => (table?.isOver ? id : [])));
  const due = Object.entries(load("tables")).filter(
    ([id, seated]) =>
      seated.outcome &&
      gameName(seated.game) === gameName(game) &&
      !kept.has(fileOfTable(id)) &&
      !missing.has(id),
  );
  for (const [id] of due)
    await keepTable(id, signal).catch((error) => {
      if (!isRefusal(error, NOT_FOUND)) throw error;
      missing.add(id);
    });
  return due.length > 0;
}

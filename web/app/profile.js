// What the reader has done. The engine works ratings and schedules out from it, as it does in the terminal.

import { ask } from "./api.js";
import { load, save } from "./store.js";

const STAMP = { format: "tablero-progress", version: 1 };

/** Mistakes as they were kept before there was a schedule. @param {Mistake[]} mistakes @returns {Done[]} */
export const asEntries = (mistakes) =>
  mistakes.map(({ game, position, played }) => ({
    time: 0,
    game,
    did: { mistake: { position, played: played ?? null } },
  }));

/** @param {Done[]} entries */
const withoutRepeats = (entries) => [
  ...new Map(entries.map((entry) => [JSON.stringify(entry), entry])).values(),
];

export const entries = () => withoutRepeats([...asEntries(load("mistakes")), ...load("progress")]);

/** A profile as a file. @param {Done[]} done */
export const profileText = (done = entries()) => JSON.stringify({ ...STAMP, entries: done });

/** @param {AbortSignal} signal */
export const report = (signal) => ask("progress", { text: profileText() }, signal);

/** @param {Done[]} added */
export const addEntries = (added) =>
  save("progress", withoutRepeats([...load("progress"), ...added]));

/** @param {string} game @param {Done["did"]} did */
export const note = (game, did) => addEntries([{ time: Date.now(), game, did }]);

/** @param {number} key */
export const hasTried = (key) => load("progress").some(({ did }) => did.puzzle?.key === key);

/** Counts a finished game from the usual start against one level. @param {TableView} view */
export function noteGame({ id, game, start, result, seat, seats }) {
  if (!result || seat === null || start || seats.length !== 2) return;
  const [, level] = seats[1 - seat].player.match(/^level:(\d+)$/) ?? [];
  if (!level || load("progress").some(({ did }) => did.game?.id === id)) return;
  const score = result.winners.length ? Number(result.winners.includes(seat)) : 0.5;
  note(game, { game: { id, level: Number(level), score } });
}

/**
 * Counts one seat's play as the reader's own, in place of whatever review `id` gave before.
 * @param {string} id @param {GameReviewed} reviewed @param {Reviewed[]} mistakes @param {number | null} seat
 */
export function noteReview(id, { game, summary }, mistakes, seat) {
  const before = load("progress");
  // A review and its mistakes share their time.
  const time = before.find(({ did }) => did.review?.id === id)?.time ?? Date.now();
  const isOfIt = (/** @type {Done} */ { did, ...entry }) =>
    did.review?.id === id || (did.mistake && entry.time === time && entry.game === game);
  const own = mistakes.filter((mistake) => mistake.seat === seat);
  const missed = own.flatMap(({ theme }) => theme ?? []);
  /** @type {Done["did"][]} */
  const done = own.map(({ position, move }) => ({ mistake: { position, played: move } }));
  if (seat !== null) done.push({ review: { id, accuracy: summary.sides[seat].accuracy, missed } });
  const others = before.filter((entry) => !isOfIt(entry));
  save("progress", [...others, ...done.map((did) => ({ time, game, did }))]);
}

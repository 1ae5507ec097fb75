// Having a kept game judged, once, and counting the reader's own play in their progress.

import { ask } from "../../api.js";
import { lang } from "../../i18n.js";
import { keptGame } from "../../library/files.js";
import { mainLine } from "../../library/reading.js";
import { get, put } from "../../library/shelf.js";
import { noteReview } from "../../profile.js";

/**
 * `decisions` are its moves and cube decisions, in the order that they were made.
 * @typedef {{ file: KeptFile, place: number, study: Study, reviewed: GameReviewed, decisions: Reviewed[] }} Review
 */

/** The time for a whole game, and the most for one move. */
const GAME_MS = 12_000;
const MOVE_MS = 120;

export const isMistake = (/** @type {Reviewed} */ { verdict }) =>
  verdict === "mistake" || verdict === "blunder";

/** @param {Imported} imported @param {AbortSignal} signal @returns {Promise<GameReviewed>} */
async function judge({ study, players: seats, ending, stake }, signal) {
  const { game, start } = study;
  const events = mainLine(study).map(({ move }) => move);
  const record = { format: "tablero-record", version: 1, game, start, events };
  const text = JSON.stringify({ ...record, seats, ending, stake });
  const time = Math.ceil(Math.min(MOVE_MS, GAME_MS / events.length));
  const [reviewed] = (await ask("review", { text, time_ms: time }, signal)).games;
  if (reviewed.error) throw new Error(reviewed.error.message);
  return { ...reviewed, game };
}

/** A match's games share their players. @param {Pick<Review, "file" | "place">} review */
const ownKey = ({ file, place }) => `own/${file.id}/${file.isMatch ? 0 : place}`;

/** The reader's seat, if they are known to have played. @param {Pick<Review, "file" | "place">} review @returns {Promise<number | null>} */
export const ownSeat = async (review) =>
  review.file.table?.seat ?? (await get(ownKey(review))) ?? null;

/** @param {Review} review @param {number | null} seat */
const count = ({ file, place, reviewed, decisions }, seat) =>
  noteReview(`${file.id}/${place}`, reviewed, decisions.filter(isMistake), seat);

/** Says which seat was the reader's, in a game or the games of a match. @param {Review[]} reviews @param {number | null} seat */
export function claim(reviews, seat) {
  reviews.forEach((review) => count(review, seat));
  return put([[ownKey(reviews[0]), seat]]);
}

/** A review is worded, so each language has its own. @param {KeptFile} file @param {number} place @param {AbortSignal} signal @returns {Promise<Review>} */
export async function reviewOf(file, place, signal) {
  const imported = await keptGame(file.id, place);
  if (imported.error) throw new Error(imported.error.message);
  const key = `review/${file.id}/${place}/${lang()}`;
  /** @type {GameReviewed | undefined} */
  const kept = await get(key);
  const reviewed = kept ?? (await judge(imported, signal));
  const decisions = [...(reviewed.cube ?? []), ...reviewed.moves];
  decisions.sort((one, other) => one.ply - other.ply);
  const review = { file, place, study: imported.study, reviewed, decisions };
  if (!kept) {
    await put([[key, reviewed]]);
    count(review, await ownSeat(review));
  }
  return review;
}

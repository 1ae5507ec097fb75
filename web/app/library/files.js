// The files of games that this browser keeps.

import { indexOf } from "./explorer.js";
import { tagOf } from "./reading.js";
import { get, getAll, put, remove } from "./shelf.js";

/** The most games that a match to 25 can have. */
const LONGEST_MATCH = 49;
const FNV_PRIME = 16777619;
/** All that is kept of a file. */
const KINDS = ["file", "list", "game", "index", "review", "own"];
/** @type {Record<number, string>} */
const RESULTS = { 0: "0–1", 0.5: "½–½", 1: "1–0" };

/** The same for the same contents, so that a file that is opened twice is kept once. @param {File} file */
export async function idOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const hash = bytes.reduce((hash, byte) => Math.imul(hash ^ byte, FNV_PRIME), 1) >>> 0;
  return hash.toString(36) + bytes.length.toString(36);
}

/** @param {Imported} imported @returns {Heading} */
function headingOf({ study, players, score, error }) {
  const tag = (/** @type {string} */ name) => tagOf(study, name).replace(/^[?.*-]+$/, "");
  const tagged = [tag("White"), tag("Black")];
  const result = tagged.some(Boolean) && tag("Result");
  return {
    game: study.game,
    players: (result || error ? tagged : players).filter(Boolean),
    event: [tag("Event"), tag("Round"), tag("Date").replaceAll(".??", "")].filter(Boolean),
    result: result || (score === null ? "" : RESULTS[score]),
    error: error?.message,
  };
}

/** @param {Imported[]} games */
function isMatch(games) {
  const isOfFirstMatch = (/** @type {Imported} */ { study, players }) =>
    study.game.startsWith("backgammon") && String(players) === String(games[0].players);
  return games.length <= LONGEST_MATCH && games.every(isOfFirstMatch);
}

/** @param {Pick<KeptFile, "id" | "name" | "table">} facts @param {Imported[]} games */
export async function keepFile(facts, games) {
  const { id } = facts;
  /** @type {KeptFile} */
  const file = { ...facts, time: Date.now(), count: games.length, isMatch: isMatch(games) };
  /** @type {[string, unknown][]} */
  const texts = games.map((game, at) => [
    `game/${id}/${at}`,
    JSON.stringify({ ...game, keys: [] }),
  ]);
  await put([
    [`file/${id}/`, file],
    [`list/${id}/`, games.map(headingOf)],
    [`index/${id}/`, indexOf(id, games)],
    ...texts,
  ]);
  return file;
}

/** @param {string} id @returns {Promise<KeptFile | undefined>} */
export const keptFile = (id) => get(`file/${id}/`);

/** @returns {Promise<KeptFile[]>} The newest first. */
export const keptFiles = async () =>
  (await getAll("file/")).sort((one, other) => other.time - one.time);

/** @param {string} id @returns {Promise<Heading[]>} */
export const headings = (id) => get(`list/${id}/`);

/** @param {string} id @param {number} place @returns {Promise<Imported>} */
export const keptGame = async (id, place) => JSON.parse(await get(`game/${id}/${place}`));

/** @param {string} id */
export const forgetFile = (id) => remove(KINDS.map((kind) => `${kind}/${id}/`));

// From a file of any length, or pasted text, to its games.

import { ask } from "../api.js";

/** A longer file of PDN is sent in pieces of about this size. */
const PIECE_BYTES = 400_000;
/** A result, and then the next game's first tag. */
const BETWEEN_GAMES = /(?:\*|\d-\d|1\/2)\s*\n(?=\[\w+ ")/g;

/** Each piece starts with an empty line for each one before it, so that errors name the right line. @param {File} file */
async function piecesOf(file) {
  if (file.size <= PIECE_BYTES) return [file];
  // One character for each byte. The engine finds the real encoding.
  const text = new TextDecoder("latin1").decode(await file.arrayBuffer());
  const pieces = [];
  let start = 0;
  let linesBefore = 0;
  while (start < file.size) {
    BETWEEN_GAMES.lastIndex = start + PIECE_BYTES;
    const end = BETWEEN_GAMES.test(text) ? BETWEEN_GAMES.lastIndex : file.size;
    pieces.push(new File(["\n".repeat(linesBefore), file.slice(start, end)], file.name));
    linesBefore += text.slice(start, end).split("\n").length - 1;
    start = end;
  }
  return pieces;
}

/** @param {Study} study @param {string} name */
export const tagOf = ({ tags }, name) => tags?.find(([key]) => key === name)?.[1] ?? "";

/**
 * @param {File} file @param {AbortSignal} signal @param {(count: number) => void} [progress] Told how many games are read.
 * @returns {Promise<Imported[]>}
 */
export async function readGames(file, signal, progress) {
  /** @type {Imported[]} */
  let games = [];
  for (const piece of await piecesOf(file)) {
    if (games.length) progress?.(games.length);
    games = games.concat((await ask("import", piece, signal)).games);
  }
  const [{ error }] = games;
  if (error && games.length === 1) throw new Error(error.message);
  return games;
}

/** @param {Study} study */
export function mainLine({ moves }) {
  const end = moves.findIndex(({ after }) => after != null);
  return end < 0 ? moves : moves.slice(0, end);
}

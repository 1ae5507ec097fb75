// What was played from a position in the games that are kept, and how it scored.

import { gameName } from "../api.js";
import { mainLine } from "./reading.js";
import { getAll } from "./shelf.js";

/**
 * A file's main lines, end to end. Each event has the key of the position before it and its place among
 * `notations`. Each game has the place where its events end, its name and the first seat's score.
 * @typedef {{ file: string, keys: Uint32Array, events: Uint32Array, notations: string[],
 *   ends: Uint32Array, names: string[], scores: (number | null)[] }} Index
 */
/** Wins, draws and losses are the first seat's. @typedef {{ move: string, count: number, wins: number, draws: number, losses: number }} Tally */

/** @param {string} file @param {Imported[]} games @returns {Index} */
export function indexOf(file, games) {
  const played = games.flatMap(({ study, keys }) =>
    mainLine(study)
      .slice(0, keys.length)
      .map(({ move }) => move),
  );
  const places = new Map([...new Set(played)].map((move, place) => [move, place]));
  let end = 0;
  return {
    file,
    keys: Uint32Array.from(games.flatMap(({ keys }) => keys)),
    events: Uint32Array.from(played, (move) => places.get(move) ?? 0),
    notations: [...places.keys()],
    ends: Uint32Array.from(games, ({ keys }) => (end += keys.length)),
    names: games.map(({ study }) => gameName(study.game)),
    scores: games.map(({ score }) => score),
  };
}

/** @returns {Promise<Index[]>} */
export const loadIndexes = () => getAll("index/");

/** The first time that each game reached a position. @param {Index} index @param {number} key */
function* arrivals({ keys, ends }, key) {
  let place = 0;
  for (let at = keys.indexOf(key); at >= 0; at = keys.indexOf(key, ends[place])) {
    while (ends[place] <= at) place++;
    yield { place, at };
  }
}

/** The moves that were made on a board, the commonest first, and the games. @param {Index[]} indexes @param {Board} board */
export function explore(indexes, { game, key, ways, calls }) {
  // Two positions can share a key, but hardly a move as well.
  const legal = new Set([...ways, ...(calls ?? [])].map(({ move }) => move));
  const name = gameName(game);
  /** @type {Map<string, Tally>} */
  const tallies = new Map();
  const games = [];
  for (const index of indexes)
    for (const { place, at } of arrivals(index, key ?? -1)) {
      const move = index.notations[index.events[at]];
      if (index.names[place] !== name || !legal.has(move)) continue;
      const tally = tallies.get(move) ?? { move, count: 0, wins: 0, draws: 0, losses: 0 };
      const score = index.scores[place];
      tally.count++;
      if (score !== null) tally[score === 1 ? "wins" : score === 0 ? "losses" : "draws"]++;
      tallies.set(move, tally);
      games.push({ file: index.file, place, event: at - (index.ends[place - 1] ?? 0) });
    }
  return { moves: [...tallies.values()].sort((one, other) => other.count - one.count), games };
}

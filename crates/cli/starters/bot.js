// A Tablero bot for any game. Try it:  tablero bot check "node bot.js" checkers
//
// For each move it is sent one line of JSON, the turn, and answers with one line. A turn has:
//   cells    the board, such as {"1": ["b"], "14": [], "32": ["wk"]}
//   mine     which pieces are yours, such as ["b", "bk"]
//   moves    each legal "move", with the "position", "cells" and "result" that it leads to
// and game, seat, position, history, coordinates and time_ms.
// Only answers may go to standard output. Print anything else to standard error.

/** Your idea goes here: how good the board is for you after one of the moves. */
async function worth(turn, option) {
  if (option.result !== null) return 1000 * option.result; // The move ends the game.
  const pieces = Object.values(option.cells).flat();
  return pieces.reduce((sum, piece) => sum + (turn.mine.includes(piece) ? 1 : -1), 0);
}

async function choose(turn) {
  const values = [];
  for (const option of turn.moves) values.push(await worth(turn, option));
  const top = Math.max(...values);
  const best = turn.moves.filter((_, at) => values[at] === top);
  const { move } = best[Math.floor(Math.random() * best.length)];
  return { move, reason: `It leaves a board worth ${top}.` };
}

/** For a deeper search: `await ask(position)` gives its `moves`, and who is `to_move`. */
// eslint-disable-next-line no-unused-vars
async function ask(position) {
  console.log(JSON.stringify({ ask: position }));
  return read();
}

let lines;

/** The next line from the referee, or null when there are no more. */
async function read() {
  const { createInterface } = await import("node:readline");
  lines ??= createInterface({ input: process.stdin })[Symbol.asyncIterator]();
  return JSON.parse((await lines.next()).value ?? "null");
}

async function main() {
  for (let turn = await read(); turn; turn = await read()) {
    console.log(JSON.stringify(await choose(turn)));
  }
}

main();

// How soon the analysis board shows its first line, and the explorer its answer, on each host.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

import { chromium } from "@playwright/test";

import { CHROMIUM } from "./tests/browsers.js";
import { RELEASE_PROGRAM } from "./tests/built.js";
import { PHONE, choose, keep } from "./tests/helpers.js";
import { StaticHost } from "./tests/static-host.js";

const ANALYSED = {
  international: "32-28",
  english: "11-15",
  portes: "WD31",
  escoba: "",
  connect4: "4",
  gomoku: "e5",
  morris: "d2",
};
const MOVES = 12;
const EXPLORED_GAMES = 10_000;
/** The file repeats this many random games. */
const DISTINCT_GAMES = 500;
const PLIES = 100;
const LONG_WAIT_MS = 600_000;

function summary(times) {
  const sorted = times.toSorted((one, other) => one - other).map(Math.round);
  return `median ${sorted[sorted.length >> 1]} ms, at most ${sorted.at(-1)} ms`;
}

/** Clicks the first of `control`, and times the page until it has painted a new `awaited`. */
const timed = (page, control, awaited) =>
  page.evaluate(
    async ([control, awaited]) => {
      const old = document.querySelector(awaited);
      const began = performance.now();
      document.querySelector(control).click();
      while ([null, old].includes(document.querySelector(awaited)))
        await new Promise(requestAnimationFrame);
      return performance.now() - began;
    },
    [control, awaited],
  );

/** Follows the best line, each time while the engine is still deepening. With dice, each roll is timed. */
async function firstLines(page, game, moves) {
  const line = ".lines .candidates button";
  const roll = ".panel .stack > button.primary";
  const times = [];
  await page.goto("about:blank");
  await page.goto(`./#/analysis?game=${game}&moves=${moves}`);
  for (let move = 0; move < MOVES; move++) {
    await page.locator(".advised").waitFor();
    if (game === "portes") {
      await timed(page, line, roll);
      times.push(await timed(page, roll, line));
    } else times.push(await timed(page, line, line));
  }
  console.log(`  ${game}, first line: ${summary(times)}`);
}

async function randomGames() {
  const program = spawn(RELEASE_PROGRAM, ["api"]);
  const replies = createInterface(program.stdout);
  const games = [];
  while (games.length < DISTINCT_GAMES) {
    const played = [];
    for (let position; played.length < PLIES;) {
      program.stdin.write(`${JSON.stringify({ op: "moves", game: "international", position })}\n`);
      const { moves } = JSON.parse((await once(replies, "line"))[0]);
      if (!moves.length) break;
      const chosen = moves[Math.floor(Math.random() * moves.length)];
      played.push(chosen.move);
      position = chosen.position;
    }
    games.push(`[GameType "20"]\n[Result "1-1"]\n${played.join(" ")} 1-1\n\n`);
  }
  program.stdin.end();
  return games.join("").repeat(EXPLORED_GAMES / DISTINCT_GAMES);
}

async function explorer(page, file) {
  const move = ".explorer th button";
  await keep(page, { engine: false });
  await page.goto("./#/review");
  const began = Date.now();
  await choose(page, "File", "many.pdn", file);
  await page.getByText(`of ${EXPLORED_GAMES} games`).waitFor({ timeout: LONG_WAIT_MS });
  console.log(`  ${EXPLORED_GAMES} games imported in ${Math.round((Date.now() - began) / 1000)} s`);
  await page.goto("about:blank");
  await page.goto("./#/analysis?game=international");
  await page.locator(".explorer").waitFor();
  console.log(`  explorer, opened: ${Math.round(await timed(page, ".explorer summary", move))} ms`);
  const times = [];
  while (times.length < MOVES) times.push(await timed(page, move, move));
  console.log(`  explorer, after a move: ${summary(times)}`);
}

const data = mkdtempSync(join(tmpdir(), "tablero-"));
const file = await randomGames();
const server = spawn(RELEASE_PROGRAM, ["serve", "--json", "--port", "0", "--data", data]);
const [ready] = await once(server.stdout, "data");
const site = await StaticHost.start();
const browser = await chromium.launch(CHROMIUM);
try {
  for (const [name, baseURL] of Object.entries({ server: JSON.parse(ready).url, site: site.url })) {
    const page = await browser.newPage({ ...PHONE, baseURL, locale: "en-GB" });
    console.log(name);
    for (const [game, moves] of Object.entries(ANALYSED)) await firstLines(page, game, moves);
    await explorer(page, file);
    await page.close();
  }
} finally {
  await browser.close();
  site.stop();
  server.kill();
  await once(server, "exit");
  rmSync(data, { recursive: true });
}

// A server whose replies fail, stall or get lost.

import { spawn } from "node:child_process";
import { once } from "node:events";

import { PROGRAM } from "./built.js";
import {
  PHONE,
  cell,
  expect,
  keep,
  makeMove,
  moves,
  notice,
  press,
  sees,
  setUp,
  status,
  test,
  touch,
} from "./helpers.js";

const LOST = /ERR_|WebSocket|status of 409/;
const waits = (page) => page.locator("#waits");

/** Lets the next such request be carried out, and loses its reply. Gives the status of each try. */
async function loseReply(page, pattern) {
  const statuses = [];
  await page.route(pattern, async (route) => {
    const response = await route.fetch();
    await (statuses.push(response.status()) === 1 ? route.abort() : route.fulfill({ response }));
  });
  return statuses;
}

/**
 * Never answers the next such request, and holds its retries until the function that it gives is called.
 * A retry that got through at once would end the app's notice too soon for a test to be sure of seeing it.
 */
async function stall(page, pattern) {
  let resume;
  const resumed = new Promise((resolve) => (resume = resolve));
  await page.route(pattern, (route) => resumed.then(() => route.continue()));
  await page.route(pattern, () => {}, { times: 1 });
  return resume;
}

async function serve(port, data) {
  const server = spawn(PROGRAM, ["serve", "--json", "--port", port, "--data", data]);
  const [ready] = await once(server.stdout, "data");
  const kill = () => server.kill("SIGKILL") && once(server, "exit");
  return { url: JSON.parse(ready).url, kill };
}

test.describe("@server", () => {
  test("a dropped line is taken up again", async ({ page }) => {
    const lines = [];
    await page.routeWebSocket(/live/, (line) => lines.push(line) && line.connectToServer());
    await setUp(page, "gomoku", ["me", "level:1"]);
    await makeMove(page);
    await lines[0].close();
    await expect.poll(() => lines.length).toBe(2);
    await makeMove(page);
    await expect(moves(page)).toHaveCount(4);
  });

  test("a line that dies in silence does not freeze the table", async ({ page }) => {
    await page.routeWebSocket(/live/, () => {});
    await setUp(page, "gomoku", ["me", "level:1"], { pace: "normal" });
    await makeMove(page);
    await expect(moves(page)).toHaveCount(2);
  });

  test("a move that stalls, or whose reply is lost, is made once", async ({ visitor }) => {
    const page = await visitor(PHONE, LOST);
    await setUp(page, "gomoku", ["me", "level:1"]);
    const resume = await stall(page, "**/moves?*");
    await touch(page, "h8");
    await sees(waits(page), /connect/i);
    resume();
    await expect(moves(page)).toHaveCount(2);
    const moved = await loseReply(page, "**/moves?*");
    await makeMove(page);
    await expect.poll(() => moved).toEqual([200, 200]);
    await expect(moves(page)).toHaveCount(4);

    const takenBack = await loseReply(page, "**/actions?*");
    await press(page, "Take back");
    await expect.poll(() => takenBack).toEqual([200, 409]);
    await expect(waits(page)).toBeEmpty();
    await expect(moves(page)).toHaveCount(2);
  });

  test("a move that cannot be sent goes back, and can be made again", async ({ visitor }) => {
    const page = await visitor(PHONE, LOST);
    await setUp(page, "tictactoe", ["me", "level:1"]);
    await page.route("**/moves?*", (route) => route.abort());
    await touch(page, "b2");
    await sees(notice(page), "cannot be reached");
    await expect(cell(page, "b2")).toHaveAccessibleName("b2: empty, playable");
    await page.unrouteAll();
    await makeMove(page);
  });

  test("the companion's advice and entries can be tried again", async ({ visitor }) => {
    const page = await visitor(PHONE, LOST);
    await keep(page, { companion: { game: "portes", seat: 0, moves: ["WD31"] } });
    await page.route("**/v1/advise", (route) => route.abort());
    await page.goto("./#/companion?on=1");
    await sees(page.locator(".talk").getByRole("alert"), "cannot be reached");
    await page.unrouteAll();
    await page.route("**/v1/advise", () => {}, { times: 1 });
    await press(page, "Try again");
    await sees(page.locator(".advised .lead"), "8/5 6/5");

    await page.route("**/v1/board", (route) => route.abort());
    await press(page, "I played that");
    await sees(notice(page), "cannot be reached");
    await page.unrouteAll();
    await press(page, "I played that");
    await sees(status(page), "What did Black roll");
  });

  test("a table goes on after the server is killed and restarted", async ({ visitor }, info) => {
    const data = info.outputPath("data");
    let server = await serve("0", data);
    try {
      const page = await visitor({ ...PHONE, baseURL: server.url }, LOST);
      await setUp(page, "gomoku", ["me", "level:1"]);
      await makeMove(page);
      await server.kill();
      await sees(waits(page), /connect|reached/i);
      server = await serve(new URL(server.url).port, data);
      await expect(waits(page)).toBeEmpty();
      await makeMove(page);
      await expect(moves(page)).toHaveCount(4);
    } finally {
      await server.kill();
    }
  });
});

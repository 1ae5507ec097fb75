// What the browser keeps.

import { readFileSync } from "node:fs";

import {
  PHONE,
  checkAccess,
  expect,
  keep,
  makeMove,
  moves,
  notice,
  press,
  saved,
  sees,
  setUp,
  status,
  stored,
  tap,
  test,
  touch,
} from "./helpers.js";

const fillStore = () => {
  Storage.prototype.setItem = () => {
    throw new DOMException("full", "QuotaExceededError");
  };
};

const upload = (page, text) =>
  page
    .getByLabel("Import games")
    .setInputFiles({ name: "games.json", mimeType: "application/json", buffer: Buffer.from(text) });

test("what version 1 kept in the browser opens", async ({ visitor }) => {
  const page = await visitor({}, /status of 404/);
  await keep(page, {
    lang: "es",
    theme: "dark",
    tables: { abc: { game: "fevga", token: "t", invitations: [], time: 1, outcome: "Fin" } },
    mistakes: [{ game: "tictactoe", position: "XX./OO./...", played: "a1" }],
    companion: { game: "portes", seat: 0, moves: ["WD31"] },
  });
  await page.goto("./#/games");
  await sees(page.locator(".my-games li"), "Fevga");
  await page.goto("./#/practice?own=1");
  await sees(status(page), "se jugó a1");
  await page.goto("./#/companion?on=1");
  await sees(page.locator(".note b"), "8/5 6/5");
  await checkAccess(page);
});

test("a game in progress and a study are exported, and go on in another browser", async ({
  page,
  visitor,
}) => {
  await setUp(page, "escoba", ["me", "level:1"]);
  await makeMove(page);
  await page.goto("./#/analysis?game=tictactoe&moves=b2");
  await press(page, "Save as a study");
  await page.getByLabel("The study's name").fill("Centre");
  await press(page, "Save");
  await expect(page).toHaveURL(/study=/);
  const study = await page.evaluate(() => location.hash);
  await page.goto("./#/games");
  const text = await saved(page, "Export my games");

  const other = await visitor(PHONE, /status of 400/);
  await other.goto("./#/games");
  for (const [bad, cause] of [
    [text.slice(0, -9), "not a whole export"],
    [text.replace('"version":2', '"version":3'), "later Tablero"],
    [text.replace('"progress":[]', '"progress":[3]'), "progress"],
    [text.replace('"studies":[', '"studies":[3,'), "studies"],
  ]) {
    await upload(other, bad);
    await sees(notice(other), cause);
  }
  expect(await stored(other, "tables")).toBeNull();
  await upload(other, `\ufeff${text}`);
  await sees(notice(other), "Games added: 1");
  await tap(other.locator(".my-games a"));
  await makeMove(other);
  await expect(moves(other)).toHaveCount(4);
  await other.goto(`./${study}`);
  await expect(moves(other)).toHaveText(["b2"]);
});

test("an export of version 1 opens @site", async ({ page }) => {
  await page.goto("./#/games");
  await upload(page, readFileSync(new URL("browser-1.json", import.meta.url)));
  await tap(page.locator(".my-games a"));
  await expect(moves(page)).toHaveCount(2);
  await makeMove(page);
});

test("the mistakes in an export of version 1 are practised", async ({ page }) => {
  const backup = JSON.parse(readFileSync(new URL("browser-1.json", import.meta.url)));
  const mistakes = [{ game: "tictactoe", position: "XX./OO./...", played: "a1" }];
  await page.goto("./#/games");
  await upload(page, JSON.stringify({ ...backup, mistakes }));
  await sees(notice(page), "Games added");
  await page.goto("./#/practice?own=1");
  await sees(status(page), "The game went a1");
});

test("a full store says so, and loses no seat", async ({ visitor }) => {
  const page = await visitor(PHONE);
  await page.addInitScript(fillStore);
  await setUp(page, "tictactoe", ["me", "level:1"]);
  await sees(notice(page), "storage is full");
  await page.reload();
  await tap(notice(page).getByRole("button"));
  await touch(page, "b2");
  await expect(moves(page)).toHaveCount(2);
});

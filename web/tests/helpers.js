// What a person does and sees, for tests.

import { readFileSync } from "node:fs";

import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

export { test } from "./fixtures.js";
export { expect };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...PHONE, viewport: { width: 640, height: 360 } };

/** The sizes that each flow of study is tried at. */
export const SCREENS = Object.entries({ desktop: {}, phone: PHONE });

/** A little more than the app's own limit of a double tap. */
const DOUBLE_TAP_MS = 380;

/** One tap. Tests are quicker than a hand, so a press elsewhere keeps it from being half of a double one. */
export async function tap(control) {
  await control.page().evaluate(() => dispatchEvent(new PointerEvent("pointerdown")));
  await control.click();
}

/** Two taps on one place, far enough apart for the page to have changed under the second. */
export async function doubleTap(control) {
  const GAP_MS = 120;
  const page = control.page();
  await page.waitForTimeout(DOUBLE_TAP_MS);
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  // The events carry their own times, so a slow machine cannot stretch the gap.
  const session = await page.context().newCDPSession(page);
  const began = Date.now();
  const place = { x: x + width / 2, y: y + height / 2, button: "left", clickCount: 1 };
  for (const delay of [0, GAP_MS]) {
    const timestamp = (began + delay) / 1000;
    for (const type of ["mousePressed", "mouseReleased"])
      await session.send("Input.dispatchMouseEvent", { ...place, type, timestamp });
    await page.waitForTimeout(GAP_MS);
  }
  await page.waitForTimeout(DOUBLE_TAP_MS);
}

export const cell = (page, name) => page.locator(`.spot[data-key="${name}"]`);
export const named = (page, name) => page.getByRole("button", { name, exact: true });
export const press = (page, name) => tap(named(page, name));
export const status = (page) => page.locator(".status");
export const moves = (page) => page.locator(".moves li");
export const sheet = (page) => page.getByRole("dialog");
export const notice = (page) => page.locator("#alert");

export async function touch(page, ...names) {
  for (const name of names) await tap(cell(page, name));
}

/** It is wholly on the screen, and has `text`. */
export async function sees(part, text = "") {
  await expect(part).toContainText(text);
  await expect(part).toBeInViewport({ ratio: 0.98 });
}

export async function checkAccess(page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
  if (page.context().browser().browserType().name() !== "chromium") return;
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  expect(
    serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
  ).toEqual([]);
}

/** A request through the page's own transport. */
export function askHost(page, path, sent) {
  return page.evaluate(
    async ([path, sent]) => {
      const { request } = await import(new URL("app/host.js", location.href));
      return request(path, sent);
    },
    [path, sent],
  );
}

/** Chooses a file with these contents. */
export const choose = (page, label, name, contents) =>
  page
    .getByLabel(label, { exact: true })
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });

/** The text of the file that a button saves. */
export async function saved(page, name) {
  const download = page.waitForEvent("download");
  await press(page, name);
  return readFileSync(await (await download).path(), "utf8");
}

export const follow = (page, name) =>
  tap(page.getByRole("main").getByRole("link", { name }).first());

export async function type(page, move) {
  const box = page.getByLabel("Type a move");
  await box.fill(move);
  await box.press("Enter");
  await expect(box).toHaveValue("");
}

export const stored = (page, key) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(`tablero-1.${key}`)), key);

/** Puts values in the browser's storage, and leaves the page. */
export async function keep(page, values) {
  await page.goto("./#/games");
  await page.evaluate((values) => {
    for (const [key, value] of Object.entries(values))
      localStorage.setItem(`tablero-1.${key}`, JSON.stringify(value));
  }, values);
  await page.goto("about:blank");
}

/** The table as the page's own seat sees it. */
export async function tableOf(page) {
  const hash = await page.evaluate(() => location.hash);
  const id = new URLSearchParams(hash.split("?")[1]).get("id");
  const { token } = (await stored(page, "tables"))[id];
  return askHost(page, `tables/${id}?board=true`, { token });
}

/** Makes a way's move by tapping on the board. */
export async function tapWay(page, { cells }, isCards) {
  await touch(page, ...cells);
  if (!cells.length || (isCards && cells.length === 1))
    await tap(page.locator(".steps .primary").first());
}

/** Waits for the page's turn and makes some legal move by hand. Returns it, or nothing if the game is over. */
export async function makeMove(page) {
  await expect(page.locator(".status.over, .status:text-is('Your turn')")).toBeVisible();
  const { board, ply, result, to_move: mover, seat } = await tableOf(page);
  if (result) return undefined;
  if (mover !== seat) return makeMove(page);
  const listed = ply - board.log.filter(({ text }) => text === "roll").length;
  await expect(moves(page)).toHaveCount(listed);
  const way = board.calls?.[0] ?? board.ways[(7 * ply + 3) % board.ways.length];
  await tapWay(page, { cells: [], ...way }, board.scene.layout.kind === "cards");
  const made = async () => (await tableOf(page)).board.log[board.log.length]?.text;
  await expect.poll(made, { intervals: [30, 100] }).toBe(way.move);
  return way.move;
}

/** Starts a game from its page of options, with a choice for each seat. */
export async function setUp(page, game, seats, { position, clock, pace = "fast" } = {}) {
  await page.goto(`./#/setup?${new URLSearchParams({ game, ...(position && { position }) })}`);
  for (const [seat, player] of seats.entries())
    await page.locator(`select[data-key="${seat}"]`).selectOption(player);
  await page.getByLabel("Computer's pace").selectOption(pace);
  if (clock) await page.getByLabel("Clock").selectOption(clock);
  await press(page, "Start");
  await expect(page.locator(".screen .board")).toBeVisible();
}

export async function resign(page) {
  await press(page, "Resign");
  await press(page, "Yes, resign");
}

/** Changes a switch on the sheet behind "More". */
export async function switchOn(page, label) {
  await press(page, "More");
  await page.getByLabel(label).check();
  await press(page, "Close");
}

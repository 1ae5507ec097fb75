// Backgammon's own controls and figures, on a phone.

import {
  PHONE,
  checkAccess,
  expect,
  keep,
  moves,
  press,
  sees,
  sheet,
  status,
  test,
} from "./helpers.js";

const START = "W:W24x2,13x5,8x3,6x5:B24x2,13x5,8x3,6x5";
const MATCH = `
 3 point match
 Game 1
 north : 0                      south : 0
  1) 31: 8/5 6/5                 Doubles => 2
  2)  Drops                      Wins 1 point
 Game 2
 north : 0                      south : 1
  1) 65: 24/13                  21: 13/11 6/5
      Wins 1 point
`;

const at = (page, name, position) =>
  page.goto(`./#/${name}?${new URLSearchParams({ game: "backgammon", position })}`);

test("a player doubles, resigns a game of the match, and saves it", async ({ visitor }) => {
  const page = await visitor(PHONE);
  await at(page, "setup", `${START}:M7:S0-0`);
  await page.locator('select[data-key="1"]').selectOption("level:10");
  await press(page, "Start");
  await press(page, "Hint");
  await expect(page.locator(".advised")).toContainText("far from a double");
  await checkAccess(page);
  await press(page, "double");
  await expect(page.getByRole("img", { name: "Doubling cube at 2" })).toBeVisible();
  await expect(moves(page)).toHaveText(["double", "take"]);
  await expect(status(page)).toHaveText("Your turn");

  await press(page, "Resign");
  await press(page, "resign double");
  await sees(sheet(page), "You lose 4 points");
  await press(page, "Continue");
  await sees(page.locator(".score").last(), "4/7");
  await press(page, "More");
  const saved = page.waitForEvent("download");
  await press(page, "Save as SGF");
  expect((await saved).suggestedFilename()).toMatch(/\.sgf$/);
});

test("analysis shows the cube's equities, and each play's chances", async ({ visitor }) => {
  const page = await visitor(PHONE);
  await at(page, "analysis", "W:W6:B1");
  await expect(page.locator(".figures td")).toHaveText(["+0.500", "+1.000", "+1.000"]);
  await expect(page.getByLabel("XGID")).toHaveValue(/^XGID=/);
  await at(page, "analysis", `${START}:D65`);
  await expect(page.locator(".candidates tr").nth(1)).toContainText("24/13");
  await expect(page.locator(".candidates th").nth(3)).toHaveText("Triple");
  await checkAccess(page);
});

test("a match is reviewed whole, with its cube decisions", async ({ visitor }) => {
  const page = await visitor(PHONE);
  await page.goto("./#/review");
  await page.locator("textarea").fill(MATCH);
  await page.locator("form .primary").click();
  await expect(moves(page)).toHaveText(["31: 8/5 6/5", "double??", "drop??"]);
  await expect(page.getByRole("heading", { name: "The whole match" })).toBeVisible();
  await checkAccess(page);
  await page.locator('select[data-key="game"]').selectOption({ label: "Game 2" });
  await expect(page.getByText("north 0, south 1, playing to 3. north wins 1 point.")).toBeVisible();
});

test("the companion takes the other side's double, and answers it", async ({ visitor }) => {
  const page = await visitor(PHONE);
  await keep(page, { companion: { game: "backgammon", seat: 0, moves: ["WD31", "8/5 6/5"] } });
  await page.goto("./#/companion?on=1");
  await press(page, "They doubled");
  await expect(page.locator(".advised")).toContainText("take point");
  await checkAccess(page);
});

import { SCREENS, checkAccess, expect, named, press, status, tap, test } from "./helpers.js";

const toTheEnd = (page) => page.getByRole("slider").press("End");

test("a count picks its plural in each language", async ({ page }) => {
  await page.goto("./");
  const worded = await page.evaluate(async () => {
    const { t } = await import(new URL("app/i18n.js", location.href));
    const { save } = await import(new URL("app/store.js", location.href));
    return ["en", "es", "el"].flatMap((code) => {
      save("lang", code);
      return [1, 2].map((count) => t("step-beta-cut", { count, names: "B2" }).split(". ").at(-1));
    });
  });
  expect(worded).toEqual([
    ...["One move is cut: B2.", "2 moves are cut: B2."],
    ...["Se poda una jugada: B2.", "Se podan 2 jugadas: B2."],
    ...["Κόβεται μία κίνηση: B2.", "Κόβονται 2 κινήσεις: B2."],
  ]);
});

test("a game of dice or cards starts from a roll or a deal", async ({ page }) => {
  await page.goto("./#/tree?game=tictactoe");
  for (const game of ["escoba", "backgammon"]) {
    await page.locator('select[data-key="game"]').selectOption(game);
    await expect(page).toHaveURL(new RegExp(`game=${game}&position=`));
    await expect(page.locator(".node").nth(2)).toBeAttached();
    await press(page, "Forward");
    await expect(page.locator(".node-board p")).toHaveText(/\d|[SCR][oceb]/);
  }
});

for (const [size, screen] of SCREENS)
  test.describe(size, () => {
    test("a typed tree is drawn whole, with its cuts named and its digits kept", async ({
      visitor,
    }) => {
      const page = await visitor(screen);
      await page.goto("./#/tree");
      await page.getByLabel("Leaves").fill("[[3.125,12,8.50],[2,[4,7],6],[14,5,2]]");
      await press(page, "Search");
      await expect(page.getByText("10 by minimax, 7 by alpha-beta")).toBeVisible();
      await expect(named(page, "A3: 8.50")).toBeVisible();
      for (let step = 0; step < 13; step++) await press(page, "Forward");
      await page.reload();
      await expect(status(page)).toContainText(/2 ≤ α = 3.125.*2 moves are cut: B2, B3/);
      await expect(page.locator(".node.cut")).toHaveText(["B2✕", "4B2.1", "7B2.2", "6B3✕"]);
      await toTheEnd(page);
      await expect(status(page)).toContainText("the value is 3.125. The best move is A.");
      await checkAccess(page);
      await page.getByLabel("Algorithm").selectOption("minimax");
      await expect(status(page)).toContainText("looks for the greatest");
      await toTheEnd(page);
      await expect(page.locator(".node.done")).toHaveCount(14);
    });

    test("a game's tree shows its boards, and one too large leaves nothing behind", async ({
      visitor,
    }) => {
      const page = await visitor(screen);
      const board = page.locator(".node-board");
      await page.goto("./#/tree?game=tictactoe&position=XX./OO./X..&depth=2");
      await expect(page.getByText("▲ is O, and ▼ is X.")).toBeVisible();
      await press(page, "Forward");
      await expect(board).toContainText("c3");
      await toTheEnd(page);
      await expect(status(page)).toContainText("The best move is c2.");
      await expect(board.locator("p")).toHaveText("c2");
      await checkAccess(page);
      await page.getByLabel("Position", { exact: true }).fill("");
      await page.getByLabel("Depth").fill("7");
      await press(page, "Search");
      await expect(page.getByRole("main").getByRole("alert")).toContainText("Lower the depth");
      await expect(page.locator(".node")).toHaveCount(0);
    });

    test("the student marks the cuts, and is checked", async ({ visitor }) => {
      const page = await visitor(screen);
      await page.goto("./#/tree?leaves=[[3,12,8],[2,[4,7],6],[14,5,2]]&algorithm=exercise");
      for (const node of ["B3: 6", "C3: 2"]) await tap(named(page, node));
      await press(page, "Check");
      await expect(status(page)).toHaveText(/have to look at C3. One cut is still to be marked/);
      await checkAccess(page);
      await page.reload();
      for (const node of ["C3: 2", "B2.1: 4", "B2.2: 7"]) await tap(named(page, node));
      await press(page, "Check");
      await expect(status(page)).toContainText("exactly the cuts");
    });
  });

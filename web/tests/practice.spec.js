import {
  SCREENS,
  askHost,
  checkAccess,
  choose,
  expect,
  follow,
  keep,
  makeMove,
  notice,
  press,
  resign,
  saved,
  sees,
  setUp,
  status,
  stored,
  tap,
  tapWay,
  test,
  touch,
} from "./helpers.js";

const DAY = 24 * 60 * 60 * 1000;
const mistake = (position, played) => ({
  time: 1,
  game: "tictactoe",
  did: { mistake: { position, played } },
});
const review = (time, accuracy, missed) => ({
  time,
  game: "english",
  did: { review: { id: String(time), accuracy, missed } },
});

/** The puzzle that the page's address names. */
async function puzzleOn(page) {
  await expect(status(page)).toContainText("find the best move");
  const hash = await page.evaluate(() => location.hash);
  const { game, theme, seed, rating } = Object.fromEntries(new URLSearchParams(hash.split("?")[1]));
  const body = { game, theme, seed: Number(seed), rating: Number(rating) };
  return { game, ...(await askHost(page, "puzzle", { body })) };
}

/** Makes the solver's moves on the board, and waits for each reply. */
async function solve(page, { game, position, solution }) {
  for (let at = 0; at < solution.length; at += 2) {
    if (at) await expect(page.locator(".right")).toContainText(`reply is ${solution[at - 1]}.`);
    const body = { game, position, moves: solution.slice(0, at) };
    const { ways, scene } = await askHost(page, "board", { body });
    await tapWay(
      page,
      ways.find(({ move }) => move === solution[at]),
      scene.layout.kind === "cards",
    );
  }
  await expect(page.getByText("Solved.")).toBeVisible();
}

test("a puzzle of each family is solved, with or without a bank", async ({ page }) => {
  for (const game of ["escoba", "connect4", "morris", "tictactoe"]) {
    await page.goto(`./#/practice?game=${game}&seed=1&rating=900`);
    await page.reload();
    await solve(page, await puzzleOn(page));
  }
});

for (const [size, screen] of SCREENS)
  test.describe(size, () => {
    test("a puzzle's replies are played, and only its first try is rated @main", async ({
      visitor,
    }) => {
      const page = await visitor(screen);
      await page.goto("./#/practice?game=english&theme=shot&seed=1&rating=1500");
      const puzzle = await puzzleOn(page);
      expect(puzzle.solution.length).toBeGreaterThan(2);
      await solve(page, puzzle);
      await expect(page.getByText(`The shot, rated ${puzzle.rating}.`)).toBeVisible();
      await expect(page.getByText("Your rating in these puzzles")).toBeVisible();
      await checkAccess(page);
      await page.reload();
      expect(await puzzleOn(page)).toEqual(puzzle);
      await press(page, "Show the answer");
      await press(page, "Step through the solution");
      await expect(page.locator(".detour li")).toHaveText(puzzle.solution);
      await press(page, "Next puzzle");
      await expect(page).not.toHaveURL(/seed=1&/);
      await press(page, "Hint");
      await expect(page.locator(".shape")).toHaveCount(1);
      const tries = (await stored(page, "progress")).map(({ did }) => did.puzzle.solved);
      expect(tries).toEqual([true, false]);
      await page.goBack();
      expect(await puzzleOn(page)).toEqual(puzzle);
    });

    test("the course goes from idea to idea", async ({ visitor }) => {
      const page = await visitor(screen);
      await page.goto("./#/practice?game=gomoku");
      await follow(page, "Course");
      await sees(page.getByRole("heading", { level: 2 }), "Completing a line (1 of");
      const { lessons } = await askHost(page, "course", { body: { game: "gomoku" } });
      await expect(status(page)).toContainText("Win now.");
      await solve(page, { game: "gomoku", ...lessons[0].puzzles[0] });
      await checkAccess(page);
      await page.getByLabel("Lesson").selectOption("Blocking");
      await press(page, "Next puzzle");
      await page.reload();
      await expect(page.getByRole("heading", { level: 2 })).toContainText("Blocking (5 of");
    });

    test("a mistake comes back on its schedule, until it is removed", async ({ visitor }) => {
      const page = await visitor(screen);
      await keep(page, { progress: [mistake("XX./OO./...", "a1"), mistake("X../.X./O..", "b1")] });
      await page.goto("./#/practice?own=1");
      await sees(status(page), "The game went a1");
      await touch(page, "c3");
      await expect(page.getByText("due now: 1 of 2")).toBeVisible();
      await page.reload();
      await sees(status(page), "The game went b1");
      await checkAccess(page);
      await press(page, "Do not ask this again");
      await expect(page.getByText("The next mistake comes back")).toBeVisible();

      const earlier = (await stored(page, "progress")).map((entry) => ({
        ...entry,
        time: Math.max(entry.time - 30 * DAY, 0),
      }));
      await keep(page, { progress: earlier });
      await page.goto("./#/practice?own=1");
      await sees(status(page), "The game went a1");
      await expect(page.getByText("due now: 1 of 1")).toBeVisible();
    });

    test("progress rates games, leads to puzzles, and travels in a file", async ({ visitor }) => {
      const page = await visitor(screen);
      await keep(page, { progress: [review(1, 60, ["shot"]), review(2, 82.4, ["trap", "shot"])] });
      await setUp(page, "english", ["me", "level:2"]);
      await makeMove(page);
      await resign(page);
      await expect(page.locator(".status.over")).toBeVisible();
      await page.goto("./#/progress");
      await page.reload();
      await expect(page.locator(".rating")).toHaveText(/Against the levels\d+ ± \d+0 of 1/);
      await expect(page.getByRole("img", { name: "Accuracy: 60%, 82%" })).toBeVisible();
      await expect(page.locator("main li")).toHaveText(["The shot × 2", "Winning a piece × 1"]);
      await checkAccess(page);
      const file = await saved(page, "Export my progress");
      await follow(page, "The shot");
      await expect(page.getByRole("combobox", { name: "Theme" })).toHaveValue("shot");

      const other = await visitor(screen, /status of 400/);
      await other.goto("./#/progress");
      await choose(other, "Import progress", "a.json", file.replace('"version":1', '"version":9'));
      await sees(notice(other), "version");
      await tap(notice(other).getByRole("button"));
      await choose(other, "Import progress", "a.json", `\ufeff${file}`);
      await sees(notice(other), "Entries added: 3");
      await press(other, "Play level 1 next");
      await expect(other.locator(".screen")).toContainText("Level 1");
    });
  });

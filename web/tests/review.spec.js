import {
  SCREENS,
  checkAccess,
  choose,
  expect,
  follow,
  moves,
  named,
  press,
  sees,
  setUp,
  status,
  stored,
  tap,
  test,
  touch,
} from "./helpers.js";

const game = (white, event, result) =>
  `[Event "${event}"]\r\n[White "${white}"]\r\n[Black "Ω"]\r\n[Result "${result}"]\r\n[GameType "21"]\r\n` +
  `1. 11-15 {A sound start.} 23-19 2. 9-14 19-16 3. 12x19 22-17 4. 19-23 26x19 5. 7-11 ${result}\r\n`;
const FILE = `\ufeff${game("Ñ", "Spring", "1-0")}${game("Å", "Autumn", "0-1")}[GameType "21"]\r\n1. 11-19 *`;
const MATCH = ` 1 point match

 Game 1
 north : 0                          south : 0
  1) 31: 24/23 24/21                 65: 24/13
`;

const current = (page) => page.locator('.moves [aria-current="true"]');
const own = async (page) =>
  ((await stored(page, "progress")) ?? []).filter(({ did }) => did.mistake);

async function reviewFirstGame(page) {
  await page.goto("./#/review");
  await choose(page, "File", "club.pdn", Buffer.from(FILE, "utf16le"));
  await follow(page, "Ñ – Ω");
  await expect(moves(page)).toHaveCount(9);
}

test("a long file is read in pieces, and an error still names its line", async ({ page }) => {
  const COPIES = 2500;
  await page.goto("./#/review");
  const long = `${game("Ñ", "Spring", "1-0").repeat(COPIES)}[Event "Last"]\n[GameType "21"]\n1. 11-19 *`;
  await choose(page, "File", "long.pdn", long);
  await expect(page.getByText(`of ${COPIES + 1} games`)).toBeVisible();
  await page.getByLabel("Find a player").fill("last");
  await expect(page.locator(".my-games li")).toContainText(String(6 * COPIES + 3));
});

test("the review of one's own table keeps one's own mistakes, once", async ({ page }) => {
  await setUp(page, "tictactoe", ["level:10", "me"], { position: "X../.X./O.." });
  await touch(page, "b1");
  await expect(page.locator(".status.over")).toBeVisible();
  await follow(page, "Review");
  await expect(page.locator(".note")).toContainText("Find the better move");
  await expect(page.getByLabel("My side")).toHaveCount(0);
  await page.getByLabel("Language").selectOption("es");
  await expect(page.locator(".note")).toContainText("Encuentra");
  expect((await own(page)).map(({ did }) => did.mistake.played)).toEqual(["b1"]);
});

for (const [size, screen] of SCREENS)
  test.describe(size, () => {
    test("a file's games stay listed, and their reviews are kept @main", async ({ visitor }) => {
      const page = await visitor(screen);
      await reviewFirstGame(page);
      await press(page, "To the start");
      await expect(status(page)).toHaveText("1. To move: Ω (Black)");
      await expect(page.locator(".comment")).toHaveText("A sound start.");
      const place = await named(page, "Forward").boundingBox();
      await press(page, "Forward");
      await expect(status(page)).toHaveText("1… To move: Ñ (White)");
      expect(await named(page, "Forward").boundingBox()).toEqual(place);
      await sees(named(page, "Forward"));
      await checkAccess(page);

      const judged = [];
      page.on("request", (request) => request.url().endsWith("/v1/review") && judged.push(request));
      const summary = await page.getByRole("table").textContent();
      await page.reload();
      await expect(current(page)).toContainText("23-19");
      await expect(page.getByRole("table")).toHaveText(summary);
      await page.goBack();
      await expect(page.locator(".my-games li")).toHaveText([
        /Spring · 1-0/,
        /Å.*Autumn · 0-1/,
        /11-19/,
      ]);
      await checkAccess(page);
      await page.getByLabel("Find a player").fill("a autumn");
      await page.reload();
      await expect(page.locator(".my-games li")).toHaveCount(1);
      await page.goBack();
      await expect(page.locator(".my-games li")).toContainText("club.pdn3 games");
      await press(page, "Forget");
      await tap(page.getByRole("dialog").getByRole("button", { name: "Forget" }));
      await expect(page.locator(".my-games li")).toHaveCount(0);
      expect(judged).toEqual([]);
    });

    test("the better move is asked for, and each dot opens its own move", async ({ visitor }) => {
      const page = await visitor(screen);
      await reviewFirstGame(page);
      await expect(current(page)).toHaveText(/19-16\?/);
      await expect(page.locator(".note")).toContainText("Find the better move");
      await expect(page.locator(".tone-good")).toHaveCount(0);
      await touch(page, "19", "16");
      await expect(page.getByText("Try another move.")).toBeVisible();
      await checkAccess(page);
      await press(page, "Show the answer");
      await expect(page.locator(".note")).toContainText("Better:");
      await expect(named(page, "Previous mistake")).toBeDisabled();
      await press(page, "Next mistake");
      await expect(current(page)).toHaveText(/^(?!19-16).*\?$/);
      await press(page, "Previous mistake");
      await expect(page.locator(".note")).toContainText("Better:");

      const marked = await page
        .locator(".moves :is(.inaccuracy, .mistake, .blunder)")
        .allTextContents();
      await expect(page.locator(".graph circle")).toHaveCount(marked.length);
      for (const [at, move] of [...marked.entries()].reverse()) {
        await tap(page.locator(".graph circle").nth(at));
        await expect(current(page)).toHaveText(move);
      }
    });

    test("only the side that is claimed enters Practice", async ({ visitor }) => {
      const page = await visitor(screen);
      await reviewFirstGame(page);
      expect(await own(page)).toEqual([]);
      await page.getByLabel("My side").selectOption("0");
      await page.getByLabel("My side").selectOption("1");
      await expect.poll(async () => (await own(page))[0]?.did.mistake.position[0]).toBe("W");
      await page.reload();
      await expect(page.getByLabel("My side")).toHaveValue("1");
      expect(new Set((await own(page)).map(({ did }) => did.mistake.position[0]))).toEqual(
        new Set("W"),
      );
      await follow(page, "Practise the mistakes");
      await sees(status(page), "The game went 19-16");
    });

    test("a review of tavli names the dice", async ({ visitor }) => {
      const page = await visitor(screen);
      await page.goto("./#/review");
      await page.getByLabel("Or paste it").fill(MATCH);
      await press(page, "Review it");
      await expect(status(page)).toHaveText("1. To move: north (White), with 3–1");
      await touch(page, "8", "5", "6", "5");
      await expect(page.getByText("Solved.")).toBeVisible();
      await expect(page.locator(".note")).toContainText("Better: 8/5 6/5");
    });
  });

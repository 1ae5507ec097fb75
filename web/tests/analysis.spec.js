import {
  SCREENS,
  cell,
  checkAccess,
  choose,
  expect,
  follow,
  keep,
  makeMove,
  moves,
  named,
  notice,
  press,
  resign,
  saved,
  sees,
  setUp,
  sheet,
  tap,
  test,
  touch,
  type,
} from "./helpers.js";

const NESTED = `[Event "Club night"]
[White "Ñ"]
[Black "<b>Ω</b>"]
[Result "*"]
[GameType "21"]

{Before it all.} 1. 11-15! {The usual start.} 1... 23-19 ({Quieter is} 1... 22-18 2. 15x22 25x18
(2... 26x17?! {away from the centre} 3. 8-11 (3. 9-14)) 3. 8-11) 2. 8-11 *
`;
const SGF = "(;FF[4]GM[6](;W[31hefe]C[Best.](;B[65lrlq])(;B[21lnst]))(;W[31xwxu]BM[1]))";
const played = (moves, result) =>
  `[White "Ñ"]\n[Black "Ω"]\n[GameType "20"]\n[Result "${result}"]\n${moves} ${result}\n\n`;

const analyse = (page, game, position) =>
  page.goto(`./#/analysis?${new URLSearchParams({ game, position })}`);
const position = (page) => page.getByLabel("Position");
const listed = (page) => page.locator(".moves button");
const current = (page) => page.locator('.moves [aria-current="true"]');
const variations = (page) => page.locator(".variation");

async function openFile(page, name, text) {
  await press(page, "Open a study or a file");
  await choose(page, "File", name, text);
  await expect(sheet(page)).toHaveCount(0);
}

test("dice are played step by step in any order, or in one go @main", async ({ page }) => {
  await analyse(page, "portes", "W:W13x2,6x2:B13,1x2:D31");
  await touch(page, "13", "12");
  await expect(cell(page, "bar")).toHaveAccessibleName("Bar: black");
  await touch(page, "6", "3");
  await expect(position(page)).toHaveValue("B:W13,12,6,3:Bbar,1x2");
  await press(page, "Back");
  await expect(position(page)).toHaveValue(/D31$/);
  // The way from 13 to 9 is unclear, since one of the two routes hits.
  await cell(page, "13").click();
  await expect(cell(page, "9")).toHaveAccessibleName("9: empty");
  await touch(page, "6", "2");
  await expect(position(page)).toHaveValue("B:W13x2,6,2:B13,1x2");
});

test("a capture chain is entered square by square, and the link keeps it", async ({
  page,
  visitor,
}) => {
  await analyse(page, "english", "B:W14,22,32:B9");
  await touch(page, "9", "18");
  await expect(cell(page, "18")).toHaveAccessibleName("18: black");
  await cell(page, "25").click();
  await expect(moves(page)).toHaveText(["9x18x25"]);
  await sees(page.locator(".advised .lead"));
  await checkAccess(page);
  const other = await visitor();
  await other.goto(await page.getByLabel("Link to this analysis").inputValue());
  await expect(position(other)).toHaveValue("W:W32:B25");
});

test("the editor writes each family's positions", async ({ page }) => {
  const unchanged = [
    ["russian", "W:Wa1,Kc3:Bh8"],
    ["cube", "X../.../...|.../.../..O|.../.../..."],
    ["polar", "X......./......../......../......../...O...."],
    ["morris", "B:Wa1:B:H8-9"],
    ["fevga", "B:W24x14,20:B24x13,3x2"],
    ["plakoto", "W:W24x14,7p:B24x13,18x2"],
    ["chinese-checkers", "O:Xa1,b1,b2,c2,c3,d1,d2,d3,d4,e5:On1,n2,n3,n4,o1,o2,o3,p1,p2,q1:M1"],
  ];
  for (const [game, text] of unchanged) {
    await page.goto(`./#/editor?${new URLSearchParams({ game, position: text })}`);
    await press(page, "Erase");
    await tap(page.getByRole("button", { name: /^\S+: empty$/ }).first());
    await expect(page).toHaveURL(/sketch=/);
    await press(page, "Analyse");
    await expect(position(page), game).toHaveValue(text);
  }
  await page.goto("./#/editor?game=connect4&position=44");
  await press(page, "Analyse");
  await expect(position(page)).toHaveValue("44");

  await page.goto("./#/editor?game=english");
  await press(page, "Clear the board");
  await press(page, "Analyse");
  await sees(notice(page), "no pieces");
  await cell(page, "22").click();
  await press(page, "black king");
  await cell(page, "1").click();
  await checkAccess(page);
  await press(page, "Analyse");
  await expect(position(page)).toHaveValue("B:W22:BK1");

  await page.goto("./#/editor?game=escoba");
  const pick = (card) => tap(page.locator(`.card-keys [data-key="${card}"]`));
  for (const card of ["7o", "3c", "Re"]) await pick(card);
  await press(page, "Table");
  for (const card of ["4b", "4c"]) await pick(card);
  await press(page, "Analyse");
  await expect(page.locator(".note.advised").getByRole("img").first()).toHaveAccessibleName(
    "7 of oros",
  );
});

test("a sketch that a link has cut short says so", async ({ page }) => {
  for (const address of ['analysis?tree={"moves":[', 'editor?sketch={"mo']) {
    await page.goto(`./#/${address}`);
    await expect(page.getByRole("main")).toContainText("This link is not whole");
  }
});

for (const [size, screen] of SCREENS)
  test.describe(size, () => {
    test("variations are made, promoted and deleted, and all outlasts a reload", async ({
      visitor,
    }) => {
      const page = await visitor(screen);
      await keep(page, { engine: false });
      await page.goto("./#/analysis?game=english&moves=11-15,23-19,8-11");
      await press(page, "Back");
      await press(page, "Back");
      await expect(current(page)).toHaveText("11-15");
      await touch(page, "22", "18");
      await expect(variations(page)).toHaveText("22-18");
      await page.getByLabel("Comment").fill("<i>Even</i> & safe");
      await page.getByLabel("Mark").selectOption("!?");
      await press(page, "Flip");
      await page.reload();
      await expect(listed(page)).toHaveText(["11-15", "23-19", "22-18!?", "8-11"]);
      await expect(page.locator(".comment")).toHaveText("<i>Even</i> & safe");
      await checkAccess(page);

      await press(page, "Make it the main line");
      await expect(variations(page)).toHaveText("23-198-11");
      await follow(page, "Edit the position");
      await expect(named(page, "Clear the board")).toBeVisible();
      await page.goBack();
      await page.getByLabel("Language").selectOption("es");
      await expect(page.getByLabel("Comentario")).toHaveValue("<i>Even</i> & safe");
      await page.getByLabel("Idioma").selectOption("en");
      await tap(variations(page).getByRole("button").first());
      await expect(current(page)).toHaveText("23-19");

      const other = await visitor(screen);
      await other.goto(await page.getByLabel("Link to this analysis").inputValue());
      await expect(position(other)).toHaveValue(await position(page).inputValue());
      const heightOf = async (square) => (await cell(other, square).boundingBox()).y;
      expect(await heightOf("32")).toBeGreaterThan(await heightOf("1"));
      await other.close();

      await press(page, "Delete from here");
      await press(page, "Delete");
      await expect(listed(page)).toHaveText(["11-15", "22-18!?"]);
    });

    test("a file's variations and comments come back the same, by way of a study", async ({
      visitor,
    }) => {
      const page = await visitor(screen);
      await keep(page, { engine: false });
      await page.goto("./#/analysis");
      await openFile(page, "nested.pdn", NESTED);
      await expect(variations(page)).toHaveCount(3);
      await expect(page.getByText("Ñ – <b>Ω</b>")).toBeVisible();
      const shown = await page.locator(".moves").textContent();
      await press(page, "Save as a study");
      await page.getByLabel("The study's name").fill("Old fourteenth");
      await press(page, "Save");
      await expect(page.getByText("“Old fourteenth”")).toBeVisible();
      const written = await saved(page, "Save as PDN");
      const withoutSpaces = (text) => text.replace(/\s/g, "");
      expect(withoutSpaces(written)).toBe(withoutSpaces(NESTED));

      await type(page, "9-13");
      await page.reload();
      await expect(current(page)).toHaveText("9-13");
      await openFile(page, "again.pdn", written);
      await expect(page.locator(".moves")).toHaveText(shown);
      expect(await saved(page, "Save as PDN")).toBe(written);
      await press(page, "Open a study or a file");
      await checkAccess(page);
      await tap(sheet(page).getByRole("link", { name: "Old fourteenth" }));
      await expect(variations(page)).toHaveCount(4);

      await openFile(page, "two.sgf", SGF);
      await expect(listed(page)).toHaveText(["31: 8/5 6/5", "31: 24/23 24/21?", /^65/, /^21/]);
      expect(await saved(page, "Save as SGF")).toMatch(/C\[Best\.\][^]*BM\[1\]/);
    });

    test("the engine's lines deepen, can be stepped through, and can be hidden", async ({
      visitor,
    }) => {
      const page = await visitor(screen);
      await page.goto("./#/analysis?game=english&moves=11-15,24-19,15x24,28x19,12-16");
      await expect(page.locator(".chances")).toHaveText(/^Black: \d\d?%$/);
      expect(await page.locator(".chances progress").getAttribute("value")).toMatch(/^0\.[0-3]/);
      await press(page, "Back");
      await expect(page.locator(".lines li")).toHaveCount(3);
      const depth = async () => Number((await page.locator(".depth").textContent()).match(/\d+/));
      const first = await depth();
      await expect.poll(depth).toBeGreaterThan(first);
      await tap(page.locator(".lines .plain").nth(1));
      await tap(page.locator(".detour").getByRole("button", { name: "Forward" }));
      await expect(page.locator('.detour [aria-current="true"]')).toHaveCount(1);
      await expect(listed(page)).toHaveCount(5);
      await checkAccess(page);
      await page.getByLabel("Engine").uncheck();
      await page.reload();
      await expect(listed(page)).toHaveCount(5);
      await expect(page.locator(".lines li, .advised, .shape")).toHaveCount(0);
    });

    test("other dice make a variation", async ({ visitor }) => {
      const page = await visitor(screen);
      await page.goto("./#/analysis?game=portes&moves=WD31,8/5 6/5,D65,24/13&at=3");
      await press(page, "Change the dice");
      await press(page, "Die 4");
      await press(page, "Die 2");
      await expect(page.locator(".candidates tr").nth(1)).toContainText("8/4 6/4");
      await page.reload();
      await expect(position(page)).toHaveValue(/D42$/);
      await expect(listed(page)).toHaveText(["31: 8/5 6/5", "65: 24/13", "42:"]);
    });

    test("the editor counts, refuses, flips and keeps its position", async ({ visitor }) => {
      const page = await visitor(screen);
      await page.goto("./#/editor?game=english");
      await expect(named(page, "white")).toHaveText("12");
      await touch(page, "18");
      await sees(notice(page), "12");
      await expect(cell(page, "18")).toHaveAccessibleName("18: empty");
      await press(page, "Clear the board");
      await touch(page, "1");
      await sees(notice(page), "king");
      await touch(page, "22", "23");
      await press(page, "black king");
      await touch(page, "1");
      await expect(named(page, "white")).toHaveText("2");
      await press(page, "Flip");
      const place = await cell(page, "1").boundingBox();
      await page.reload();
      await page.getByLabel("Language").selectOption("el");
      await page.getByLabel("Γλώσσα").selectOption("en");
      await press(page, "Analyse");
      await expect(position(page)).toHaveValue("B:W22,23:BK1");
      await page.goBack();
      await expect(named(page, "black king")).toHaveText("1");
      expect((await cell(page, "1").boundingBox()).x).toBeCloseTo(place.x, 0);
    });

    test("the explorer counts imported games and one's own", async ({ visitor }) => {
      const page = await visitor(screen);
      const rows = page.locator(".explorer tr");
      await keep(page, { engine: false });
      await setUp(page, "international", ["me", "level:1"]);
      const own = await makeMove(page);
      await resign(page);
      await expect(page.locator(".status.over")).toBeVisible();
      await page.goto("./#/analysis?game=international");
      await tap(page.getByText("What was played here"));
      await expect(rows.nth(1).locator("> *")).toHaveText([own, "1", "0%", "0%", "100%"]);

      const file = [
        played("1. 32-28 19-23", "2-0"),
        played("1. 32-28 18-23", "1-1"),
        played("1. 32-28 18-23", "2-0"),
      ];
      await openFile(page, "three.pdn", file.join(""));
      await expect(page.getByText("3 games")).toBeVisible();
      await page.goBack();
      await tap(rows.getByRole("button", { name: "32-28" }));
      await expect(current(page)).toHaveText("32-28");
      await page.reload();
      await expect(rows.nth(1).locator("> *")).toHaveText(["18-23", "2", "50%", "50%", "0%"]);
      await checkAccess(page);
      await follow(page, "Ñ – Ω");
      await expect(current(page)).toHaveText("32-28");
      await expect(listed(page)).toHaveCount(2);
    });
  });

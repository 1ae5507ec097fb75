import {
  PHONE,
  cell,
  checkAccess,
  expect,
  moves,
  named,
  press,
  resign,
  setUp,
  status,
  switchOn,
  test,
} from "./helpers.js";

const START = "B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12";
const arrow = (from, to, tone) => ({ kind: "arrow", from, to, tone });
const ring = (from, tone) => ({ kind: "cell", from, tone });
const reason = (text, shapes, line) => ({ code: "test", text, facts: {}, shapes, line });
/** For the start of English draughts. The engine's own depend on how far it gets in its time. */
const REASONS = [
  reason("First.", [ring("15", "note")]),
  reason("Second.", [arrow("22", "18", "threat")], ["11-15", "22-18", "15x22"]),
  reason("Third.", [ring("11", "bad")]),
];

const shapes = (page, tone) => page.locator(`.shape.tone-${tone}`);
const detour = (page) => page.locator(".detour");
const current = (page) => detour(page).locator('[aria-current="true"]');
const forward = (page) => detour(page).getByRole("button", { name: "Forward" });

/** Gives every advice these reasons. */
const adviseWith = (page, reasons) =>
  page.route("**/v1/advise", async (route) => {
    // An analysis goes on asking, so the test may end in the middle of a request.
    const advice = await route
      .fetch()
      .then((reply) => reply.json())
      .catch(() => undefined);
    if (!advice) return;
    const asked = advice.why_not && { ...advice.why_not, verdict: "mistake", reasons };
    await route.fulfill({ json: { ...advice, reasons: asked ? [] : reasons, why_not: asked } });
  });

async function analyseStart(page) {
  await adviseWith(page, REASONS);
  await page.goto("./#/analysis?game=english");
  await expect(shapes(page, "note")).toHaveCount(1);
}

test("a reason is drawn while it is pointed at or pressed, and the rest wait behind “more” @server", async ({
  page,
}) => {
  await analyseStart(page);
  await expect(shapes(page, "good")).toHaveCount(1);
  await named(page, "Second.").hover();
  await expect(shapes(page, "threat")).toHaveCount(1);
  await expect(shapes(page, "note")).toHaveCount(0);
  await status(page).hover();
  await expect(shapes(page, "threat")).toHaveCount(0);
  await named(page, "First.").focus();
  await page.keyboard.press("Tab");
  await expect(shapes(page, "threat")).toHaveCount(1);

  await expect(named(page, "Third.")).toBeHidden();
  await press(page, "One more reason");
  await press(page, "Third.");
  await status(page).hover();
  await expect(shapes(page, "bad")).toHaveCount(1);
  await checkAccess(page);
  await press(page, "Third.");
  await expect(page.locator(".shape")).toHaveCount(1);
  await press(page, "Fewer reasons");
  await expect(named(page, "Third.")).toBeHidden();
});

test("on a phone a line is stepped through in view, and the game is as it was left @server", async ({
  visitor,
}) => {
  const page = await visitor(PHONE);
  await analyseStart(page);
  await page.getByLabel("Position").scrollIntoViewIfNeeded();
  await named(page, "Second.").tap();
  await expect(page.locator(".picture")).toBeInViewport({ ratio: 0.99 });
  await expect(shapes(page, "threat")).toHaveCount(1);

  await page.getByRole("button", { name: "Step through it" }).tap();
  await expect(detour(page)).toBeInViewport({ ratio: 0.99 });
  await expect(page.locator(".spot.live")).toHaveCount(0);
  await forward(page).dblclick();
  await expect(current(page)).toHaveText("22-18");
  await expect(cell(page, "18")).toHaveAccessibleName("18: white");
  await expect(page.locator(".shape")).toHaveCount(0);
  await page.keyboard.press("ArrowLeft");
  await expect(current(page)).toHaveText("11-15");
  await checkAccess(page);

  await press(page, "Back to the game");
  await expect(detour(page)).toBeHidden();
  await expect(cell(page, "11")).toHaveAccessibleName("11: black, playable");
  await expect(page.getByLabel("Position")).toHaveValue(START);
  await expect(moves(page)).toHaveCount(0);
});

test("a step that fails can be tried again, and one that comes late is dropped @server", async ({
  visitor,
}) => {
  const page = await visitor({}, /ERR_FAILED/);
  await analyseStart(page);
  await page.getByRole("button", { name: "Step through it" }).click();
  await page.route("**/v1/board", (route) => route.abort());
  await forward(page).click();
  await expect(page.getByRole("alert")).toContainText("cannot be reached");
  await page.unrouteAll();
  await forward(page).click();
  await expect(current(page)).toHaveText("11-15");

  const held = new Promise((hold) => page.route("**/v1/board", hold, { times: 1 }));
  await forward(page).click();
  const late = await held;
  await press(page, "Back to the game");
  await late.fulfill({ response: await late.fetch() });
  await expect(detour(page)).toBeHidden();
  await expect(cell(page, "11")).toHaveAccessibleName("11: black, playable");
});

test("the coach's reason is drawn only on the position that has passed @server", async ({
  page,
}) => {
  await adviseWith(page, REASONS);
  await setUp(page, "english", ["me", "level:1"]);
  await switchOn(page, "Coach my moves");
  for (const name of ["9", "13"]) await cell(page, name).click();
  await expect(moves(page)).toHaveCount(2);
  await named(page, "Second.").hover();
  await expect(page.locator(".shape")).toHaveCount(0);
  await press(page, "Second.");
  await expect(cell(page, "9")).toHaveAccessibleName("9: black");
  await expect(shapes(page, "threat")).toHaveCount(1);
  await expect(page.locator(".spot.live")).toHaveCount(0);
  await press(page, "Second.");
  await expect(cell(page, "9")).toHaveAccessibleName("9: empty");
  await expect(page.locator(".shape")).toHaveCount(0);

  // News from the table takes the board back from a line.
  await page.getByRole("button", { name: "Step through it" }).click();
  await forward(page).click();
  await expect(current(page)).toHaveText("11-15");
  await resign(page);
  await expect(detour(page)).toBeHidden();
  await expect(cell(page, "13")).toHaveAccessibleName("13: black");
});

test("the far side's shapes in tavli land on the points that it calls so @server", async ({
  page,
}) => {
  await adviseWith(page, [reason("First.", [ring("24", "note")])]);
  await page.goto("./#/analysis?game=portes&position=B:W6x15:B24,6x14:D21");
  await expect(shapes(page, "note")).toHaveCount(1);
  const drawn = await shapes(page, "note").boundingBox();
  const point = await page.getByRole("button", { name: /^24: black/ }).boundingBox();
  expect(Math.abs(drawn.x + drawn.width / 2 - point.x - point.width / 2)).toBeLessThan(2);
  expect(drawn.y + drawn.height / 2).toBeGreaterThan(point.y);
  expect(drawn.y + drawn.height / 2).toBeLessThan(point.y + point.height);
  await expect(page.locator(".candidates tr").nth(1)).toContainText(/[+-]\d\.\d+/);
});

test("moves are weighed in words and chances, and numbered as on a scoresheet", async ({
  page,
}) => {
  await page.goto("./#/analysis?game=english&moves=11-15,23-19,8-11");
  await expect(page.locator(".note")).toContainText("Your chances");
  await expect(page.locator(".candidates button").first()).toHaveText(/ \d+%$/);
  for (const [at, name] of [/^1\. ?11-15/, /^1… ?23-19/, /^2\. ?8-11/].entries())
    await expect(moves(page).nth(at).getByRole("button")).toHaveAccessibleName(name);
  await page.goto("./#/analysis?game=tictactoe&position=XX./OO./...");
  await expect(page.locator(".candidates button").first()).toHaveText(/wins$/);
});

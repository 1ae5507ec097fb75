// A league's page, from its file and live.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { PROGRAM } from "./built.js";
import { PHONE, checkAccess, expect, test } from "./helpers.js";

const LEAGUE = ["league", "roster.toml", "--out", "out", "--lang", "en"];
const ROSTER = `
game = "checkers:size=6"
games = 2
grace_ms = 200000
levels = [6]

[[players]]
name = "<b>north</b>"
player = "json:sh first.sh"

[[players]]
name = "south"
player = "json:sh -c 'echo out of range >&2'"
`;
// It waits for the file "go", and then plays the first move that it is offered.
const FIRST = `while read -r line; do
  until [ -e go ]; do sleep 0.1; done
  rest=\${line#*\\"move\\":\\"}
  echo "{\\"move\\": \\"\${rest%%\\"*}\\", \\"reason\\": \\"<i>first</i>\\"}"
done`;

function classroom() {
  const folder = mkdtempSync(join(tmpdir(), "league-"));
  writeFileSync(join(folder, "roster.toml"), ROSTER);
  writeFileSync(join(folder, "first.sh"), FIRST);
  return folder;
}

for (const [size, screen] of Object.entries({ desktop: {}, phone: PHONE })) {
  test(`on a ${size} a league's file replays its games and shows its faults @server`, async ({
    visitor,
  }) => {
    const cwd = classroom();
    writeFileSync(join(cwd, "go"), "");
    execFileSync(PROGRAM, LEAGUE, { cwd, stdio: "ignore" });
    const baseURL = pathToFileURL(join(cwd, "out/index.html")).href;
    const page = await visitor({ ...screen, baseURL });
    await page.goto(baseURL);
    await expect(page.locator(".standings tbody th")).toHaveText([
      "level:6",
      "<b>north</b>",
      "south",
    ]);
    await checkAccess(page);

    await page.getByRole("link", { name: "4 × crash" }).click();
    await expect(page.locator("pre")).toContainText("out of range");
    await page.goBack();
    await page.getByTitle("<b>north</b> – level:6").click();
    await page.locator(".games a").first().click();
    await page.getByRole("button", { name: "Next mistake" }).click();
    await expect(page.locator(".told")).toContainText("Better is");
    await expect(page.locator(".told q")).toHaveText("<i>first</i>");
    await checkAccess(page);

    const picture = () =>
      page
        .locator(".board svg > *")
        .evaluateAll((parts) => parts.map((part) => part.outerHTML).sort());
    const shown = await picture();
    await page.keyboard.press("ArrowRight");
    expect(await picture()).not.toEqual(shown);
    await page.getByRole("button", { name: "Previous move" }).click();
    await page.reload();
    expect(await picture()).toEqual(shown);
    await page.getByRole("button", { name: "End of the game" }).click();
    await expect(page.locator(".told")).toContainText("wins");
  });
}

test("a live league's page follows the games, and says when the league has gone @server", async ({
  visitor,
}) => {
  const cwd = classroom();
  const league = spawn(PROGRAM, [...LEAGUE, "--serve", "--port", "0", "--json"], { cwd });
  try {
    const { url } = JSON.parse(await once(league.stdout, "data"));
    const page = await visitor({ baseURL: url }, /ERR_CONNECTION/);
    await page.goto(url);
    await expect(page.getByText(/Games played: \d of 6/)).toBeVisible();
    writeFileSync(join(cwd, "go"), "");
    await expect(page.getByText("All 6 games are played.")).toBeVisible();
    await page.locator(".standings").getByRole("link", { name: "level:6" }).click();
    await expect(page.locator(".games li")).toHaveCount(4);
    league.kill();
    await expect(page.getByRole("status")).toContainText("not answering");
  } finally {
    league.kill();
  }
});

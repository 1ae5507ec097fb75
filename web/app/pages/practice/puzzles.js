// Puzzles near the reader's rating. The address names the one on show.

import { ask, gameInfo, randomSeed } from "../../api.js";
import { field, fill, h, keepAddress, link, select } from "../../dom.js";
import { t } from "../../i18n.js";
import { gameField } from "../../parts/choices.js";
import { hasTried, report } from "../../profile.js";
import { Desk, ratedProblem } from "./desk.js";

/** What each choice adds to the reader's rating. @type {Record<string, number>} */
const DIFFICULTIES = { easier: -300, even: 0, harder: 300 };
/** How many are drawn in search of one that has not been tried. Each may be further from the rating. */
const DRAWS = 6;
const WIDENING = 60;
/** The longest wait, in a game that has no bank. */
const HUNT_MS = 10_000;

/** @type {Page} */
export async function puzzles(query, signal) {
  const game = query.get("game") ?? "english";
  const { name } = gameInfo(game);
  const theme = query.get("theme") ?? undefined;
  const difficulty = query.get("difficulty") ?? undefined;
  const chosen = { game, theme, difficulty };
  const standing = h("p", { class: "quiet" });
  const themes = h("div");
  /** @type {Desk} */
  const desk = new Desk(goOn, signal);

  /** Back leads to the puzzle before. */
  function goOn() {
    history.pushState(null, "", location.hash);
    return desk.set(drawFresh);
  }

  /** A newcomer starts with the easiest. */
  async function ownRating() {
    const own = (await report(signal)).games.find((played) => played.game === name)?.puzzles;
    if (own?.count) standing.textContent = t("own-puzzle-rating", { rating: own.rating });
    return own?.rating ?? 0;
  }

  /** @param {number} seed @param {number} rating @param {AbortSignal} signal */
  async function draw(seed, rating, signal) {
    const puzzle = await ask("puzzle", { game, theme, seed, rating, time_ms: HUNT_MS }, signal);
    keepAddress(link("practice", { ...chosen, seed: `${seed}`, rating: `${rating}` }), signal);
    return puzzle;
  }

  /** @param {AbortSignal} signal */
  async function drawFresh(signal) {
    const wanted = (await ownRating()) + (DIFFICULTIES[difficulty ?? ""] ?? 0);
    for (let drawn = 0; ; drawn++) {
      const rating = Math.max(wanted, 0) + WIDENING * drawn;
      const puzzle = await draw(randomSeed(), rating, signal);
      if (!hasTried(puzzle.key) || drawn === DRAWS) return ratedProblem(game, puzzle);
    }
  }

  /** @param {AbortSignal} signal */
  async function drawNamed(signal) {
    await ownRating();
    const [seed, rating] = ["seed", "rating"].map((part) => Number(query.get(part)));
    return ratedProblem(game, await draw(seed, rating, signal));
  }

  const open = (/** @type {Record<string, string | undefined>} */ changes) =>
    (location.hash = link("practice", { ...chosen, ...changes }));

  /** Only a bank is sure to have a puzzle of each theme. */
  async function showThemes() {
    const { game: banked, lessons } = await ask("course", { game }, signal);
    const choices = [["", t("any-theme")], ...lessons.map(({ theme, title }) => [theme, title])];
    const picker = select(choices, theme ?? "", (theme) => open({ theme }));
    fill(themes, banked === game && field(t("theme"), picker));
  }

  desk.scored = () => void ownRating().catch(() => {});
  desk.set(query.has("seed") ? drawNamed : drawFresh).then(() => showThemes().catch(() => {}));
  const difficulties = Object.keys(DIFFICULTIES).map((key) => [key, t(`difficulty-${key}`)]);
  const fields = h(
    "div",
    { class: "fields" },
    gameField(game, (game) => open({ game, theme: undefined })),
    field(
      t("difficulty"),
      select(difficulties, difficulty ?? "even", (difficulty) => open({ difficulty })),
    ),
  );
  return desk.element("puzzles", game, { below: [standing, fields, themes] });
}

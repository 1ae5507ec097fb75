// How each side played, in a reviewed game and in a whole match of backgammon.

import { h } from "../dom.js";
import { number, signed, t } from "../i18n.js";

/** @typedef {{ decisions: number, loss: number }} Losses */
/** @typedef {{ overall: Losses, checkers: Losses, cube: Losses, luck: number }} Rating */

/** The error rate is in thousandths of a point, and the performance rating is half of it. */
const ERROR_RATE = 1000;
const PERFORMANCE = 500;

/** @param {string} title @param {(string | number)[]} figures */
const row = (title, figures) =>
  h("tr", {}, h("th", { scope: "row" }, title), ...figures.map((figure) => h("td", {}, figure)));

/** @param {GameReviewed} reviewed @param {...Child} rows */
const table = ({ summary: { sides } }, ...rows) =>
  h(
    "table",
    {},
    h(
      "tr",
      {},
      h("td"),
      ...sides.map(({ name, player }) => h("th", { scope: "col", class: "typed" }, player || name)),
    ),
    ...rows,
  );

/** @param {Rating[][]} bySide Each side's ratings in some games. */
function ratingRows(bySide) {
  const total = (/** @type {number[]} */ figures) => figures.reduce((sum, one) => sum + one, 0);
  const rates = (/** @type {"overall" | "checkers" | "cube"} */ kind, /** @type {number} */ unit) =>
    bySide.map((ratings) => {
      const decisions = total(ratings.map((rating) => rating[kind].decisions));
      const loss = total(ratings.map((rating) => rating[kind].loss));
      const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
      return decisions ? number((unit * loss) / decisions, digits) : "–";
    });
  const luck = bySide.map((ratings) => signed(total(ratings.map((rating) => rating.luck))));
  return [
    row(t("performance"), rates("overall", PERFORMANCE)),
    row(t("performance-checkers"), rates("checkers", PERFORMANCE)),
    row(t("performance-cube"), rates("cube", PERFORMANCE)),
    row(t("error-rate"), rates("overall", ERROR_RATE)),
    row(t("own-luck"), luck),
  ];
}

/** @param {GameReviewed[]} games */
const ratingsBySide = (games) =>
  [0, 1].map((seat) => games.flatMap(({ summary }) => summary.sides[seat].rating ?? []));

/** @param {GameReviewed} reviewed */
export function gameSummary(reviewed) {
  const { sides } = reviewed.summary;
  const accuracies = sides.map(({ accuracy }) =>
    accuracy === null ? "–" : `${Math.round(accuracy)}%`,
  );
  const counts = /** @type {const} */ (["inaccuracies", "mistakes", "blunders"]).map((kind) =>
    row(
      t(kind),
      sides.map((side) => side[kind]),
    ),
  );
  if (sides[0].rating) return table(reviewed, ...ratingRows(ratingsBySide([reviewed])), ...counts);
  const luck = sides.map((side) => signed(side.luck ?? 0));
  return table(
    reviewed,
    row(t("accuracy"), accuracies),
    ...counts,
    sides[0].luck !== undefined && row(t("luck"), luck),
  );
}

/** @param {GameReviewed[]} games */
export const matchSummary = (games) =>
  h(
    "section",
    { class: "stack" },
    h("h2", {}, t("whole-match")),
    table(games[0], ...ratingRows(ratingsBySide(games))),
  );

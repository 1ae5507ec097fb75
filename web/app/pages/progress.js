// How the reader is getting on in each game, and what to do next.

import { ask } from "../api.js";
import { button, download, field, fill, h, link, notify, s } from "../dom.js";
import { number, t, when } from "../i18n.js";
import { titleOf } from "../parts/headings.js";
import { addEntries, entries, profileText, report } from "../profile.js";
import { ME, openTable } from "../seating.js";
import { save } from "../store.js";
import { once } from "../taps.js";

/** @typedef {Schemas["GameProgress"]} Played */

const SHOWN_IDEAS = 4;
const SHOWN_REVIEWS = 40;
const CHART = { width: 360, height: 110, left: 34, margin: 9 };
const GRID = [0, 50, 100];

/** @param {Played["accuracy"]} all */
function accuracyChart(all) {
  const { width, height, left, margin } = CHART;
  const games = all.slice(-SHOWN_REVIEWS);
  const x = (/** @type {number} */ at) => left + ((width - left) * (at + 0.5)) / games.length;
  const y = (/** @type {number} */ accuracy) =>
    height - margin - ((height - 2 * margin) * accuracy) / 100;
  const figures = games.map(({ accuracy }) => `${Math.round(accuracy)}%`);
  const points = games.map(({ accuracy }, at) => `${x(at)},${y(accuracy)}`);
  const rules = GRID.flatMap((level) => [
    s("path", { class: "level", d: `M${left} ${y(level)}H${width}` }),
    s("text", { x: left / 2, y: y(level) }, `${level}%`),
  ]);
  const dots = games.map(({ time, accuracy }, at) =>
    s("circle", { cx: x(at), cy: y(accuracy), r: 3.5 }, s("title", {}, when(time))),
  );
  const label = `${t("accuracy")}: ${figures.join(", ")}`;
  return [
    h("h3", {}, t("accuracy-latest", { accuracy: figures[figures.length - 1] })),
    s(
      "svg",
      { class: "graph trend", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label },
      ...rules,
      s("polyline", { class: "course", points: points.join(" ") }),
      ...dots,
    ),
  ];
}

/** @param {string} title @param {Schemas["Rated"]} rated */
const rating = (title, { rating, deviation, score, count }) =>
  count > 0 &&
  h(
    "p",
    { class: "rating" },
    h("span", { class: "quiet" }, title),
    h("span", {}, h("b", {}, rating), ` ± ${2 * deviation}`),
    h("span", { class: "quiet" }, t("scored", { score: number(score), count })),
  );

/** @param {Played} played @param {AbortSignal} signal */
function card({ game, play, puzzles, next_level: level, accuracy, missed }, signal) {
  const start = async () => {
    const opponent = `level:${level}`;
    save("opponent", opponent);
    const id = await openTable({ game, seats: [ME, opponent] });
    if (!signal.aborted) location.hash = link("table", { id });
  };
  const idea = (/** @type {Played["missed"][0]} */ { theme, title, count, puzzles_in: bank }) => {
    const href = link("practice", { game: bank ?? game, theme });
    return h("li", {}, h("a", { href }, title), ` × ${count}`);
  };
  return h(
    "section",
    { class: "panel" },
    h("h2", {}, titleOf(game)),
    h(
      "div",
      { class: "fields" },
      rating(t("rating-play"), play),
      rating(t("rating-puzzles"), puzzles),
    ),
    ...(accuracy.length ? accuracyChart(accuracy) : []),
    missed.length > 0 && h("h3", {}, t("most-missed")),
    missed.length > 0 && h("ul", {}, ...missed.slice(0, SHOWN_IDEAS).map(idea)),
    h(
      "div",
      { class: "row" },
      button(t("play-level", { level }), once(start), { class: "primary" }),
      h("a", { class: "button", href: link("practice", { game }) }, t("practice-puzzles")),
    ),
  );
}

/** @type {Page} */
export async function progress(_, signal) {
  const summary = h("div", { class: "stack" });
  const cards = h("div", { class: "stack" });

  async function show() {
    const { games, mistakes } = await report(signal);
    const due = mistakes.filter((mistake) => mistake.due <= Date.now()).length;
    const schedule = t("mistakes-due", { due, count: mistakes.length });
    fill(
      summary,
      h("p", { class: "quiet" }, t(games.length ? "progress-help" : "progress-none")),
      mistakes.length > 0 && h("a", { href: link("practice", { own: "1" }) }, schedule),
    );
    fill(cards, ...games.map((played) => card(played, signal)));
  }

  /** @param {File} file */
  async function add(file) {
    const text = await new Response(file).text();
    if (!text.includes('"tablero-progress"'))
      throw new Error(t("progress-foreign", { file: file.name }));
    await ask("progress", { text }, signal);
    const before = entries().length;
    addEntries(JSON.parse(text).entries);
    notify(t("progress-imported", { count: entries().length - before }));
    await show();
  }

  /** @param {{ target: HTMLInputElement }} event */
  const choose = ({ target }) =>
    target.files?.[0] && add(target.files[0]).finally(() => (target.value = ""));
  const write = () => download("tablero-progress.json", profileText());
  await show();
  return h(
    "div",
    { class: "narrow stack" },
    h("section", { class: "panel" }, h("h1", {}, t("menu-progress")), summary),
    cards,
    h(
      "section",
      { class: "panel" },
      h("p", { class: "quiet" }, t("progress-file")),
      button(t("progress-export"), once(write)),
      field(t("progress-import"), h("input", { type: "file", accept: ".json", onchange: choose })),
    ),
  );
}

// The tables that this browser has sat at.

import { games } from "../api.js";
import { button, h, link } from "../dom.js";
import { lang, t } from "../i18n.js";
import { load, save } from "../store.js";

/** @type {Page} */
export async function myGames() {
  const titles = new Map((await games()).map(({ name, title }) => [name, title]));
  const entry = (/** @type {[string, Seated]} */ [id, { game, time, outcome }]) => {
    const forget = () => {
      save(
        "tables",
        Object.fromEntries(Object.entries(load("tables")).filter(([other]) => other !== id)),
      );
      row.remove();
    };
    const when = new Date(time).toLocaleString(lang(), { dateStyle: "medium", timeStyle: "short" });
    const title = h(
      "a",
      { href: link("table", { id }) },
      h("b", {}, titles.get(game.split(":")[0]) ?? game),
      h("span", { class: "quiet" }, `${when} · ${outcome ?? t("in-play")}`),
    );
    // A game in play cannot be forgotten, since its token would go with it.
    const row = h(
      "li",
      { class: "row" },
      title,
      ...(outcome
        ? [
            h("a", { class: "button", href: link("review", { table: id }) }, t("menu-review")),
            button(t("forget"), forget),
          ]
        : []),
    );
    return row;
  };
  const tables = Object.entries(load("tables")).sort(([, a], [, b]) => b.time - a.time);
  return h(
    "section",
    { class: "narrow panel" },
    h("h1", {}, t("menu-games")),
    h("p", { class: "quiet" }, t(tables.length ? "games-help" : "no-games")),
    h("ul", { class: "my-games" }, ...tables.map(entry)),
  );
}

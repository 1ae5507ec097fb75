// The tables that this browser has sat at.

import { button, fill, h, link } from "../dom.js";
import { NOT_FOUND, isRefusal } from "../failure.js";
import { device, request } from "../host.js";
import { t, when } from "../i18n.js";
import { forgetFile } from "../library/files.js";
import { fileOfTable } from "../library/tables.js";
import { backupPanel } from "../parts/backup.js";
import { titleOf } from "../parts/headings.js";
import { confirmed } from "../parts/sheet.js";
import { keepRematch } from "../seating.js";
import { load, save } from "../store.js";
import { once } from "../taps.js";
import { noteForMyGames, opponents } from "./table/company.js";

/** A finished table is asked about its rematch for this long. */
const REMATCH_MS = 7 * 24 * 60 * 60 * 1000;

/** @param {string} id @param {AbortSignal} signal */
async function forget(id, signal) {
  if (!(await confirmed({ title: t("forget-ask"), signal, yes: t("forget") }))) return;
  await device?.forget(id);
  const others = Object.entries(load("tables")).filter(([other]) => other !== id);
  save("tables", Object.fromEntries(others));
  await forgetFile(fileOfTable(id));
}

/** @param {string} id @param {Seated} seated @param {boolean} isMissing @param {() => unknown} forgotten */
function entry(id, { game, time, outcome, against }, isMissing, forgotten) {
  const standing = isMissing ? t("table-missing") : (outcome ?? t("in-play"));
  // A game in play cannot be forgotten, since its token would go with it.
  const mayForget = outcome || isMissing;
  return h(
    "li",
    { class: "row" },
    h(
      "a",
      { href: link("table", { id }), "data-key": id },
      h("b", {}, titleOf(game)),
      against && h("span", {}, t("against", { names: opponents(against) })),
      h("span", { class: "quiet" }, `${when(time)} · ${standing}`),
    ),
    outcome &&
      !isMissing &&
      h("a", { class: "button", href: link("review", { table: id }) }, t("menu-review")),
    mayForget && button(t("forget"), once(forgotten), { "data-key": `forget ${id}` }),
  );
}

const newestFirst = () =>
  Object.entries(load("tables")).sort(([, one], [, other]) => other.time - one.time);

/** @param {Seated} seated */
const mayHaveChanged = ({ outcome, against, rematch, time }) =>
  !outcome || !against || (!rematch && Date.now() - time < REMATCH_MS);

/** @type {Page} */
export async function myGames(_, signal) {
  const help = h("p", { class: "quiet" });
  const list = h("ul", { class: "my-games" });
  const asked = new Set();
  const missing = new Set();

  function show() {
    const tables = newestFirst();
    help.textContent = t(tables.length ? "games-help" : "no-games");
    fill(
      list,
      ...tables.map(([id, seated]) =>
        entry(id, seated, missing.has(id), () => forget(id, signal).then(show)),
      ),
    );
  }

  /** Asks how each table now stands, which may bring a rematch into the list. */
  async function refresh() {
    show();
    for (;;) {
      const due = newestFirst().find(([id, seated]) => !asked.has(id) && mayHaveChanged(seated));
      if (!due) return;
      const [id, { token }] = due;
      const before = JSON.stringify(load("tables"));
      asked.add(id);
      try {
        const view = await request(`tables/${id}?board=true&latest=0`, { token, signal });
        noteForMyGames(view);
        keepRematch(view);
      } catch (error) {
        if (!isRefusal(error, NOT_FOUND)) return void (help.textContent = t("games-stale"));
        missing.add(id);
      }
      if (missing.has(id) || JSON.stringify(load("tables")) !== before) show();
    }
  }

  refresh();
  return h(
    "section",
    { class: "narrow panel" },
    h("h1", {}, t("menu-games")),
    help,
    list,
    backupPanel(refresh),
    device?.offlinePanel(),
  );
}

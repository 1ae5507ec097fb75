// Reviews: of a table, or of the games of a file that is kept in the library.

import { button, fill, h, link } from "../../dom.js";
import { t } from "../../i18n.js";
import { keptFile } from "../../library/files.js";
import { keepTable } from "../../library/tables.js";
import { reviewOf } from "./judging.js";
import { fileList, gameList } from "./lists.js";
import { Viewer } from "./viewer.js";

/** Says how far the judging has come, and then shows the game. @param {KeptFile} file @param {number} place @param {URLSearchParams} query @param {AbortSignal} signal */
function judgedPage(file, place, query, signal) {
  const status = h("div", { class: "stack" });
  const page = h(
    "div",
    {},
    h("section", { class: "narrow panel" }, h("h1", {}, t("menu-review")), status),
  );
  const { count, isMatch } = file;
  const places = isMatch ? [...Array(count).keys()] : [place];

  async function show() {
    const reviews = [];
    try {
      for (const each of places) {
        const number = each + 1;
        const text = places.length > 1 ? t("reviewing-game", { number, count }) : t("reviewing");
        fill(status, h("p", { class: "busy", role: "status" }, text));
        reviews.push(await reviewOf(file, each, signal));
      }
      const review = reviews[places.indexOf(place)];
      if (!review.decisions.length) throw new Error(t("no-moves"));
      const viewer = new Viewer(review, reviews, signal);
      await viewer.open(query);
      fill(page, viewer.element());
    } catch (error) {
      if (signal.aborted || !(error instanceof Error)) return;
      const again = button(t("try-again"), show, { class: "primary" });
      const others = h("a", { href: link("review") }, t("other-games"));
      fill(status, h("p", { role: "alert" }, error.message), again, others);
    }
  }

  show();
  return page;
}

/** @type {Page} */
export async function review(query, signal) {
  const table = query.get("table");
  const id = query.get("file");
  if (!table && !id) return fileList(signal);
  const file = table ? await keepTable(table, signal) : await keptFile(id ?? "");
  const isListed = file && file.count > 1 && !file.isMatch;
  if (isListed && !query.has("number")) return gameList(file, query, signal);
  const number = Number(query.get("number") ?? 1);
  if (!file || !Number.isInteger(number) || number < 1 || number > file.count)
    throw new Error(t("not-kept"));
  return judgedPage(file, number - 1, query, signal);
}

// The files that are kept, and the games of one.

import { button, field, fill, h, keepAddress, link } from "../../dom.js";
import { t, when } from "../../i18n.js";
import { forgetFile, headings, keptFiles } from "../../library/files.js";
import { gameLink } from "../../parts/headings.js";
import { confirmed } from "../../parts/sheet.js";
import { uploadForm } from "../../parts/upload.js";
import { once } from "../../taps.js";

const LISTED_GAMES = 200;

const nameOf = (/** @type {KeptFile} */ { name }) => name || t("pasted");

/** @param {AbortSignal} signal */
export async function fileList(signal) {
  const item = (/** @type {KeptFile} */ file) => {
    const { id, count, time } = file;
    const forget = async () => {
      const title = t("forget-named", { name: nameOf(file) });
      if (!(await confirmed({ title, signal, yes: t("forget") }))) return;
      await forgetFile(id);
      row.remove();
    };
    /** @type {HTMLElement} */
    const row = h(
      "li",
      { class: "row" },
      h(
        "a",
        { href: link("review", { file: id }) },
        h("b", {}, nameOf(file)),
        h("span", { class: "quiet" }, `${t("games-count", { count })} · ${when(time)}`),
      ),
      button(t("forget"), once(forget), { "data-key": `forget ${id}` }),
    );
    return row;
  };
  const files = (await keptFiles()).filter(({ table }) => !table);
  const upload = uploadForm(t("review-it"), signal, async (_, keep) => {
    const { id } = await keep();
    if (!signal.aborted) location.hash = link("review", { file: id });
  });
  return h(
    "section",
    { class: "narrow panel" },
    h("h1", {}, t("menu-review")),
    upload,
    files.length > 0 && h("h2", {}, t("kept-files")),
    h("ul", { class: "my-games" }, ...files.map(item)),
  );
}

/** Without capitals or accents. @param {string} text */
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** @param {KeptFile} file @param {URLSearchParams} query @param {AbortSignal} signal */
export async function gameList(file, query, signal) {
  const games = (await headings(file.id)).map((heading, place) => ({
    heading,
    number: String(place + 1),
    words: folded([...heading.players, ...heading.event, heading.result].join(" ")),
  }));
  const list = h("ol", { class: "my-games" });
  const tally = h("p", { class: "quiet", role: "status" });
  const search = h("input", { type: "search", value: query.get("find"), oninput: show });

  /** @param {(typeof games)[0]} game */
  function item({ heading, number }) {
    const named = { file: file.id, number };
    const place = h("span", { class: "quiet place" }, number);
    if (heading.error) {
      const cause = [heading.players.join(" – "), heading.error].filter(Boolean).join(": ");
      return h("li", { class: "row" }, h("p", { class: "quiet" }, cause), place);
    }
    const analyse = link("analysis", { ...named, at: "0" });
    return h(
      "li",
      { class: "row" },
      gameLink(heading, link("review", named)),
      place,
      h("a", { class: "button", href: analyse }, t("analyse")),
    );
  }

  function show() {
    const wanted = folded(search.value).split(" ");
    const found = games.filter(({ words }) => wanted.every((word) => words.includes(word)));
    const count = found.length;
    const isCut = count > LISTED_GAMES;
    tally.textContent = isCut
      ? t("games-first", { shown: LISTED_GAMES, count })
      : t("games-count", { count });
    fill(list, ...found.slice(0, LISTED_GAMES).map(item));
    keepAddress(link("review", { file: file.id, find: search.value }), signal);
  }

  show();
  return h(
    "section",
    { class: "narrow panel" },
    h("h1", { class: "typed" }, nameOf(file)),
    field(t("find-game"), search),
    tally,
    list,
  );
}

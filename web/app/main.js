// The frame of every page, and the way from an address to its page.

import { button, fill, h, link, notify, select } from "./dom.js";
import { LANGUAGES, lang, t } from "./i18n.js";
import { analysis } from "./pages/analysis.js";
import { companion } from "./pages/companion.js";
import { editor } from "./pages/editor.js";
import { gallery } from "./pages/gallery.js";
import { myGames } from "./pages/my-games.js";
import { practice } from "./pages/practice.js";
import { review } from "./pages/review.js";
import { setup } from "./pages/setup.js";
import { table } from "./pages/table.js";
import { tree } from "./pages/tree.js";
import { load, save } from "./store.js";

/** @type {Map<string, Page>} */
const PAGES = new Map(
  Object.entries({
    "": gallery,
    setup,
    table,
    analysis,
    editor,
    review,
    practice,
    tree,
    companion,
    games: myGames,
  }),
);
const MENU = /** @type {const} */ ([
  "",
  "companion",
  "analysis",
  "review",
  "practice",
  "tree",
  "games",
]);

const [header, main] = document.body.children;
let visit = new AbortController();

/** @param {string} current */
function drawHeader(current) {
  const isDark = load("theme")
    ? load("theme") === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  document.documentElement.dataset.theme = isDark ? "dark" : "light";
  document.documentElement.lang = lang();
  const entries = MENU.map((page) =>
    h(
      "a",
      { href: link(page), "aria-current": page === current ? "page" : null },
      t(page ? `menu-${page}` : "menu-play"),
    ),
  );
  const speak = (/** @type {string} */ code) => {
    save("lang", code);
    return route();
  };
  const switchTheme = () => {
    save("theme", isDark ? "light" : "dark");
    drawHeader(current);
  };
  fill(
    header,
    h(
      "a",
      { class: "brand", href: link("") },
      h("img", { src: "/app/icon.svg", alt: "", width: 26, height: 26 }),
      "Tablero",
    ),
    h("nav", { "aria-label": t("menu") }, ...entries),
    select(LANGUAGES, lang(), speak, { "aria-label": t("language"), "data-key": "language" }),
    button("◐", switchTheme, { "aria-label": t("dark"), title: t("dark"), "aria-pressed": isDark }),
  );
}

/** @param {Event} [event] */
async function route(event) {
  const [path, query] = location.hash.replace(/^#\/?/, "").split("?");
  visit.abort();
  const { signal } = (visit = new AbortController());
  drawHeader(path);
  notify("");
  const failed = (/** @type {Error} */ error) =>
    h(
      "section",
      { class: "narrow" },
      h("h1", {}, t("cannot-open")),
      h("p", {}, error.message),
      h("a", { href: link("") }, t("menu-play")),
    );
  const page = await (PAGES.get(path) ?? gallery)(new URLSearchParams(query), signal).catch(failed);
  if (signal.aborted) return;
  main.replaceChildren(page);
  document.title = `${page.querySelector("h1")?.textContent} · Tablero`;
  if (event && main instanceof HTMLElement) {
    main.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
}

addEventListener("hashchange", route);
route();

// The frame of every page, and the way from an address to its page.

import { button, fill, h, link, notify, select, showWait } from "./dom.js";
import { device } from "./host.js";
import { LANGUAGES, lang, t } from "./i18n.js";
import { analysis } from "./pages/analysis/index.js";
import { companion } from "./pages/companion/index.js";
import { editor } from "./pages/editor.js";
import { gallery } from "./pages/gallery.js";
import { myGames } from "./pages/my-games.js";
import { practice } from "./pages/practice/index.js";
import { progress } from "./pages/progress.js";
import { review } from "./pages/review/index.js";
import { setup } from "./pages/setup.js";
import { table } from "./pages/table/index.js";
import { tree } from "./pages/tree/index.js";
import { load, save, store } from "./store.js";
import { guardTaps } from "./taps.js";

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
    progress,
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
  "progress",
  "tree",
  "games",
]);

/** A page that takes longer than this to open says so. */
const SLOW_MS = 400;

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
      h("img", { src: "app/icon.svg", alt: "", width: 26, height: 26 }),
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
  document.body.classList.remove("menu-open");
  document.documentElement.classList.remove("printed-faces");
  const slow = setTimeout(() => signal.aborted || showWait(route, t("loading")), SLOW_MS);
  const failed = (/** @type {Error} */ error) =>
    h(
      "section",
      { class: "narrow panel" },
      h("h1", {}, t("cannot-open")),
      h("p", {}, error.message),
      button(t("try-again"), () => route(), { class: "primary" }),
      h("a", { href: link("") }, t("menu-play")),
    );
  const page = await (PAGES.get(path) ?? gallery)(new URLSearchParams(query), signal).catch(failed);
  clearTimeout(slow);
  if (signal.aborted) return;
  showWait(route);
  main.replaceChildren(page);
  const entry = header.querySelector("[aria-current]");
  entry?.parentElement?.scrollBy(entry.getBoundingClientRect().x - innerWidth / 2, 0);
  document.title = `${page.querySelector("h1")?.textContent} · Tablero`;
  if (event && main instanceof HTMLElement) {
    main.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
}

guardTaps();
store.addEventListener("full", () => notify(t("store-full")));
addEventListener("hashchange", route);
addEventListener("reopen", () => route());
await route();
device?.install();

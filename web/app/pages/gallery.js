// Every game. One click starts it against the computer.

import { ask, games, openTable, shelves } from "../api.js";
import { thumbnail } from "../board/draw.js";
import { h, link, reporting } from "../dom.js";
import { known, t } from "../i18n.js";
import { levelField } from "../parts/choices.js";
import { load } from "../store.js";

/** @type {Map<string, Scene>} */
const samples = new Map();

/** A scene worth looking at: the start, or a few moves where that is empty. @param {string} game @param {AbortSignal} signal */
async function sample(game, signal) {
  const { scene } = await ask("board", { game, chance: "draw", seed: 5 }, signal);
  if (scene.cells.some(({ pieces }) => pieces.length)) return scene;
  return (
    await ask("board", { game, position: (await ask("rules", { game }, signal)).position }, signal)
  ).scene;
}

/** @param {GameInfo} info @param {AbortSignal} signal */
function tile({ name: game, title, description }, signal) {
  const picture = h("span", { class: "thumbnail" });
  reporting(async () => {
    const scene = samples.get(game) ?? (await sample(game, signal));
    samples.set(game, scene);
    picture.append(thumbnail(scene));
  })();
  const start = async () => {
    location.hash = link("table", {
      id: await openTable({ game, seats: ["me", load("opponent")] }),
    });
  };
  return h(
    "li",
    { class: "tile" },
    h(
      "button",
      { type: "button", "data-game": game, onclick: start },
      picture,
      h("b", {}, title),
      h("span", { class: "quiet" }, description),
    ),
    h(
      "a",
      { href: link("setup", { game }), "aria-label": `${t("more-ways")}: ${title}` },
      t("more-ways"),
    ),
  );
}

/** @type {Page} */
export async function gallery(_, signal) {
  const section = (/** @type {GameInfo[]} */ shelf) => {
    const tiles = shelf.map((info) => tile(info, signal));
    const families = [...new Set(shelf.map(({ family }) => family))];
    return h(
      "section",
      {},
      h("h2", {}, families.map((family) => known(`family-${family}`, family)).join(" · ")),
      h("ul", { class: "tiles" }, ...tiles),
    );
  };
  return h(
    "div",
    {},
    h(
      "div",
      { class: "welcome" },
      h("div", {}, h("h1", {}, t("choose-game")), h("p", { class: "quiet" }, t("welcome"))),
      levelField("opponent"),
    ),
    ...shelves(await games()).map(section),
  );
}

// Minimax and alpha-beta, for students. The address holds the tree and the reader's place in it.

import { ask, gameInfo, randomSeed } from "../../api.js";
import { button, field, fill, form, h, keepAddress, latest, link, select } from "../../dom.js";
import { number, t } from "../../i18n.js";
import { gameField } from "../../parts/choices.js";
import { exercise } from "./exercise.js";
import { layOut } from "./layout.js";
import { walk } from "./walk.js";

const LEAVES = "[[[3,5],[6,9]],[[1,2],[0,-1]],[[7,4],[8,2]]]";
const POSITION = "XO./.X./.O.";
const MAX_NODES = 400;
const SEARCH_MS = 5000;
/** The branches at each level of a tree that is made up. */
const RANDOM_SHAPE = [3, 2, 2];

/** @param {number[]} shape @returns {unknown} */
const randomLeaves = ([branches, ...below]) =>
  branches ? Array.from({ length: branches }, () => randomLeaves(below)) : randomSeed() % 10;

/** The leaves, and a way to write each value as it was typed. @param {string} text */
function readLeaves(text) {
  const typed = text.match(/[^\s[\],]+/g) ?? [];
  const digits = new Map(typed.map((word) => [Number(word), word]));
  try {
    return { leaves: JSON.parse(text), digits };
  } catch {
    throw new Error(t("bad-leaves"));
  }
}

/** The search, and the whole tree if that is small enough to draw. @param {object} asked @param {string} algorithm @param {AbortSignal} signal */
async function search(asked, algorithm, signal) {
  const grow = (/** @type {string} */ algorithm) =>
    ask("tree", { ...asked, algorithm, time_ms: SEARCH_MS }, signal);
  const found = await grow(algorithm);
  if (found.nodes > MAX_NODES)
    throw new Error(t("tree-too-large", { nodes: found.nodes, most: MAX_NODES }));
  const wholeNodes = found.minimax?.nodes ?? Infinity;
  const isWholeWanted = wholeNodes > found.nodes && wholeNodes <= MAX_NODES;
  return { found, whole: isWholeWanted ? await grow("minimax") : found };
}

/** A start at which the dice are rolled or the cards dealt. @param {string} game @param {AbortSignal} signal */
const dealtStart = async (game, signal) =>
  (await ask("board", { game, chance: "draw", seed: randomSeed() }, signal)).position;

/** Which side each sign stands for. @param {Line} line @param {AbortSignal} signal */
async function sidesAt(line, signal) {
  const { seats, teams, to_move: mover } = await ask("board", line, signal);
  const isMax = (/** @type {string} */ _, /** @type {number} */ seat) =>
    teams[seat] === teams[mover ?? 0];
  const max = seats.filter(isMax).join(", ");
  const min = seats.filter((name, seat) => !isMax(name, seat)).join(", ");
  return t("tree-sides", { max, min });
}

/** @type {Page} */
export async function tree(query, signal) {
  const next = latest(signal);
  const canvas = h("div", { class: "canvas", role: "group", "aria-label": t("tree-picture") });
  const sides = h("p");
  const controls = h("div", { class: "stack" });
  const efforts = h("p", { class: "quiet" });
  const typing = { spellcheck: "false", autocapitalize: "off" };
  let game = query.get("game") ?? "tictactoe";
  const leaves = h("input", { ...typing, value: query.get("leaves") ?? LEAVES });
  const firstPosition = query.get("position") ?? (query.has("game") ? "" : POSITION);
  const position = h("input", { ...typing, value: firstPosition });
  const depth = h("input", { type: "number", min: 1, max: 9, value: query.get("depth") ?? 2 });
  const regrow = () => grow(new URLSearchParams());
  const choice = (/** @type {string[][]} */ options, /** @type {string | null} */ value) =>
    select(options, value ?? "", regrow);
  const algorithm = choice(
    [
      ["alphabeta", t("alphabeta")],
      ["minimax", "Minimax"],
      ["exercise", t("cuts-exercise")],
    ],
    query.get("algorithm"),
  );
  const source = choice(
    [
      ["leaves", t("typed-tree")],
      ["game", t("a-position")],
    ],
    query.has("game") ? "game" : "leaves",
  );
  const chooseGame = (/** @type {string} */ name) => {
    game = name;
    position.value = name === "tictactoe" ? POSITION : "";
    // Each further move brings 21 rolls with it.
    if (gameInfo(name).chance && !gameInfo(name).hidden) depth.value = "1";
    return regrow();
  };
  const makeUp = () => {
    leaves.value = JSON.stringify(randomLeaves(RANDOM_SHAPE));
    return regrow();
  };
  const ofLeaves = h(
    "div",
    { class: "row" },
    field(t("leaves"), leaves),
    button(t("random-tree"), makeUp),
  );
  const ofGame = h(
    "div",
    { class: "fields" },
    gameField(game, chooseGame),
    field(t("position"), position),
    field(t("depth"), depth),
  );

  /** @param {URLSearchParams} place @param {AbortSignal} signal */
  async function show(place, signal) {
    if (!ofGame.hidden && !position.value && gameInfo(game).chance)
      position.value = await dealtStart(game, signal);
    const line = ofGame.hidden ? undefined : { game, position: position.value || undefined };
    const settings = line ? { ...line, depth: depth.value } : { leaves: leaves.value };
    const keep = (/** @type {Record<string, string>} */ more) =>
      keepAddress(link("tree", { ...settings, algorithm: algorithm.value, ...more }), signal);
    keep({});
    const typed = line ? undefined : readLeaves(leaves.value);
    const asked = line ? { ...line, depth: depth.valueAsNumber } : { leaves: typed?.leaves };
    const isExercise = algorithm.value === "exercise";
    const { found, whole } = await search(
      asked,
      isExercise ? "alphabeta" : algorithm.value,
      signal,
    );
    const legend = line ? await sidesAt(line, signal) : t("tree-typed-sides");
    if (signal.aborted) return;
    const written = (/** @type {number} */ value) =>
      typed?.digits.get(value) ?? number(value, { maximumFractionDigits: 3 });
    const grown = { layout: layOut(whole.tree, found.tree, written), written, line, canvas, keep };
    const counts = {
      minimax: found.minimax?.leaves ?? "…",
      alphabeta: found.alphabeta?.leaves ?? "…",
    };
    sides.textContent = legend;
    efforts.textContent = isExercise ? "" : t("efforts", counts);
    canvas.hidden = false;
    const parts = isExercise
      ? exercise(grown, place.get("marks") ?? "")
      : walk(grown, Math.trunc(Number(place.get("step"))) || 0, signal);
    fill(controls, ...parts);
  }

  /** A tree that cannot be drawn leaves only the cause on show. @param {URLSearchParams} place */
  async function grow(place) {
    const signal = next();
    ofLeaves.hidden = source.value !== "leaves";
    ofGame.hidden = !ofLeaves.hidden;
    try {
      await show(place, signal);
    } catch (error) {
      if (signal.aborted || !(error instanceof Error)) return;
      [canvas, sides, efforts].forEach((part) => fill(part));
      canvas.hidden = true;
      fill(controls, h("p", { class: "note blunder", role: "alert" }, error.message));
    }
  }

  await grow(query);
  const choices = form(
    regrow,
    { class: "stack" },
    h("div", { class: "fields" }, field(t("algorithm"), algorithm), field(t("tree-of"), source)),
    ofLeaves,
    ofGame,
    h("div", { class: "row" }, h("button", {}, t("search"))),
  );
  return h(
    "section",
    { class: "panel" },
    h("h1", {}, t("tree-title")),
    h("p", { class: "quiet" }, t("tree-help")),
    sides,
    canvas,
    controls,
    efforts,
    choices,
  );
}

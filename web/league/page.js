// The league page's lists of games and its replays. The address after `#` says which is on show.
//
// Texts and the parts of pictures go by their numbers in `texts`. Only the parts of pictures and the
// tables, which the program makes, are read as markup.

/**
 * @typedef {keyof typeof MARKS} Fault
 * @typedef {[number, number[], number[], number[], number?, number?, number?, number?, Fault?, number[]?]} Packed
 * @typedef {{ seat: number, cause: string, lines: number[] }} Forfeit
 * @typedef {{ players: number[], number: number, seats: number[], score: number, outcome: number, opening: number, forfeit?: Forfeit, frames: Packed[] }} Game
 * @typedef {{ isLive: boolean, run: number, names: string[], sides: string[], words: Record<string, string> }} Setting
 * @typedef {ReturnType<typeof unpack>[number]} Frame
 * @typedef {Node | string | false | null | undefined} Child
 */

const NEWS_EVERY_MS = 2000;
const MARKS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {{ setting: Setting, texts: string[], games: Game[] }} */
const { setting, texts, games } = JSON.parse(byId("data").textContent ?? "");
const { names, sides, words } = setting;
const tables = byId("tables");
const view = byId("view");

/** What the arrow keys do in the replay on show. @type {((by: number) => void) | undefined} */
let step;
/** How far down the tables were when they were left. */
let tablesScroll = 0;

/** @param {Child[]} children */
const present = (children) => children.flatMap((child) => child || []);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} properties @param {...(Child | Child[])} children
 */
function h(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...present(children.flat()));
  return element;
}

/** A game's frames, each with all of its pieces. @param {Game} game */
function unpack(game) {
  /** @type {Set<number>} */
  const onBoard = new Set();
  return game.frames.map((packed, at) => {
    const [ground, changed, shapes, notes, seat, move, balance, reason, fault, sentences] = packed;
    for (const piece of changed) if (!onBoard.delete(piece)) onBoard.add(piece);
    return {
      ground: texts[ground],
      drawn: [...onBoard, ...shapes].map((part) => texts[part]).join(""),
      notes: notes.map((note) => texts[note]),
      mover: at < game.opening ? words.opening : names[game.seats[seat ?? 0]],
      move: texts[move ?? -1],
      balance: balance ?? 0,
      reason: texts[reason ?? -1],
      fault,
      sentences: (sentences ?? []).map((sentence) => texts[sentence]),
    };
  });
}

/** An address that leads to the same game when the league has gone on. @param {Game} game */
const addressOf = ({ players, number }) => `#game=${players.join("-")}-${number + 1}`;

/** @param {Game} game @param {number} bot */
const opponentOf = ({ players }, bot) => names[players[0] === bot ? players[1] : players[0]];

/** @param {Game} game @param {number} bot */
function listedGame(game, bot) {
  const seat = game.seats.indexOf(bot);
  const score = game.players[0] === bot ? game.score : 1 - game.score;
  const result = ["lost", "drawn", "won"][Math.sign(score - 0.5) + 1];
  const ending = game.forfeit ? `&move=${game.frames.length}` : "";
  return h(
    "li",
    {},
    h(
      "a",
      { href: addressOf(game) + ending },
      h("span", { className: `result ${result}` }, words[result]),
      h("b", {}, opponentOf(game, bot)),
      h("span", { className: "quiet" }, ` · ${sides[seat]}`),
      game.forfeit && h("span", { className: "quiet" }, ` · ${texts[game.outcome]}`),
    ),
  );
}

/** @param {URLSearchParams} query */
function gameList(query) {
  const bot = Number(query.get("bot"));
  const opponent = query.has("against") ? Number(query.get("against")) : bot;
  const isForfeitOfCause = (/** @type {Game} */ { forfeit, seats }) =>
    forfeit?.cause === query.get("cause") && seats[forfeit.seat] === bot;
  const listed = games
    .filter(({ players }) => players.includes(bot) && players.includes(opponent))
    .filter((game) => !query.has("cause") || isForfeitOfCause(game))
    .sort((a, b) => opponentOf(a, bot).localeCompare(opponentOf(b, bot)) || a.number - b.number);
  return [
    h("h2", {}, [...new Set([names[bot], names[opponent]])].join(" – ")),
    query.has("cause") && listed.length > 0 && forfeitReport(listed[0]),
    listed.length === 0 && h("p", {}, words.noGames),
    h(
      "ul",
      { className: "games" },
      listed.map((game) => listedGame(game, bot)),
    ),
  ];
}

/** @param {Game} game */
const forfeitReport = ({ forfeit }) =>
  forfeit && h("pre", {}, forfeit.lines.map((line) => texts[line]).join("\n"));

/** The first seat's standing after each move. A touch goes to the move under it. @param {Frame[]} frames @param {(at: number) => void} goTo */
function graph(frames, goTo) {
  const moves = frames.slice(0, -1);
  const reach = Math.max(1, ...moves.map(({ balance }) => Math.abs(balance)));
  const points = moves.map(({ balance }, at) => `${at + 0.5},${-balance / reach}`);
  const holder = h("div", { title: words.graph });
  holder.innerHTML = `<svg class="graph" viewBox="0 -1.1 ${moves.length} 2.2" preserveAspectRatio="none"
    aria-hidden="true"><polygon points="0,0 ${points.join(" ")} ${moves.length},0"/><line y1="-2" y2="2"/></svg>`;
  holder.onclick = ({ clientX }) => {
    const { left, width } = holder.getBoundingClientRect();
    goTo(Math.floor(((clientX - left) / width) * moves.length));
  };
  return holder;
}

/** @param {Game} game @param {Frame} frame */
function describe(game, frame) {
  if (!frame.move) return [h("p", {}, h("b", {}, texts[game.outcome])), forfeitReport(game)];
  const verdict =
    frame.fault && h("span", { className: `badge ${frame.fault}` }, words[frame.fault]);
  return [
    h("p", {}, `${frame.mover}: `, h("b", {}, frame.move), " ", verdict),
    frame.reason && h("p", {}, `${words.ownReason} `, h("q", {}, frame.reason)),
    ...frame.sentences.map((sentence) => h("p", {}, sentence)),
  ];
}

/** @param {Game} game @param {number} firstShown */
function replay(game, firstShown) {
  const frames = unpack(game);
  const last = frames.length - 1;
  let shown = 0;
  const nextMistake = () =>
    frames.findIndex(({ fault }, at) => at > shown && fault && fault !== "inaccuracy");
  /** @param {string} label @param {string} title @param {() => number} target */
  const stepper = (label, title, target) => ({
    target,
    button: h("button", { title, ariaLabel: title, onclick: () => goTo(target()) }, label),
  });
  const steppers = [
    stepper("«", words.first, () => 0),
    stepper("‹", words.previous, () => shown - 1),
    stepper("›", words.next, () => shown + 1),
    stepper("»", words.last, () => last),
    stepper(words.nextMistake, words.nextMistake, nextMistake),
  ];
  /** @param {Frame} frame @param {number} at */
  const moveButton = ({ move, fault }, at) =>
    h(
      "button",
      { className: fault ? `badge ${fault}` : "", onclick: () => goTo(at) },
      move + (fault ? MARKS[fault] : ""),
    );
  const moves = frames.slice(0, last).map(moveButton);
  const board = h("div", { className: "board" });
  const told = h("div", { className: "told", ariaLive: "polite" });
  const notes = h("p", { className: "quiet" });
  const chart = frames.some(({ balance }) => balance) ? graph(frames, goTo) : undefined;

  /** @param {number} at */
  function goTo(at) {
    shown = Math.max(0, Math.min(last, at));
    const frame = frames[shown];
    board.innerHTML = frame.ground.replace("</svg>", () => `${frame.drawn}</svg>`);
    told.replaceChildren(...present(describe(game, frame)));
    notes.textContent = frame.notes.join(" · ");
    moves.forEach((button, move) => (button.ariaCurrent = String(move === shown)));
    for (const { button, target } of steppers) {
      button.disabled = !frames[target()] || target() === shown;
    }
    for (const end of ["x1", "x2"]) {
      chart?.querySelector("line")?.setAttribute(end, String(Math.min(shown + 0.5, last)));
    }
    history.replaceState(null, "", `${addressOf(game)}&move=${shown + 1}`);
  }

  step = (by) => goTo(shown + by);
  goTo(firstShown);
  const seated = game.seats.map((player, seat) => `${names[player]} (${sides[seat]})`);
  const buttons = steppers.map(({ button }) => button);
  return [
    h("h2", {}, seated.join(" – ")),
    h(
      "div",
      { className: "replay" },
      h("div", {}, board, h("div", { className: "steps" }, buttons)),
      h("div", {}, told, notes, chart, h("div", { className: "moves" }, moves)),
    ),
  ];
}

function route() {
  const query = new URLSearchParams(location.hash.slice(1));
  const game = games.find((game) => addressOf(game) === `#game=${query.get("game")}`);
  const hasList = names[Number(query.get("bot") ?? -1)];
  if (!tables.hidden) tablesScroll = scrollY;
  step = undefined;
  tables.hidden = Boolean(game || hasList);
  view.hidden = !tables.hidden;
  if (tables.hidden) {
    const firstShown = (Number.parseInt(query.get("move") ?? "") || 1) - 1;
    const content = game ? replay(game, firstShown) : gameList(query);
    view.replaceChildren(h("a", { href: "#" }, `← ${words.standings}`), ...present(content));
  }
  scrollTo(0, tables.hidden ? 0 : tablesScroll);
}

/** Swaps the tables for newer ones, each as far scrolled as it was. @param {string} markup */
function replaceTables(markup) {
  const offsets = [...tables.querySelectorAll(".scroll")].map((box) => box.scrollLeft);
  tables.innerHTML = markup;
  tables.querySelectorAll(".scroll").forEach((box, at) => (box.scrollLeft = offsets[at]));
}

/** @param {string} [shownTables] */
async function followNews(shownTables) {
  const notice = byId("notice");
  try {
    const news = await (await fetch(`news/${texts.length}/${games.length}`)).json();
    if (news.run !== setting.run) return location.reload();
    for (const text of news.texts) texts.push(text);
    for (const game of news.games) games.push(game);
    if (news.tables !== shownTables) replaceTables(news.tables);
    shownTables = news.tables;
    notice.textContent = "";
  } catch {
    notice.textContent = words.offline;
  }
  setTimeout(followNews, NEWS_EVERY_MS, shownTables);
}

addEventListener("hashchange", route);
addEventListener("keydown", ({ key, altKey, metaKey }) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (by && !altKey && !metaKey) step?.(by);
});
route();
if (setting.isLive) followNews();

// Talking to the server.

import { lang, t } from "./i18n.js";
import { load, remember } from "./store.js";

/** @param {string} path @param {{ body?: object, token?: string, signal?: AbortSignal }} options */
export async function call(path, { body, token, signal } = {}) {
  const type = body instanceof File ? "application/octet-stream" : "application/json";
  const headers = new Headers({ "Accept-Language": lang(), "Content-Type": type });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const response = await fetch(`/v1/${path}`, {
    method: body ? "POST" : "GET",
    body: body instanceof File ? body : body && JSON.stringify(body),
    headers,
    signal,
  }).catch((error) => {
    throw signal?.aborted ? error : new Error(t("offline"));
  });
  if (response.ok) return response;
  const failure = await response.json().catch(() => null);
  throw new Error(failure?.error?.message ?? t("offline"), { cause: response.status });
}

/** @template {keyof Replies} K @param {K} op @param {object} body @param {AbortSignal} [signal] @returns {Promise<Replies[K]>} */
export const ask = async (op, body, signal) => (await call(op, { body, signal })).json();

/** @type {Record<string, GameInfo[]>} */
const catalogues = {};
export const games = async () => (catalogues[lang()] ??= (await ask("games", {})).games);

/** A family with fewer games than this shares a shelf. */
const FULL_SHELF = 3;

/** The games in groups: cards and dice, each large family by size, and the rest. @param {GameInfo[]} all */
export function shelves(all) {
  const ofChance = all.filter(({ chance }) => chance);
  const ofSkill = all.filter(({ chance }) => !chance);
  const families = [...new Set(ofSkill.map(({ family }) => family))]
    .map((family) => ofSkill.filter((info) => info.family === family))
    .sort((one, other) => other.length - one.length);
  return [
    ofChance.sort((one, other) => Number(other.hidden) - Number(one.hidden)),
    ...families.filter(({ length }) => length >= FULL_SHELF),
    families.filter(({ length }) => length < FULL_SHELF).flat(),
  ];
}

/** @param {string} game With any options. */
export async function gameInfo(game) {
  const found = (await games()).find(({ name }) => name === game.split(":")[0]);
  if (!found) throw new Error(t("no-such-game", { game }));
  return found;
}

export const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/**
 * Takes a seat with fresh randomness of our own, having noted the commitment that came before it.
 * @param {string} id @param {string} key @param {{ game: string, commitment: string }} table
 */
export async function join(id, key, { game, commitment }) {
  const entropy = [0, 1, 2, 3].map(() => randomSeed().toString(16).padStart(8, "0")).join("");
  const joined = await call(`tables/${id}/join`, {
    token: key,
    body: { name: load("name"), entropy },
  });
  const invitations = load("tables")[id]?.invitations ?? [];
  remember(id, {
    game,
    token: (await joined.json()).token,
    invitations,
    commitment,
    entropy,
    time: Date.now(),
  });
}

/**
 * Makes a table and takes the seat called `me`. Those called `human` get invitations.
 * @param {{ game: string, seats: string[], position?: string, clock?: object }} setup @returns {Promise<string>} Its id.
 */
export async function openTable(setup) {
  const seats = setup.seats.map((seat) => (seat === "me" ? "human" : seat));
  /** @type {{ id: string, tokens: (string | null)[], commitment: string }} */
  const { id, tokens, commitment } = await (
    await call("tables", { body: { ...setup, seats, wait: true } })
  ).json();
  const own = tokens[setup.seats.indexOf("me")] ?? "";
  remember(id, {
    game: setup.game,
    token: own,
    time: Date.now(),
    invitations: tokens.map((token) => (token === own ? null : token)),
  });
  if (own) await join(id, own, { game: setup.game, commitment });
  return id;
}

/** The events that each live view has: more than a move and the deal that follows it. */
const LATEST = 24;

/**
 * `brief`, which has only the latest events, with the earlier ones from `known`; null if they do not meet.
 * @param {TableView} brief @param {TableView | null} known @returns {TableView | null}
 */
function completed(brief, known) {
  const { skipped, board } = brief;
  if (!skipped) return brief;
  if (known?.events[skipped] !== brief.events[0]) return null;
  const log = [...known.board.log.slice(0, skipped), ...board.log];
  const history = log.filter(({ seat }) => seat !== null).map(({ text }) => text);
  return { ...brief, events: log.map(({ text }) => text), history, board: { ...board, log } };
}

/**
 * Follows a table, connecting again whenever the line drops.
 * @param {string} id @param {string | undefined} token @param {AbortSignal} signal
 * @param {(view: TableView) => void} changed @param {(connected: boolean) => void} line
 */
export function follow(id, token, signal, changed, line, wait = 500) {
  if (signal.aborted) return;
  const address = `${location.origin.replace("http", "ws")}/v1/tables/${id}/live?board=true&lang=${lang()}&latest=${LATEST}`;
  const socket = new WebSocket(address, token ? ["tablero", `bearer.${token}`] : []);
  const close = () =>
    socket.readyState === WebSocket.CONNECTING
      ? (socket.onopen = () => socket.close())
      : socket.close();
  signal.addEventListener("abort", close);
  /** @type {TableView | null} */
  let known = null;
  /** @param {TableView} brief */
  async function receive(brief) {
    /** @type {TableView} */
    const view =
      completed(brief, known) ??
      (await (await call(`tables/${id}?board=true`, { token, signal })).json());
    if (signal.aborted) return;
    known = view;
    wait = 500;
    line(true);
    changed(view);
  }
  let received = Promise.resolve();
  socket.onmessage = ({ data }) => {
    received = received
      .then(() => receive(JSON.parse(data)))
      .catch((error) => {
        // The line is then made afresh, and begins with a whole view.
        close();
        if (!signal.aborted) console.error(error);
      });
  };
  socket.onclose = () => {
    signal.removeEventListener("abort", close);
    line(false);
    setTimeout(() => follow(id, token, signal, changed, line, Math.min(2 * wait, 8000)), wait);
  };
}

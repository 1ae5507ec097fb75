// What this browser keeps: preferences, its seats' tokens, progress and the companion's game.

/** The number is the format's version. */
const PREFIX = "tablero-1.";

/** @type {Stored} */
const DEFAULTS = {
  lang: "",
  theme: "",
  name: "",
  opponent: "level:3",
  adviser: "best",
  coach: false,
  sound: true,
  pace: "normal",
  tables: {},
  engine: true,
  quiz: true,
  progress: [],
  mistakes: [],
  companion: null,
};

/** What the browser refused to keep, which lasts as long as the page. @type {Partial<Stored>} */
const unsaved = {};

/** It sends `full` whenever something could not be kept. */
export const store = new EventTarget();

/** @template {keyof Stored} K @param {K} key @returns {Stored[K]} */
export function load(key) {
  try {
    const kept = unsaved[key] ?? JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
    return kept ?? DEFAULTS[key];
  } catch {
    return DEFAULTS[key];
  }
}

/** @template {keyof Stored} K @param {K} key @param {Stored[K]} value */
export function save(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    delete unsaved[key];
  } catch {
    unsaved[key] = value;
    store.dispatchEvent(new Event("full"));
  }
}

/** Whether the latest value of `key` will outlast the page. @param {keyof Stored} key */
export const isSaved = (key) => !(key in unsaved);

/** Calls `changed` when another tab changes `key`. @param {keyof Stored} key @param {() => unknown} changed @param {AbortSignal} signal */
export const onChange = (key, changed, signal) =>
  addEventListener("storage", (event) => event.key === PREFIX + key && changed(), { signal });

/** @param {string} id @param {Partial<Seated>} facts */
export function remember(id, facts) {
  const tables = load("tables");
  const seated = { ...tables[id], ...facts };
  if (JSON.stringify(seated) !== JSON.stringify(tables[id]))
    save("tables", { ...tables, [id]: seated });
}

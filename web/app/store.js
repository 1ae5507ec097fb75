// What this browser keeps: preferences, its seats' tokens, mistakes to practise and the companion's game.

/** The number is the format's version. */
const PREFIX = "tablero-1.";

/** @type {Stored} */
const fallback = {
  lang: "",
  theme: "",
  name: "",
  opponent: "level:3",
  adviser: "best",
  coach: false,
  tables: {},
  mistakes: [],
  companion: null,
};

/** @template {keyof Stored} K @param {K} key @returns {Stored[K]} */
export function load(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "");
  } catch {
    return fallback[key];
  }
}

/** @template {keyof Stored} K @param {K} key @param {Stored[K]} value */
export function save(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // Where storage is refused, it lasts as long as the page.
    fallback[key] = value;
  }
}

/** @param {string} id @param {Partial<Seated>} facts */
export function remember(id, facts) {
  const tables = load("tables");
  save("tables", { ...tables, [id]: { ...tables[id], ...facts } });
}

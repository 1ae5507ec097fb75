// Where the library keeps things, by keys such as `game/FILE/3`. `docs/formats.md` lists them.

import { Database, result } from "../database.js";
import { store } from "../store.js";

/** The number is the format's version. */
const database = new Database("tablero-library-1", "items");

/** What the browser refused to keep, which lasts as long as the page. @type {Map<string, any>} */
const unsaved = new Map();

const startingWith = (/** @type {string} */ prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);
const unsavedKeys = (/** @type {string} */ prefix) =>
  [...unsaved.keys()].filter((key) => key.startsWith(prefix));

/** @param {string} key @returns {Promise<any>} */
export async function get(key) {
  if (unsaved.has(key)) return unsaved.get(key);
  return database.transact("readonly", (items) => result(items.get(key))).catch(() => undefined);
}

/** Everything whose key starts with `prefix`. @param {string} prefix @returns {Promise<any[]>} */
export async function getAll(prefix) {
  const read = (/** @type {IDBObjectStore} */ items) => result(items.getAll(startingWith(prefix)));
  const kept = await database.transact("readonly", read).catch(() => []);
  return [...kept, ...unsavedKeys(prefix).map((key) => unsaved.get(key))];
}

/** @param {[string, unknown][]} entries */
export async function put(entries) {
  try {
    await database.transact("readwrite", async (items) => {
      for (const [key, value] of entries) items.put(value, key);
      items.transaction.commit();
    });
    for (const [key] of entries) unsaved.delete(key);
  } catch {
    for (const [key, value] of entries) unsaved.set(key, value);
    store.dispatchEvent(new Event("full"));
  }
}

/** Removes everything whose key starts with one of `prefixes`. @param {string[]} prefixes */
export async function remove(prefixes) {
  for (const key of prefixes.flatMap(unsavedKeys)) unsaved.delete(key);
  await database.transact("readwrite", async (items) => {
    for (const prefix of prefixes) items.delete(startingWith(prefix));
  });
}

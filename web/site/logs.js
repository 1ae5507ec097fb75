// The tables' logs, in IndexedDB. Several tabs may have one table open, so a write says what it builds on.

import { Database, result } from "./database.js";

/** The number is the format's version. */
const database = new Database("tablero-1", "logs");

/** @param {string} id @returns {Promise<TableLog | undefined>} */
export const readLog = (id) => database.transact("readonly", (store) => result(store.get(id)));

/** Stores `logs`, unless table `id` no longer has `length` entries. Returns whether it did.
 * @param {Record<string, TableLog>} logs @param {string} id @param {number | undefined} length */
export const writeLogs = (logs, id, length) =>
  database.transact("readwrite", async (store) => {
    if ((await result(store.get(id)))?.entries.length !== length) return false;
    for (const [id, log] of Object.entries(logs)) store.put(log, id);
    return true;
  });

/** Stores those of `logs` that are longer than what is kept. @param {Record<string, TableLog>} logs */
export const mergeLogs = (logs) =>
  database.transact("readwrite", async (store) => {
    for (const [id, log] of Object.entries(logs)) {
      const kept = await result(store.get(id));
      if (log.entries.length > (kept?.entries.length ?? 0)) store.put(log, id);
    }
  });

/** @returns {Promise<Record<string, TableLog>>} */
export const allLogs = () =>
  database.transact("readonly", async (store) => {
    const [ids, logs] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    return Object.fromEntries(ids.map((id, at) => [id, logs[at]]));
  });

/** @param {string} id */
export const deleteLog = (id) =>
  database.transact("readwrite", (store) => result(store.delete(id)));

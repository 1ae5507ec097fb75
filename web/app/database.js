// One store of IndexedDB, with promises.

import { t } from "./i18n.js";

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Database {
  #name;
  #store;
  /** @type {Promise<IDBDatabase> | undefined} */ #opening;

  /** @param {string} name @param {string} store */
  constructor(name, store) {
    this.#name = name;
    this.#store = store;
  }

  #open() {
    const request = indexedDB.open(this.#name);
    request.onupgradeneeded = () => request.result.createObjectStore(this.#store);
    return result(request);
  }

  /**
   * Does `work` whole or not at all.
   * @template T @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => Promise<T>} work
   */
  async transact(mode, work) {
    try {
      const transaction = (await (this.#opening ??= this.#open())).transaction(this.#store, mode);
      const done = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      const undo = (/** @type {Error} */ error) => {
        transaction.abort();
        throw error;
      };
      return (await Promise.all([work(transaction.objectStore(this.#store)).catch(undo), done]))[0];
    } catch (cause) {
      // A phone may close the database of a page in the background.
      this.#opening = undefined;
      throw new Error(t("store-refused"), { cause });
    }
  }
}

// The engine's workers. One applies the rules and answers at once, one searches, and one deepens an analysis.

import { ENGINE, need } from "./downloads.js";
import { t } from "./i18n.js";

/** A job that takes longer than this is taken to have hung. */
const LIMIT_MS = 120_000;
/** A search that is no longer wanted gets this long to end, since stopping it loses what the worker has loaded. */
const GRACE_MS = 700;

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiling;

function compiled() {
  const compile = (/** @type {ArrayBuffer} */ bytes) =>
    WebAssembly.compile(bytes).catch(() => Promise.reject(new Error(t("old-browser"))));
  compiling ??= need(ENGINE).then(compile);
  compiling.catch(() => (compiling = undefined));
  return compiling;
}

/** @typedef {{ reply?: any, missing?: string, fault?: string }} Outcome */

class Lane {
  /** @type {Worker | undefined} */ #worker;
  /** @type {Promise<unknown>} */ #queue = Promise.resolve();

  /** Jobs are done in order. @param {string} entry @param {object} input @param {AbortSignal} [signal] @returns {Promise<any>} */
  run(entry, input, signal) {
    const job = this.#queue.then(() => this.#work({ entry, input }, signal));
    this.#queue = job.catch(() => {});
    return job;
  }

  /** @param {object} job @param {AbortSignal} [signal] */
  async #work(job, signal) {
    const module = await compiled();
    let file;
    for (;;) {
      signal?.throwIfAborted();
      const { reply, missing, fault } = await this.#post({ ...job, module, file }, signal);
      signal?.throwIfAborted();
      if (fault) throw new Error(t("engine-failed", { cause: fault }));
      if (!missing) return reply;
      /** @type {{ name: string, bytes: Uint8Array }} */
      file = { name: missing, bytes: new Uint8Array(await need(missing)) };
    }
  }

  /** @param {object} message @param {AbortSignal} [signal] @returns {Promise<Outcome>} */
  #post(message, signal) {
    const worker = (this.#worker ??= new Worker(new URL("worker.js", import.meta.url), {
      type: "module",
    }));
    return new Promise((resolve) => {
      const end = (/** @type {Outcome} */ outcome) => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", hurry);
        resolve(outcome);
      };
      const stop = (/** @type {string} */ fault) => {
        worker.terminate();
        this.#worker = undefined;
        end({ fault });
      };
      const allow = (/** @type {number} */ ms) => setTimeout(() => stop(t("no-answer")), ms);
      const hurry = () => {
        clearTimeout(timer);
        timer = allow(GRACE_MS);
      };
      let timer = allow(LIMIT_MS);
      signal?.addEventListener("abort", hurry);
      worker.onmessage = ({ data }) => end(data);
      worker.onerror = (error) => stop(error.message ?? t("no-answer"));
      worker.postMessage(message);
    });
  }
}

export const referee = new Lane();
export const searcher = new Lane();
export const deepener = new Lane();

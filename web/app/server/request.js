// A request to the server, with a time limit. Every one that the app makes can safely be sent again.

import { pause, showWait } from "../dom.js";
import { Refusal } from "../failure.js";
import { lang, t } from "../i18n.js";

/** For each try: the pause before it, and the time that it gets. */
const TRIES = [
  { pauseMs: 0, limitMs: 5000 },
  { pauseMs: 400, limitMs: 5000 },
  { pauseMs: 1200, limitMs: 10_000 },
];
/** The time besides, for requests that search or carry a file. @type {Record<string, number>} */
const WORK_MS = {
  advise: 3000,
  puzzle: 30_000,
  tree: 30_000,
  import: 60_000,
  study: 10_000,
  write: 60_000,
  review: 60_000,
};
const DEEP_MS = 30_000;
/** The statuses of a server or proxy that may do better in a moment. */
const PASSING = [408, 429, 502, 503, 504];

/** @param {string} path @param {Sent} sent @returns {Promise<any>} */
async function attempt(path, { body, token, signal, isText }) {
  const type = body instanceof File ? "application/octet-stream" : "application/json";
  const headers = new Headers({ "Accept-Language": lang(), "Content-Type": type });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const response = await fetch(`/v1/${path}`, {
    method: body ? "POST" : "GET",
    body: body instanceof File ? body : body && JSON.stringify(body),
    headers,
    signal,
  });
  if (response.ok) return isText ? response.text() : response.json();
  throw new Refusal((await response.json()).error.message, response.status);
}

/** @type {Host["request"]} */
export async function request(path, sent = {}) {
  const { signal } = sent;
  const wait = Symbol();
  let failure = new Error(t("offline"));
  try {
    for (const [number, { pauseMs, limitMs }] of TRIES.entries()) {
      if (pauseMs) await pause(pauseMs, signal);
      const limit = AbortSignal.timeout(limitMs + (sent.isDeep ? DEEP_MS : (WORK_MS[path] ?? 0)));
      try {
        return await attempt(path, {
          ...sent,
          signal: signal ? AbortSignal.any([signal, limit]) : limit,
        });
      } catch (error) {
        signal?.throwIfAborted();
        if (error instanceof Refusal) {
          error.isOfRetry = number > 0;
          if (!PASSING.includes(error.status)) throw error;
          failure = error;
        }
        showWait(wait, t("reconnecting"));
      }
    }
    throw failure;
  } finally {
    showWait(wait);
  }
}

// The reader's language. The games' own texts come worded from the server.

import { load } from "./store.js";
import { TEXTS } from "./texts.js";

export const LANGUAGES = [
  ["en", "English"],
  ["es", "Español"],
  ["el", "Ελληνικά"],
];
const CODES = LANGUAGES.map(([code]) => code);

export const lang = () =>
  [load("lang"), ...navigator.languages]
    .map((code) => code.slice(0, 2))
    .find((code) => CODES.includes(code)) ?? "en";

/** @param {keyof typeof TEXTS} key @param {Record<string, string | number>} facts */
export const t = (key, facts = {}) =>
  TEXTS[key][CODES.indexOf(lang())].replace(/\{(\w+)\}/g, (_, name) => String(facts[name]));

/** The text for `key` if there is one, and otherwise `other`. @param {string} key @param {string} other */
export const known = (key, other) =>
  Object.hasOwn(TEXTS, key) ? t(/** @type {keyof typeof TEXTS} */ (key)) : other;

/** @param {number} value @param {Intl.NumberFormatOptions} options */
export const number = (value, options = {}) =>
  value.toLocaleString(lang(), { maximumFractionDigits: 2, useGrouping: false, ...options });

/** @param {number} value */
export const signed = (value) => number(value, { signDisplay: "exceptZero" });

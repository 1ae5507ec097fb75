// The reader's language. The games' own texts come worded from the engine.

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

/** @param {TextPart[]} parts @param {Record<string, string | number>} facts @returns {string} */
function word(parts, facts) {
  const wordPart = (/** @type {TextPart} */ part) => {
    if (typeof part === "string") return part;
    const value = facts[part.fact];
    if (!part.variants) return String(value);
    const category = new Intl.PluralRules(lang()).select(Number(value));
    return word(part.variants[value] ?? part.variants[category] ?? part.variants.other, facts);
  };
  return parts.map(wordPart).join("");
}

/** A text of `web.ftl`. @param {string} key @param {Record<string, string | number>} facts */
export const t = (key, facts = {}) => word(TEXTS[lang()][key], facts);

/** The text for `key` if there is one, and otherwise `other`. @param {string} key @param {string} other */
export const known = (key, other) => (Object.hasOwn(TEXTS[lang()], key) ? t(key) : other);

/** @param {number} value @param {Intl.NumberFormatOptions} options */
export const number = (value, options = {}) =>
  value.toLocaleString(lang(), { maximumFractionDigits: 2, useGrouping: false, ...options });

/** @param {number} share From 0 to 1. */
export const percentage = (share) => number(share, { style: "percent", maximumFractionDigits: 0 });

/** @param {number} time */
export const when = (time) =>
  new Date(time).toLocaleString(lang(), { dateStyle: "medium", timeStyle: "short" });

/** @param {number} value */
export const signed = (value) => number(value, { signDisplay: "exceptZero" });

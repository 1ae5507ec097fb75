// Choosing or pasting a file of games.

import { field, fill, form, h } from "../dom.js";
import { t } from "../i18n.js";
import { idOf, keepFile, keptFile } from "../library/files.js";
import { readGames } from "../library/reading.js";

/**
 * `opened` is given the games, and a way to keep them in the library.
 * @param {string} label @param {AbortSignal} signal
 * @param {(games: Imported[], keep: () => Promise<KeptFile>) => unknown} opened
 */
export function uploadForm(label, signal, opened) {
  const status = h("div", { class: "stack", role: "status" });
  const pasted = h("textarea", { rows: 5, required: true, spellcheck: "false" });
  const busy = (/** @type {string} */ text) => fill(status, h("p", { class: "busy" }, text));

  /** @param {File} file */
  async function open(file) {
    busy(t("loading"));
    try {
      const games = await readGames(file, signal, (count) => busy(t("games-read", { count })));
      const id = await idOf(file);
      const keep = async () => (await keptFile(id)) ?? keepFile({ id, name: file.name }, games);
      if (!signal.aborted) await opened(games, keep);
    } finally {
      fill(status);
    }
  }

  /** @param {{ target: HTMLInputElement }} event */
  const choose = ({ target }) =>
    target.files?.[0] && open(target.files[0]).finally(() => (target.value = ""));
  return form(
    () => open(new File([pasted.value], "")),
    { class: "stack" },
    h("p", { class: "quiet" }, t("review-help")),
    field(t("file"), h("input", { type: "file", onchange: choose })),
    field(t("paste"), pasted),
    h("button", { class: "primary" }, label),
    status,
  );
}

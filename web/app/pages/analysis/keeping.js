// Keeping an analysis: as a study in this browser, or as a file.

import { ask, gameInfo, randomSeed } from "../../api.js";
import { button, download, field, fill, form, h, link } from "../../dom.js";
import { t, when } from "../../i18n.js";
import { forgetStudy, keepStudies, keptStudies } from "../../library/studies.js";
import { titleOf } from "../../parts/headings.js";
import { confirmed, openSheet } from "../../parts/sheet.js";
import { uploadForm } from "../../parts/upload.js";
import { once } from "../../taps.js";
import { analysisLink } from "./address.js";

/** The formats of other programs that hold variations. */
const FORMATS = ["pdn", "sgf"];
const NAME_LENGTH = 80;

export class Keeping {
  element = h("div", { class: "stack" });
  #page;
  #signal;

  /**
   * @param {{ study: () => Study, renamed: () => void }} page @param {AbortSignal} signal
   * @param {Pick<KeptStudy, "id" | "name"> | undefined} kept The study that the analysis is, if it has been saved.
   */
  constructor(page, signal, kept) {
    this.#page = page;
    this.#signal = signal;
    this.kept = kept;
    this.#show();
  }

  /** Saves the study, if it is one. */
  async save() {
    if (this.kept)
      await keepStudies([{ ...this.kept, time: Date.now(), study: this.#page.study() }]);
  }

  #show() {
    const formats = gameInfo(this.#page.study().game).formats.filter((format) =>
      FORMATS.includes(format),
    );
    const writer = (/** @type {string} */ format) =>
      button(
        t(`export-${format}`),
        once(() => this.#write(format)),
      );
    fill(
      this.element,
      this.kept && h("p", { class: "quiet" }, t("study-kept", { name: this.kept.name })),
      h(
        "div",
        { class: "row" },
        button(t(this.kept ? "study-rename" : "study-save"), () => this.#name()),
        button(t("study-open"), () => this.#open()),
        ...[...formats, "study"].map(writer),
      ),
    );
  }

  /** @param {string} format */
  async #write(format) {
    const { text } = await ask("study", { study: this.#page.study(), format }, this.#signal);
    const extension = format === "study" ? "json" : format;
    download(`${this.kept?.name ?? "analysis"}.${extension}`, text ?? "");
  }

  #name() {
    const value = this.kept?.name;
    const name = h("input", { value, required: true, maxlength: NAME_LENGTH, pattern: ".*\\S.*" });
    const save = async () => {
      const id = this.kept?.id ?? randomSeed().toString(36) + Date.now().toString(36);
      this.kept = { id, name: name.value.trim() };
      await this.save();
      sheet.close();
      this.#show();
      this.#page.renamed();
    };
    const submit = h("button", { class: "primary" }, t("save"));
    const sheet = openSheet(
      { title: t("study-save"), signal: this.#signal },
      form(save, { class: "stack" }, field(t("study-name"), name), submit),
    );
    name.focus();
  }

  async #open() {
    const signal = this.#signal;
    const item = (/** @type {KeptStudy} */ { id, name, time, study }) => {
      const forget = async () => {
        const question = { title: t("forget-named", { name }), signal, yes: t("forget") };
        if (!(await confirmed(question))) return;
        await forgetStudy(id);
        row.remove();
        if (id !== this.kept?.id) return;
        this.kept = undefined;
        this.#show();
        this.#page.renamed();
      };
      /** @type {HTMLElement} */
      const row = h(
        "li",
        { class: "row" },
        h(
          "a",
          { href: link("analysis", { study: id }), onclick: () => sheet.close() },
          h("b", {}, name),
          h("span", { class: "quiet" }, `${titleOf(study.game)} · ${when(time)}`),
        ),
        button(t("forget"), once(forget), { "data-key": `forget ${id}` }),
      );
      return row;
    };
    const upload = uploadForm(t("analyse"), signal, async (games, keep) => {
      sheet.close();
      location.hash =
        games.length === 1
          ? analysisLink(games[0].study, { at: "0" })
          : link("review", { file: (await keep()).id });
    });
    const studies = (await keptStudies()).map(item);
    const sheet = openSheet(
      { title: t("study-open"), signal },
      studies.length > 0 && h("ul", { class: "my-games" }, ...studies),
      upload,
    );
  }
}

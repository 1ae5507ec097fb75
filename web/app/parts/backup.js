// Saving what this browser keeps to a file, and adding such a file to it. `docs/formats.md` describes the file.

import { ask } from "../api.js";
import { button, download, field, h, notify } from "../dom.js";
import { Refusal } from "../failure.js";
import { device } from "../host.js";
import { t } from "../i18n.js";
import { keepStudies, keptStudies } from "../library/studies.js";
import { addEntries, asEntries, entries, profileText } from "../profile.js";
import { load, save } from "../store.js";
import { once } from "../taps.js";

const FORMAT = "tablero-browser";
const VERSION = 2;

/** @typedef {Pick<Stored, "tables" | "progress" | "companion"> & { logs: Record<string, TableLog>, studies: KeptStudy[] }} Backup */

async function exportAll() {
  const backup = {
    format: FORMAT,
    version: VERSION,
    tables: load("tables"),
    logs: (await device?.exportLogs()) ?? {},
    progress: entries(),
    studies: await keptStudies(),
    companion: load("companion"),
  };
  download("tablero-games.json", JSON.stringify(backup));
}

const isText = (/** @type {unknown} */ value) => typeof value === "string";
/** @param {unknown} list @param {(item: any) => boolean} fits */
const isListOf = (list, fits) => Array.isArray(list) && list.every(fits);
/** @param {unknown} map @param {(item: any) => boolean} fits */
const isMapOf = (map, fits) =>
  map?.constructor === Object &&
  Object.entries(map).every(([id, item]) => /^[0-9a-z]+$/.test(id) && fits(item));

const isMistake = (/** @type {any} */ item) => isText(item?.game) && isText(item.position);

/** What each field of the file must be. @type {Record<keyof Backup, (value: any) => boolean>} */
const FIELDS = {
  tables: (tables) =>
    isMapOf(
      tables,
      (seated) =>
        isText(seated?.game) &&
        Number.isFinite(seated.time) &&
        isListOf(seated.beside ?? [], isText) &&
        isListOf(seated.against ?? [], (other) => isText(other?.player)) &&
        Array.isArray(seated.invitations),
    ),
  logs: (logs) => isMapOf(logs, (log) => Array.isArray(log?.entries)),
  progress: Array.isArray,
  studies: (list) =>
    isListOf(
      list,
      (kept) =>
        [kept?.id, kept?.name, kept?.study?.game].every(isText) && Number.isFinite(kept.time),
    ),
  companion: (kept) =>
    kept === null || (isText(kept?.game) && kept.seat >= 0 && isListOf(kept.moves, isText)),
};

/** @param {File} file @returns {Promise<Backup>} */
async function read(file) {
  const damagedIn = (/** @type {string} */ field) =>
    new Error(t("import-damaged", { file: file.name, field }));
  const backup = await new Response(file).json().catch(() => null);
  if (backup?.format !== FORMAT) throw new Error(t("import-foreign", { file: file.name }));
  if (backup.version === 1) {
    if (!isListOf(backup.mistakes, isMistake)) throw damagedIn("mistakes");
    Object.assign(backup, { version: VERSION, progress: asEntries(backup.mistakes), studies: [] });
  }
  if (backup.version !== VERSION) throw new Error(t("import-newer", { file: file.name }));
  const [damaged] = Object.entries(FIELDS).find(([name, fits]) => !fits(backup[name])) ?? [];
  if (damaged) throw damagedIn(damaged);
  await ask("progress", { text: profileText(backup.progress) }).catch((error) => {
    throw error instanceof Refusal ? damagedIn("progress") : error;
  });
  return backup;
}

/** Adds what this browser lacks, and replaces only a game that the file has more of, or a study that is later. @param {File} file */
async function importAll(file) {
  const { tables, logs, progress, studies, companion } = await read(file);
  await device?.importLogs(logs);
  // A server cannot take in the games of a device.
  const usable = Object.entries(tables).filter(([id]) => device || !(id in logs));
  const added = usable.filter(([id]) => !(id in load("tables"))).length;
  save("tables", { ...Object.fromEntries(usable), ...load("tables") });
  addEntries(progress);
  const savedAt = new Map((await keptStudies()).map(({ id, time }) => [id, time]));
  await keepStudies(studies.filter(({ id, time }) => time > (savedAt.get(id) ?? 0)));
  const isCompanionBusy = Boolean(load("companion")?.moves.length);
  if (companion && !isCompanionBusy) save("companion", companion);
  const leftOut = Object.keys(tables).length - usable.length;
  const differs = JSON.stringify(companion) !== JSON.stringify(load("companion"));
  const notes = [
    t("imported", { count: added }),
    leftOut > 0 && t("import-left-out", { count: leftOut }),
    companion?.moves.length && differs && t("import-companion-kept"),
  ];
  notify(notes.filter(Boolean).join(" "));
}

/** @param {() => unknown} imported */
export function backupPanel(imported) {
  /** @param {{ target: HTMLInputElement }} event */
  const choose = async ({ target }) => {
    const [file] = target.files ?? [];
    if (file) await importAll(file).finally(() => (target.value = ""));
    imported();
  };
  return h(
    "div",
    { class: "stack" },
    h("h2", {}, t("backup")),
    h("p", { class: "quiet" }, t("backup-help")),
    button(t("export-all"), once(exportAll)),
    field(t("import"), h("input", { type: "file", accept: ".json", onchange: choose })),
  );
}

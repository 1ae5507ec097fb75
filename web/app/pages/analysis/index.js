// A board for trying moves for any side. Its address holds the whole analysis, or names a saved study.

import { ask } from "../../api.js";
import { t } from "../../i18n.js";
import { keptFile, keptGame } from "../../library/files.js";
import { keptStudy } from "../../library/studies.js";
import { studyIn } from "./address.js";
import { AnalysisPage } from "./page.js";

/** @param {URLSearchParams} query @returns {Promise<{ study: Study, kept?: KeptStudy }>} */
async function named(query) {
  const id = query.get("study");
  const file = query.get("file");
  if (id) {
    const kept = await keptStudy(id);
    if (kept) return { study: kept.study, kept };
  } else if (file) {
    const place = Number(query.get("number")) - 1;
    const count = (await keptFile(file))?.count ?? 0;
    if (place >= 0 && place < count) return keptGame(file, place);
  } else return { study: studyIn(query) };
  throw new Error(t("not-kept"));
}

/** @type {Page} */
export async function analysis(query, signal) {
  const { study: given, kept } = await named(query);
  const { study } = await ask("study", { study: given }, signal);
  const page = new AnalysisPage(study, kept, signal);
  await page.open(query);
  return page.element();
}

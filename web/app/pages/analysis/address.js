// An analysis as an address: a plain line as its `moves`, and anything more as a `tree`.

import { link } from "../../dom.js";
import { t } from "../../i18n.js";

/** @param {Study} study @param {Record<string, string | null>} view Such as the move that it opens `at`. */
export function analysisLink({ game, start, tags, comment, moves }, view = {}) {
  const isBare = (/** @type {Study["moves"][0]} */ event) =>
    event.after == null && !event.mark && !event.preface && !event.comment;
  const contents =
    !tags?.length && !comment && moves.every(isBare)
      ? { moves: moves.map(({ move }) => move).join(",") }
      : { tree: JSON.stringify({ tags, comment, moves }) };
  return link("analysis", { game, position: start, ...contents, ...view });
}

/** @param {URLSearchParams} query @returns {Study} */
export function studyIn(query) {
  const moves = query.get("moves")?.split(",") ?? [];
  const line = {
    game: query.get("game") ?? "english",
    start: query.get("position") || undefined,
    moves: moves.filter(Boolean).map((move) => ({ move })),
  };
  try {
    return { ...line, ...JSON.parse(query.get("tree") ?? "{}") };
  } catch {
    throw new Error(t("link-damaged"));
  }
}

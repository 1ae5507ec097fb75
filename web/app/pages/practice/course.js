// A game's basic ideas in order, each with a few words and its easiest puzzles.

import { ask } from "../../api.js";
import { field, fill, h, keepAddress, link, select } from "../../dom.js";
import { t } from "../../i18n.js";
import { gameField } from "../../parts/choices.js";
import { titleOf } from "../../parts/headings.js";
import { hasTried } from "../../profile.js";
import { Desk, ratedProblem } from "./desk.js";

/** @type {Page} */
export async function course(query, signal) {
  const asked = query.get("game") ?? "english";
  const { game, lessons } = await ask("course", { game: asked }, signal);
  const steps = lessons.flatMap((lesson) =>
    lesson.puzzles.map((puzzle, place) => ({ lesson, puzzle, place })),
  );
  const idea = h("div", { class: "note" });
  const picker = h("div");
  /** @type {Desk} */
  const desk = new Desk(() => go(step + 1), signal);
  let step = 0;

  /** @param {number} wanted */
  function go(wanted) {
    step = wanted;
    const { lesson, puzzle, place } = steps[step] ?? {};
    const firsts = steps.flatMap(({ lesson, place }, at) =>
      place ? [] : [[`${at}`, lesson.title]],
    );
    const lessonPicker = select(firsts, `${step - (place ?? 0)}`, (at) => go(Number(at)), {
      "data-key": "lesson",
    });
    keepAddress(link("practice", { game: asked, course: "1", step: `${step}` }), signal);
    fill(picker, field(t("lesson"), lessonPicker));
    idea.hidden = !lesson;
    if (!lesson) {
      const onward = h("a", { class: "button", href: link("practice", { game }) }, t("to-puzzles"));
      return desk.set(async () => [h("p", { class: "lead" }, t("course-done")), onward]);
    }
    const title = t("lesson-step", { title: lesson.title, number: step + 1, count: steps.length });
    fill(idea, h("h2", {}, title), h("p", {}, lesson.text));
    return desk.set(async () => ratedProblem(game, puzzle));
  }

  const firstUntried = steps.findIndex(({ puzzle }) => !hasTried(puzzle.key));
  go(Math.max(Math.trunc(Number(query.get("step") ?? firstUntried)) || 0, 0));
  const open = (/** @type {string} */ game) =>
    (location.hash = link("practice", { game, course: "1" }));
  const below = [
    game !== asked && h("p", { class: "quiet" }, t("course-of", { game: titleOf(game) })),
    h("div", { class: "fields" }, gameField(asked, open), picker),
  ];
  return desk.element("course", asked, { above: idea, below });
}

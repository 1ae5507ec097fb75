// The reader's own mistakes, as they fall due.

import { button, fill, h, link } from "../../dom.js";
import { t, when } from "../../i18n.js";
import { titleOf } from "../../parts/headings.js";
import { note, report } from "../../profile.js";
import { once } from "../../taps.js";
import { Desk } from "./desk.js";

/** @typedef {Schemas["MistakeDue"]} Scheduled */

/** @type {Page} */
export async function mistakes(query, signal) {
  const removal = h("div", { class: "row" });
  const count = h("summary");
  const list = h("ul", { class: "my-games" });
  const all = h("details", { hidden: true }, count, list);
  /** @type {Desk} */
  const desk = new Desk(() => desk.set(nextDue), signal);
  /** The positions that have been set since the page opened. */
  const seen = new Set();
  /** @type {Scheduled | undefined} */
  let current;

  /** @param {Scheduled} mistake */
  function remove({ game, position }) {
    note(game, { removal: { position } });
    return position === current?.position ? desk.set(nextDue) : schedule();
  }

  /** @param {Scheduled} mistake */
  function item(mistake) {
    const { game, position, played, due } = mistake;
    return h(
      "li",
      { class: "row" },
      h(
        "a",
        { href: link("analysis", { game, position }) },
        h("b", {}, [titleOf(game), played].filter(Boolean).join(" · ")),
        h("span", { class: "quiet" }, due > Date.now() ? when(due) : t("due-now")),
      ),
      button(
        t("remove"),
        once(() => remove(mistake)),
        { "data-key": position },
      ),
    );
  }

  /** Lists them all, and gives them, the soonest due first. */
  async function schedule() {
    const { mistakes } = await report(signal);
    const due = mistakes.filter((mistake) => mistake.due <= Date.now());
    all.hidden = !mistakes.length;
    count.textContent = t("mistakes-due", { due: due.length, count: mistakes.length });
    fill(list, ...mistakes.map(item));
    return { due, soonest: mistakes.at(0) };
  }

  /** One that was passed over comes again after the others. */
  async function nextDue() {
    const { due, soonest } = await schedule();
    if (due.every(({ position }) => seen.has(position))) seen.clear();
    const mistake = due.find(({ position }) => !seen.has(position));
    current = mistake;
    fill(
      removal,
      mistake &&
        button(
          t("remove-mistake"),
          once(() => remove(mistake)),
        ),
    );
    if (!mistake) {
      const text = soonest ? t("next-due", { time: when(soonest.due) }) : t("no-mistakes");
      return [h("p", { class: "lead" }, text)];
    }
    const { game, position, played } = mistake;
    const task = played ? t("was-played", { move: played }) : "";
    const scored = (/** @type {boolean} */ solved) => note(game, { attempt: { position, solved } });
    seen.add(position);
    return { game, position, solution: [], task, scored };
  }

  desk.scored = () => void schedule().catch(() => {});
  desk.set(nextDue);
  return desk.element("own", query.get("game") ?? undefined, { below: [removal, all] });
}

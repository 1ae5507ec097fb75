// The buttons and keys that go back and forth through a game.

import { button, h } from "../dom.js";
import { t } from "../i18n.js";

/** @typedef {"first" | "previous" | "next" | "latest"} Direction */

/** @type {Record<Direction, string>} */
const SIGNS = { first: "«", previous: "‹", next: "›", latest: "»" };
/** @type {Record<string, Direction>} */
const KEYS = { ArrowLeft: "previous", ArrowRight: "next" };

/** @param {(direction: Direction) => unknown} go @param {AbortSignal} signal */
export function stepper(go, signal) {
  const directions = /** @type {Direction[]} */ (Object.keys(SIGNS));
  const buttons = directions.map((direction) =>
    button(SIGNS[direction], () => go(direction), {
      "aria-label": t(direction),
      title: t(direction),
    }),
  );
  const press = (/** @type {KeyboardEvent} */ { key, target, altKey, defaultPrevented }) => {
    const isTyping =
      target instanceof Element && target.matches("input, select, textarea, dialog *");
    if (key in KEYS && !defaultPrevented && !altKey && !isTyping)
      buttons[directions.indexOf(KEYS[key])].click();
  };
  addEventListener("keydown", press, { signal });
  return h("div", { class: "row even" }, ...buttons);
}

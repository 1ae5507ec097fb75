// Large keys for the dice and the cards that one sees.

import { DECK, cardName, emblem } from "../board/deck.js";
import { die } from "../board/pieces.js";
import { fill, h, s } from "../dom.js";
import { t } from "../i18n.js";

/** The forty cards, a suit to a block. @param {string[]} allowed @param {(card: string) => unknown} chosen @param {string[]} pressed */
export function cardKeys(allowed, chosen, pressed = []) {
  const key = (/** @type {string} */ code) => {
    const [rank, suit] = code;
    const props = {
      type: "button",
      class: `suit-${suit}`,
      "data-key": code,
      "aria-label": `${rank} ${cardName(code)}`,
      "aria-pressed": pressed.length ? pressed.includes(code) : null,
      disabled: !allowed.includes(code),
      onclick: () => chosen(code),
    };
    return h(
      "button",
      props,
      rank,
      s("svg", { viewBox: "-22 -23 44 46", "aria-hidden": true }, emblem(suit, 0, 0, 1)),
    );
  };
  return h("div", { class: "card-keys" }, ...DECK.map(key));
}

/** Two taps make a roll. @param {(dice: string) => unknown} rolled Given such as `31`. */
export function diceKeys(rolled) {
  const keys = h("div", { class: "dice-keys" });
  const offer = (first = 0) => {
    const press = (/** @type {number} */ face) => {
      offer(first ? 0 : face);
      return first && rolled(`${Math.max(first, face)}${Math.min(first, face)}`);
    };
    const key = (/** @type {number} */ face) =>
      h(
        "button",
        {
          type: "button",
          "data-key": face,
          "aria-label": t("die", { face }),
          "aria-pressed": face === first,
          onclick: () => press(face),
        },
        s("svg", { viewBox: "-22 -22 44 44", "aria-hidden": true }, die(face)),
      );
    fill(keys, ...[1, 2, 3, 4, 5, 6].map(key));
  };
  offer();
  return keys;
}

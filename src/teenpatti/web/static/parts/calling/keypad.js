// Keys for ranks, suits and colours, each of which is on or off.

import { RANKS, rankText, SUIT_SIGNS, SUITS, suitName } from "../../lib/cards.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";

/** @import {Child, Props} from "../../lib/dom.js" */
/** @import {Values} from "../rulebook.js" */

const DOUBLE_TAP_MS = 400;

let lastTap = { key: "", at: 0 };

/**
 * Whether this is the second half of a double tap. Different keys may follow each other at any speed.
 * @param {string} key
 * @param {MouseEvent} event
 */
function repeats(key, { detail, timeStamp }) {
  const before = lastTap;
  lastTap = { key, at: timeStamp };
  return detail > 0 && key === before.key && timeStamp - before.at < DOUBLE_TAP_MS;
}

/**
 * @param {string} label
 * @param {Values} fields a variation's, changed in place
 * @param {{ranks: string, suits?: string}} sets which fields the keys set
 * @param {() => unknown} changed
 */
export function keypad(label, fields, { ranks, suits }, changed) {
  /** @type {(field: string, letters: string, text: Child, props?: Props) => HTMLElement} */
  const key = (field, letters, text, props) => {
    const on = [...letters].every((letter) => fields[field].includes(letter));
    const onclick = (/** @type {MouseEvent} */ event) => {
      if (repeats(`${field} ${letters}`, event)) return;
      const others = [...fields[field]].filter((letter) => !letters.includes(letter)).join("");
      fields[field] = on ? others : others + letters;
      changed();
    };
    return h("button", { type: "button", key: letters, "aria-pressed": on, onclick, ...props }, text);
  };
  const suitKeys = (/** @type {string} */ field) => [
    SUITS.map((suit) =>
      key(field, suit, SUIT_SIGNS[suit], {
        class: ["sign", "hd".includes(suit) && "red"],
        "aria-label": suitName(suit),
      }),
    ),
    key(field, "hd", t("Red"), { class: "wide red" }),
    key(field, "sc", t("Black"), { class: "wide" }),
  ];
  return h(
    "div",
    { class: "field", role: "group", "aria-label": label, key: ranks },
    h("span", {}, label),
    h(
      "div",
      { class: "rule-ranks", "data-quick": true },
      RANKS.map((rank) => key(ranks, rank, rankText(rank))),
      suits && suitKeys(suits),
    ),
  );
}

// Swapping a card, in the games that allow it.

import { cardName, cardSvg } from "../../lib/cards.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { confirmed, openPanel } from "../../lib/panels.js";
import { current, mySeat } from "../state.js";

/** @import {TableView} from "../../lib/types.js" */

/**
 * Ask which card goes. A real card is changed at the table, so the phone only takes the price.
 * @param {TableView} view
 * @param {number} price
 * @param {(move: string) => Promise<boolean>} play
 */
export async function askToSwap(view, price, play) {
  if (view.cards === "real") {
    const detail = t("Put one card away face down, and take the deck’s next. It costs {price}.", { price });
    if (await confirmed(t("Swap a card?"), detail, t("Swap"))) await play("swap ??");
    return;
  }
  const cards = mySeat(view)?.cards ?? [];
  const choice = (/** @type {string} */ card, /** @type {number} */ index) => {
    const described = { "aria-label": t("Swap the {card}", { card: cardName(card) }), "data-move": `swap ${card}` };
    return h("button", { type: "button", onclick: () => play(`swap ${card}`), ...described }, cardSvg(card, { index }));
  };
  openPanel(t("Swap a card?"), (panel) => {
    if (current().turn !== view.turn) panel.close();
    return [
      h("p", {}, t("Tap the card to give up. It costs {price}, and it is still your turn.", { price })),
      h("div", { class: "swap-choice", vars: { count: cards.length } }, cards.map(choice)),
    ];
  });
}

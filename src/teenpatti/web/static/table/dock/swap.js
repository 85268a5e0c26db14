// Swapping a card, in the games that allow it.

import { cardName, cardSvg, highestFirst } from "../../lib/cards.js";
import { button } from "../../lib/controls.js";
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
  const cards = [...(mySeat(view)?.cards ?? [])].sort(highestFirst);
  let chosen = -1;
  // A tap only picks a card, so a double tap that opened this panel gives none away.
  openPanel(t("Swap a card?"), (panel) => {
    if (current().turn !== view.turn) panel.close();
    const choice = (/** @type {string} */ card, /** @type {number} */ index) => {
      const onclick = () => {
        chosen = index;
        panel.redraw();
      };
      return h("button", { type: "button", "aria-pressed": index === chosen, onclick }, cardSvg(card, { index }));
    };
    const label = chosen < 0 ? t("Swap") : t("Swap the {card}", { card: cardName(cards[chosen]) });
    const props = { disabled: chosen < 0, "data-move": chosen >= 0 && `swap ${cards[chosen]}`, key: "swap" };
    return [
      h("p", {}, t("Tap the card to give up. It costs {price}, and it is still your turn.", { price })),
      h("div", { class: "swap-choice", vars: { count: cards.length } }, cards.map(choice)),
      button(label, () => play(`swap ${cards[chosen]}`), { look: "primary", ...props }),
    ];
  });
}

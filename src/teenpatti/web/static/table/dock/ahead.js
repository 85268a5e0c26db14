// Choosing a pack or a chaal before your turn. The choice stays in this page, which plays it when the turn comes.

import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t, tIn } from "../../lib/language.js";
import { toast } from "../../lib/panels.js";
import { isLive, isMyTurn, isSeated, mySeat, redraw } from "../state.js";

/** @import {TableView} from "../../lib/types.js" */
/** @typedef {"pack" | "chaal"} EarlyMove */

/** The choice, and the view that it was made on. @type {{move: EarlyMove, made: TableView} | null} */
let choice = null;

const isBetting = (/** @type {TableView} */ view) =>
  view.phase === "playing" && isSeated(view) && ["blind", "seen"].includes(mySeat(view)?.status ?? "");
const priceAt = (/** @type {TableView} */ view) => view.stake * (mySeat(view)?.status === "seen" ? 2 : 1);

/**
 * Out of turn, a move's choice lies over its disabled button. Either replaces the other as a new
 * control, so lib/taps.js drops a tap that was meant for the one that has gone.
 * @param {EarlyMove} move
 * @param {TableView} view
 * @param {HTMLElement} real the button that plays the move
 */
export function withChoiceAhead(move, view, real) {
  const price = move === "chaal" ? priceAt(view) : 0;
  const open = view.cards === "dealt" && isLive() && isBetting(view) && view.to_act !== view.you;
  if (!open || price > (mySeat(view)?.points ?? 0)) return real;
  const chosen = choice?.move === move;
  // As a promise it counts as work, so a double tap doesn't take the choice straight back.
  const toggle = async () => {
    choice = chosen ? null : { move, made: view };
    redraw();
  };
  const words = move === "chaal" ? `${t("Chaal")} ${price}` : tIn("move", "Pack");
  const label = [
    h("span", { class: "ahead-move" }, h("span", { class: "ahead-tick" }), words),
    h("small", {}, t("on my turn")),
  ];
  const described = { "aria-label": t("On my turn: {move}", { move: words }), "aria-pressed": chosen };
  return h("div", { class: "ahead", key: move }, real, button(label, toggle, { "data-ahead": move, ...described }));
}

/**
 * Follow a new view: the move to play now, if its turn has come. A choice that no longer holds is dropped.
 * @param {TableView} view
 * @param {boolean} reconnected
 */
export function takeDueChoice(view, reconnected) {
  if (!choice) return null;
  const { move, made } = choice;
  // A seat's `paid` changes when another phone of theirs takes the turn.
  const sameTurn =
    view.evening === made.evening && view.played === made.played && mySeat(view)?.paid === mySeat(made)?.paid;
  const stands = sameTurn && isBetting(view);
  const due = isMyTurn(view) && view.asker === null;
  const cancelled = stands && whyCancelled(move, made, view, { reconnected, due });
  if (cancelled) toast(cancelled);
  if (!stands || cancelled || due) choice = null;
  return stands && !cancelled && due ? move : null;
}

/**
 * @param {EarlyMove} move
 * @param {TableView} made
 * @param {TableView} view
 * @param {{reconnected: boolean, due: boolean}} moment
 */
function whyCancelled(move, made, view, { reconnected, due }) {
  const price = priceAt(view);
  if (reconnected) return t("You were offline, so your choice is cancelled.");
  if (move === "chaal" && price !== priceAt(made))
    return t("Your price is now {price}, so your chaal is cancelled.", { price });
  if (mySeat(view)?.status !== mySeat(made)?.status) return t("You have looked, so your choice is cancelled.");
  const offered = view.offers.some((offer) => offer.move === move && (move === "pack" || offer.cost === price));
  return due && !offered && t("You can’t make that move now, so your choice is cancelled.");
}

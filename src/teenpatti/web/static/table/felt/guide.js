// The guided first round: one tip for whatever is on the table now.

import { t } from "../../lib/language.js";
import { isMyTurn, mySeat } from "../state.js";

/** @import {TableView} from "../../lib/types.js" */

export function endGuide() {
  history.replaceState(null, "", location.pathname);
}

/** @param {TableView} view */
export function guideTip(view) {
  const seat = mySeat(view);
  if (location.hash !== "#guide" || !seat || view.played > (view.phase === "playing" ? 0 : 1)) return null;
  const offered = (/** @type {string} */ move) => view.offers.some((offer) => offer.move === move);
  if (view.phase === "lobby") return t("Tap Deal. Everyone puts the boot in the pot and gets three cards.");
  if (view.phase !== "playing") return t("That’s a whole round! Tap Review for the coach’s view of it, or deal again.");
  if (seat.status === "packed") return t("You’re out of this round and pay nothing more. Watch how it ends.");
  if (!isMyTurn(view))
    return t("Everyone has paid into the pot. The best hand, or the last player left in, wins it. Wait for your turn.");
  if (offered("accept")) return t("Accept, and the two of you compare cards in private. The weaker hand packs.");
  if (seat.status === "blind")
    return t("You’re blind, so you pay half price. Tap Chaal to stay in, or Look to see your cards.");
  if (offered("show")) return t("Only two of you are left. Tap Show to turn both hands up: the better one wins.");
  if (offered("sideshow")) return t("Sideshow asks the player before you to compare cards in private. Or just Chaal.");
  return t("A pair or better is a good hand: tap Chaal to stay in. With low cards, Pack and lose no more.");
}

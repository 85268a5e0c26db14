// The guided first round: one tip for whatever is on the table now.

import { h } from "../../lib/dom.js";
import { t, translate } from "../../lib/language.js";
import { recall, remember } from "../../lib/memory.js";
import { isLive, isMyTurn, mySeat, page, redraw } from "../state.js";
import { askCoach, positionOf } from "./hint.js";

/** @import {Phrase} from "../../lib/language.js" */
/** @import {TableView} from "../../lib/types.js" */

/** @type {{position: string, lead?: Phrase}} */
let asked = { position: "" };

// The way on stays at this table when the tips have been closed, or it is opened again from the home page.
if (location.hash === "#guide") remember("guided", page.code);
const isGuided = recall("guided", "") === page.code;

/** After a guided round, the way to the ladder. @param {TableView} view */
export function guideButton(view) {
  const alone = view.seats.every((seat) => seat.bot || seat.id === view.your_id);
  if (!isGuided || !alone || !view.result) return null;
  return h("a", { class: "button primary", href: "/rivals", key: "main" }, t("Play a rival"));
}

export function endGuide() {
  history.replaceState(null, "", location.pathname);
}

/** @param {TableView} view */
export function guideTip(view) {
  const seat = mySeat(view);
  if (location.hash !== "#guide" || !seat || view.played > (view.phase === "playing" ? 0 : 1)) return null;
  if (view.phase === "lobby") return t("Tap Deal. Everyone puts the boot in the pot and gets three cards.");
  if (view.phase !== "playing") return t("That’s a whole round! Review it, or play your first rival.");
  if (seat.status === "packed") return t("You’re out of this round and pay nothing more. Watch how it ends.");
  if (!isMyTurn(view))
    return t("Everyone has paid into the pot. The best hand, or the last player left in, wins it. Wait for your turn.");
  const blind = seat.status === "blind" && t("You’re blind, so you pay half price.");
  return [blind, coachSays(view)].filter(Boolean).join(" ") || t("Your turn");
}

/** The hint's first sentence, once it has come. The guide has no advice of its own. */
function coachSays(/** @type {TableView} */ view) {
  if (!view.coach || !isLive()) return null;
  const position = positionOf(view);
  if (asked.position !== position) {
    asked = { position };
    hear(asked);
  }
  return asked.lead && translate(asked.lead);
}

async function hear(/** @type {typeof asked} */ question) {
  try {
    [question.lead] = (await askCoach()).lines;
    redraw();
  } catch {
    // The tip does without, and the Hint button says what went wrong.
  }
}

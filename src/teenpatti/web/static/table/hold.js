// At a table with bots, the next round isn't dealt behind an open panel.

import { hasPanel } from "../lib/panels.js";
import { isHost, isLive, isSeated, page, send } from "./state.js";

/** @import {TableView} from "../lib/types.js" */

/** The server lets a hold run out after 15 seconds. */
const RENEW_MS = 5000;

/** @type {{turn: number, at: number} | null} */
let hold = null;

/** A guest may not keep other people waiting. */
function mayHold(/** @type {TableView} */ view) {
  const alone = view.seats.every((seat) => seat.bot || seat.absent || seat.id === view.your_id);
  return view.seats.some((seat) => seat.bot && !seat.absent) && isSeated(view) && (alone || isHost(view));
}

/** Ask for a hold, renew it or give it up, as the panels and the view now require. */
export function holdDeal() {
  const view = page.view;
  if (!view || !isLive()) return;
  const due = view.phase === "between" && view.deadline !== null && mayHold(view);
  const wanted = due && hasPanel() && !document.hidden;
  const now = performance.now();
  if (wanted ? hold?.turn === view.turn && now < hold.at + RENEW_MS : !hold) return;
  hold = wanted ? { turn: view.turn, at: now } : null;
  // Nobody asked for this, so nobody is told if it comes too late.
  if (due) send("hold_deal", { held: wanted, turn: view.turn }).catch(() => {});
}

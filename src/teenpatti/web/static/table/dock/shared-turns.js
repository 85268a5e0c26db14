// With real cards, a guest's move can be entered on their phone or the host's, and both may reach for it.

import { waitDuring } from "../../lib/taps.js";
import { app } from "../state.js";
import { playsForOthers } from "./moves.js";

/** @import {TableEvent, TableView} from "../../lib/types.js" */

const NOTICE_MS = 1200;

/**
 * Hold the host's buttons until they can have noticed, or their tap would play for the next player.
 * @param {TableView} view
 * @param {TableEvent[]} events
 */
export function waitAfterGuest(view, events) {
  const hasPhone = (/** @type {string | undefined} */ id) => view.seats.some((seat) => seat.id === id && seat.online);
  const byGuest = events.some(
    ({ kind, move, player }) => kind === "move" && move !== "look" && player !== view.your_id && hasPhone(player),
  );
  const dock = app.querySelector(".dock");
  if (dock && byGuest && playsForOthers(view)) waitDuring(dock, new Promise((done) => setTimeout(done, NOTICE_MS)));
}

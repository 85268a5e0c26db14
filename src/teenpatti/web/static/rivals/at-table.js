// Loads the rivals' part of a table's page, only at a table that seats one.

import { latePart } from "../lib/late-parts.js";
import { page, redraw } from "../table/state.js";

/** @import {TableEvent, TableView} from "../lib/types.js" */

let asked = false;

/**
 * Call with each new view, before it is drawn.
 * @param {TableView} view
 * @param {TableEvent[]} events
 */
export async function followRivals(view, events) {
  if (page.match) return page.match.followMatch(view, events);
  if (asked || !view.seats.some((seat) => seat.rival)) return;
  asked = true;
  page.match = await latePart(import("./match.js"));
  page.match.followMatch(page.view ?? view, []);
  redraw();
}

// The little that a table's page knows of rivals. The rest is loaded only at a table that seats one.

import { latePart } from "../lib/late-parts.js";
import { page, redraw } from "../table/state.js";

/** @import {TableEvent, TableView} from "../lib/types.js" */

/** @type {typeof import("./match.js") | undefined} */
let part;
let asked = false;

/** Nothing until it has loaded. */
export const matchPart = () => part;

export const openRivalList = async () => (await latePart(import("./seating.js"))).openRivalList();

/**
 * Call with each new view, before it is drawn.
 * @param {TableView} view
 * @param {TableEvent[]} events
 */
export async function followRivals(view, events) {
  if (part) return part.followMatch(view, events);
  if (asked || !view.seats.some((seat) => seat.rival)) return;
  asked = true;
  part = await latePart(import("./match.js"));
  part.followMatch(page.view ?? view, []);
  redraw();
}

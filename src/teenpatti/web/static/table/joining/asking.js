// Asking for a seat, and waiting for the host or the queue to give one.

import { api, request } from "../../lib/api.js";
import { recall, remember, rememberTable } from "../../lib/memory.js";
import { toast } from "../../lib/panels.js";
import { fromLink } from "../../parts/inviting/keys.js";
import { rememberName } from "../../profile/profile.js";
import { page, redraw } from "../state.js";

/** @import {Refusal} from "../../lib/api.js" */
/** @import {TableEvent, TableView} from "../../lib/types.js" */

export const MOST_SEATS = 10;

export const pass = fromLink("pass");
// The request outlives a reload, or the host would let in a phone that no longer has its token.
const ASKED = `asked.${page.code}`;
export const asking = {
  /** The name under which they were kept out, so that they can ask the host. */
  refusedName: "",
  /** Whether that name is at the table already, on another phone or at an earlier address. */
  isReturning: false,
  waiting: recall(ASKED, /** @type {{token: string, request: string, queued?: boolean} | null} */ (null)),
};
if (asking.waiting?.queued) page.watching = true;

/**
 * @param {string} name
 * @param {boolean} [ask] wait for the host if need be
 * @returns {Promise<void>}
 */
export async function join(name, ask, queue = false) {
  try {
    const { token, request } = await api(`/api/tables/${page.code}/players`, { body: { name, pass, ask, queue } });
    rememberName(name);
    page.problem = asking.refusedName = "";
    if (request) {
      asking.waiting = { token, request, queued: queue };
      remember(ASKED, asking.waiting);
      page.watching = queue;
      // The view that lists the request may have come before this answer, so get a fresh one.
      page.connection?.connect(null);
    } else sitDown(token);
  } catch (error) {
    const refusal = /** @type {Refusal} */ (error);
    if (refusal.code === "table_full" && !queue && !ask) return join(name, false, true);
    page.problem = refusal.message;
    const seat = page.view?.seats.find((each) => each.name === refusal.phrase?.args?.name);
    asking.isReturning = refusal.code === "name_taken" && Boolean(seat && !seat.bot && seat.id !== page.view?.owner);
    asking.refusedName = asking.isReturning || ["table_locked", "removed"].includes(refusal.code) ? name : "";
  }
  redraw();
}

/** @param {string} token */
function sitDown(token) {
  rememberTable(page.code, { token });
  Object.assign(page, { token, view: null });
  page.connection?.connect(token);
}

/** From 1, or 0 for someone who isn't in the queue. @param {TableView} view */
export const placeInQueue = (view) => view.queue.findIndex(({ id }) => id === asking.waiting?.request) + 1;

export async function leaveQueue() {
  const was = asking.waiting;
  asking.waiting = null;
  try {
    await request(`/api/tables/${page.code}/queue`, { method: "DELETE", token: was?.token });
    remember(ASKED, null);
  } catch (refusal) {
    // They may have been seated just now.
    asking.waiting = was;
    toast(refusal);
    if (page.view) followRequest(page.view);
  }
  redraw();
}

/** Once the host has answered or the queue has moved on, the token either works or it doesn't. @param {TableView} view */
export function followRequest(view) {
  if (!asking.waiting || placeInQueue(view) || view.requests.some(({ id }) => id === asking.waiting?.request)) return;
  const { token } = asking.waiting;
  asking.waiting = null;
  remember(ASKED, null);
  if (page.token) return; // they got in another way
  Object.assign(page, { asked: true, watching: false });
  sitDown(token);
}

/** @type {{id: string, token: string} | null} */
let lostSeat = null;

/** Keep the seat whose token has just died, since undoing a Remove brings it back to life. */
export function noteLostSeat() {
  if (page.token && page.view?.your_id) lostSeat = { id: page.view.your_id, token: page.token };
}

/**
 * @param {TableView} view
 * @param {TableEvent[]} events
 */
export function followUndo(view, events) {
  const seat = view.seats.find(({ id }) => id === lostSeat?.id);
  const isBack = seat && seat.absent !== "left" && !seat.unclaimed && events.some(({ kind }) => kind === "undo");
  if (!lostSeat || page.token || !isBack) return;
  const { token } = lostSeat;
  lostSeat = null;
  page.problem = "";
  sitDown(token);
}

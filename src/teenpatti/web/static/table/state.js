// What this page knows, and how its parts ask the table for things.

import { find } from "../lib/dom.js";
import { toast } from "../lib/panels.js";

/** @import {Connection} from "./connection.js" */
/** @import {TableEvent, TableView} from "../lib/types.js" */

export const app = find("#app");

export const page = {
  code: app.dataset.code ?? "",
  /** The code of its group, if it has one. */
  group: app.dataset.group ?? "",
  tv: "tv" in app.dataset,
  /** @type {string | null} */
  token: null,
  /** @type {Connection | null} */
  connection: null,
  /** @type {TableView | null} */
  view: null,
  /** @type {TableEvent[]} */
  log: [],
  /** @type {"connecting" | "online" | "offline" | "gone"} */
  connectionState: "connecting",
  /** The server's clock minus ours, in seconds. */
  skew: 0,
  /** Why they have no seat, or no table. */
  problem: "",
  /** They asked the host to let them in, and have yet to learn the answer. */
  asked: false,
  /**
   * What a match with a rival adds to the page, once it has loaded.
   * @type {typeof import("../rivals/match.js") | null}
   */
  match: null,
  /**
   * What a guided round adds, at a table that began as one.
   * @type {typeof import("./felt/guide.js") | null}
   */
  guide: null,
  /** They chose to watch instead of joining. */
  watching: location.hash === "#watch",
};

export const redraw = () => app.dispatchEvent(new Event("redraw"));

/** The view, for parts that are only drawn once there is one. */
export const current = () => /** @type {TableView} */ (page.view);

export const isLive = () => page.connectionState === "online";
export const isHost = (view = current()) => view.your_id === view.host;
export const mySeat = (view = current()) => (view.you === null ? undefined : view.seats[view.you]);
export const isSeated = (view = current()) => view.you !== null && mySeat(view)?.absent !== "left";
export const isMyTurn = (view = current()) => view.you !== null && view.you === view.to_act && !view.paused;

/**
 * Send a command. The promise rejects with the server's refusal.
 * @param {string} type
 * @param {Record<string, unknown>} [fields]
 */
export async function send(type, fields = {}) {
  await page.connection?.send({ type, ...fields });
}

/**
 * Send a command and show any refusal. True if it was carried out. A handler returns this promise, so
 * that its control waits for the answer. A command that only makes sense at the moment that the player
 * saw carries that view's `turn`.
 * @param {string} type
 * @param {Record<string, unknown>} [fields]
 */
export function act(type, fields) {
  return send(type, fields).then(
    () => true,
    (refusal) => {
      toast(refusal);
      return false;
    },
  );
}

// Who is in charge: standing in for a host, taking the table back, and answering those who ask to join.

import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { toast } from "../lib/panels.js";
import { act, isHost, isLive, isSeated, page, redraw } from "./state.js";

/** @import {TableView} from "../lib/types.js" */

const HOST_SECONDS = 120;
/** When this page saw the host come online. A table that has stood idle isn't held against them. */
let hostSeenAt = 0;

export const isOwner = (/** @type {TableView} */ view) => view.your_id === view.owner;
const nameOf = (/** @type {TableView} */ view, /** @type {string} */ id) =>
  view.seats.find((seat) => seat.id === id)?.name ?? "";
const secondsOfPatience = (/** @type {TableView} */ view) =>
  Math.max((view.take_over_at ?? Infinity) - page.skew, hostSeenAt + HOST_SECONDS) - Date.now() / 1000;

/** @param {TableView} view @param {boolean} needsHost only the host can move the game on */
export function takeOverButton(view, needsHost) {
  if (isOwner(view)) return needsHost && button(t("Host again"), () => act("take_over"), { class: "small" });
  const away = needsHost && !view.seats.find((seat) => seat.id === view.host)?.online;
  const may = away || (view.phase !== "over" && view.to_act !== view.you && secondsOfPatience(view) <= 0);
  return may && button(t("Take over as host"), () => act("take_over"), { class: "small" });
}

let patience = 0;

/** Tell everyone of a new host, and draw the button when the present one has been idle for too long. */
export function followHost(/** @type {TableView | null} */ before, /** @type {TableView} */ view) {
  const hostIsOnline = (/** @type {TableView | null} */ of) =>
    of?.seats.some(({ id, online }) => id === of.host && online);
  if (!hostIsOnline(before) && hostIsOnline(view)) {
    hostSeenAt = Date.now() / 1000;
    redraw();
  }
  clearTimeout(patience);
  const seconds = secondsOfPatience(view);
  if (seconds > 0 && seconds < Infinity) patience = setTimeout(redraw, 1000 * seconds + 100);
  if (!before || before.host === view.host) return;
  const name = nameOf(view, view.host);
  if (isHost(view)) toast(isOwner(view) ? t("You are now the host.") : t("You are standing in as host."));
  else if (view.host === view.owner) toast(t("{name} is now the host.", { name }));
  else if (isOwner(view)) toast(t("{name} is standing in as host. Take it back from the menu.", { name }));
  else toast(t("{name} is standing in as host.", { name }));
}

/** For the host: the first person who is waiting to be let in. @param {TableView} view */
export function joinRequest(view) {
  const [first] = view.requests;
  if (!first || !isHost(view) || !isSeated(view) || !isLive()) return null;
  const answer = (/** @type {string} */ type) => () => act(type, { request: first.id });
  const seat = view.seats.find(({ id }) => id === first.player);
  const name = seat?.name ?? first.name;
  const asks = seat?.online
    ? t("Another phone asks for the seat of {name}, who is still connected", { name })
    : t("{name} asks for their seat back", { name });
  return h(
    "section",
    { class: "join-request", key: first.id, "aria-label": t("Asking to join") },
    h("p", { role: "status" }, seat ? asks : t("{name} asks to join", { name })),
    button(t("Not now"), answer("turn_away"), { class: "small" }),
    button(t("Let in"), answer("let_in"), { class: "small", look: "primary" }),
  );
}

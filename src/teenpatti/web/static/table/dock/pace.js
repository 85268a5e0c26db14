// The pace of a game alone with bots: how the page keeps up with it, and the controls that set it.

import { segments, toggle } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { rememberSettings } from "../../parts/rulebook.js";
import { act, isHost, isSeated } from "../state.js";

/** @import {TableView} from "../../lib/types.js" */

const TEMPO = { slow: 1, normal: 0.4, fast: 0.25 };

/** What an animation's length is multiplied by, so that it is over when the next bot moves. */
export const tempo = (/** @type {TableView} */ view) => (view.alone ? TEMPO[view.settings.speed] : 1);

/** Whether the bots are hurrying through a round in which the one person has no more to decide. */
export const isFinishing = (/** @type {TableView} */ view) =>
  view.alone &&
  view.phase === "playing" &&
  !view.paused &&
  view.seats.every((seat) => seat.bot || !["blind", "seen"].includes(seat.status));

/** For the top of the menu. The choices are kept for this browser's next game. @param {TableView} view */
export function paceControls(view) {
  if (!view.alone || !isHost(view) || !isSeated(view)) return null;
  const set = (/** @type {string} */ key) => async (/** @type {unknown} */ value) => {
    if (await act("configure", { settings: { [key]: value } })) rememberSettings({ [key]: value });
  };
  /** @type {Array<[string, string]>} */
  const speeds = [
    ["slow", t("Slow")],
    ["normal", t("Normal")],
    ["fast", t("Fast")],
  ];
  const { speed, bots_show } = view.settings;
  return h(
    "div",
    { class: "stack", key: "pace" },
    segments(t("Speed"), speeds, speed, set("speed")),
    toggle(t("Bots show their cards after the round"), bots_show, set("bots_show")),
    bots_show !== view.bots_show && h("small", { role: "status" }, t("This starts with the next deal.")),
  );
}

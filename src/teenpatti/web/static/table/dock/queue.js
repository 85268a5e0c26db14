// In place of the buttons, for a guest who is waiting for a seat.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { leaveQueue } from "../joining/asking.js";
import { dockButton } from "./moves.js";

/** @param {number} place */
export function queueRow(place) {
  const where = place === 1 ? t("The next free seat is yours") : t("You are number {place} in the queue", { place });
  return h(
    "div",
    { class: "dock-row last", key: "queue" },
    dockButton(t("Leave the queue"), leaveQueue),
    h("p", { class: "awaited", role: "status" }, h("span", {}, where)),
  );
}

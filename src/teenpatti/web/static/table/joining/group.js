// The little that a table's page knows of groups. The rest is loaded only at a table that needs it.

import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { latePart } from "../../lib/late-parts.js";
import { isLive, isSeated, page, redraw } from "../state.js";

/** @import {TableView} from "../../lib/types.js" */

export const groupPart = () => latePart(import("../../group/at-table.js"));

/** A group's people join it, and not its tables. */
export const goToGroup = () => location.replace(`/g/${page.group}`);

/** The last guest in the queue when the owner said “Not now”. */
let declinedFor = "";

/** For the owner of a full table, when someone new is waiting. @param {TableView} view */
export function secondTableOffer(view) {
  const last = view.queue.at(-1);
  if (!last || last.id === declinedFor || view.your_id !== view.owner || !isSeated(view) || !isLive()) return null;
  const decline = () => {
    declinedFor = last.id;
    redraw();
  };
  const accept = async () => (await groupPart()).openBecomeGroup(true);
  return h(
    "section",
    { class: "join-request", key: "offer", "aria-label": t("Waiting for a seat") },
    h("p", { role: "status" }, t("{count} in the queue", { count: view.queue.length })),
    button(t("Not now"), decline, { class: "small" }),
    button(t("Second table"), accept, { class: "small", look: "primary" }),
  );
}

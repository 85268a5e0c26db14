// Beside the table on the room's big screen: how to join, and the standings.

import { h } from "../lib/dom.js";
import { signed, t } from "../lib/language.js";
import { logList } from "./panels/chat.js";
import { qrImage } from "./panels/invite.js";
import { page } from "./state.js";

/** @import {Standing, TableView} from "../lib/types.js" */

/** @param {TableView} view */
export function tvColumn(view) {
  const row = (/** @type {Standing} */ { place, name, net }) =>
    h(
      "li",
      {},
      h("b", {}, place),
      h("bdi", { class: "clipped" }, name),
      h("b", { class: net < 0 ? "loss" : "gain" }, signed(net)),
    );
  return h(
    "section",
    { class: "column", "aria-label": t("Invite") },
    h(
      "div",
      { class: "invite" },
      h("h2", {}, t("Scan to join")),
      qrImage(),
      h("small", { translate: "no" }, page.invite.replace(/^https?:\/\//, "")),
    ),
    view.standings?.length
      ? h("ol", { class: "tv-standings", "aria-label": t("Scores") }, view.standings.map(row))
      : logList(),
  );
}

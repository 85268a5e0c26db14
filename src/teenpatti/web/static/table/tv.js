// The room's big screen: whose turn it is, how to join, and the standings.

import { h } from "../lib/dom.js";
import { face, faceOf } from "../lib/faces.js";
import { signed, t } from "../lib/language.js";
import { qrImage } from "../parts/inviting/link.js";
import { linkTo, othersCanOpen, qrOf } from "../parts/inviting/reach.js";
import { distinctName } from "../parts/names.js";
import { nextRoundLine } from "./dock/between.js";
import { turnLine } from "./dock/dock.js";
import { secondsLeft } from "./felt/seat.js";
import { isStaging } from "./felt/showdown.js";
import { invitePath } from "./panels/invite.js";

/** @import {Standing, TableView} from "../lib/types.js" */

/** In place of the buttons: whose turn it is, or what comes next and how soon. */
export function tvPrompt(/** @type {TableView} */ view) {
  if (view.phase === "playing") return h("div", { class: "prompt" }, turnLine(view));
  const seconds = secondsLeft(view);
  return h(
    "div",
    { class: ["prompt", isStaging() && "held-back"] },
    nextRoundLine(view),
    seconds !== null && h("p", { class: "clock" }, t("Dealing in {seconds} s", { seconds })),
  );
}

/** @param {TableView} view */
export function tvColumn(view) {
  const level = view.seats.map(({ id, name, points }) => ({ id, name, points, place: 1, top_ups: 0, net: 0 }));
  const standings = view.standings?.length ? view.standings : level;
  const row = (/** @type {Standing} */ { id, place, name, net }) =>
    h(
      "li",
      { key: id },
      h("span", { class: "soft" }, place),
      face(faceOf(view.seats.find((seat) => seat.id === id) ?? { id })),
      distinctName(name, standings),
      h("b", { class: net < 0 ? "loss" : "gain" }, signed(net)),
    );
  return h(
    "section",
    { class: "column", "aria-label": t("Invite") },
    othersCanOpen() &&
      h(
        "div",
        { class: "invite" },
        h("h2", {}, t("Scan to join")),
        qrImage(qrOf(invitePath())),
        h("small", { translate: "no" }, linkTo(invitePath()).replace(/^https?:\/\//, "")),
      ),
    h("ol", { class: "tv-standings", "aria-label": t("Scores") }, standings.map(row)),
  );
}

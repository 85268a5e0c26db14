// The room's big screen: every table, tonight's leaderboard, and how to join.

import { iconButton } from "../lib/controls.js";
import { find, h, render } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { openPreferences } from "../lib/preferences.js";
import { qrImage } from "../parts/inviting/link.js";
import { linkTo, othersCanOpen, qrOf } from "../parts/inviting/reach.js";
import { stayAwake } from "../table/awake.js";
import { latestScores } from "./history.js";
import { notices } from "./seating.js";
import { group, groupConnection } from "./state.js";
import { tableCard, unseated } from "./tables.js";
import { eveningLine } from "./words.js";

/** @import {GroupView} from "../lib/types.js" */

const PAGE_MS = 8000;

const root = find("#group");
group.code = root.dataset.code ?? "";
let problem = "";

function draw() {
  const { view } = group;
  const status =
    problem || (group.offline ? t("Offline. Reconnecting…") : view && view.played > 0 && eveningLine(view));
  const head = h(
    "div",
    { class: "tv-head" },
    h("h1", {}, view?.title ?? root.dataset.title),
    h("p", { role: "status" }, status),
    iconButton("sliders", t("Language, look and sound"), openPreferences),
  );
  render(root, head, view && !problem && [tables(view), side(view)]);
}

/** @type {(label: string) => Record<string, unknown>} */
const paged = (label) => ({ "data-paged": true, tabindex: 0, role: "group", "aria-label": label });

/** @param {GroupView} view */
function tables(view) {
  const across = Math.min(3, Math.ceil(Math.sqrt(view.tables.length))) || 1;
  return h(
    "div",
    {
      class: "small-tables",
      vars: { across, zoom: view.tables.length > 4 ? 0.85 : view.tables.length > 2 ? 1 : 1.3 },
      ...paged(t("Tables")),
    },
    notices(view),
    view.tables.map((table) => tableCard(view, table, true)),
    unseated(view, true),
  );
}

/** @param {GroupView} view */
function side(view) {
  const scored = view.played > 0 || view.evening > 1;
  const path = `/g/${group.code}`;
  // The code has a line of its own, so that it is never broken.
  const link = [linkTo("/g/").replace(/^https?:\/\//, ""), group.code].map((part) =>
    h("small", { translate: "no" }, part),
  );
  return h(
    "div",
    { class: ["tv-side box", scored && "under-way"] },
    othersCanOpen() &&
      !view.locked &&
      h("div", { class: "invite" }, qrImage(qrOf(path)), h("div", {}, h("h2", {}, t("Scan to join")), link)),
    scored && h("div", { class: "stack", ...paged(t("Scores")) }, latestScores(view)),
  );
}

/** Nobody can scroll a TV, so what doesn't fit is shown a screenful at a time. */
function turnPages() {
  for (const list of root.querySelectorAll("[data-paged]")) {
    const atEnd = list.scrollTop + list.clientHeight >= list.scrollHeight - 2;
    list.scrollTo({ top: atEnd ? 0 : list.scrollTop + 0.85 * list.clientHeight });
  }
}

const connection = groupConnection((refusal) => {
  if (refusal.code !== "unknown_table") return;
  problem = t("This group no longer exists.");
  connection.stop();
  draw();
});
addEventListener("group", draw);
addEventListener("invitations", draw);
setInterval(turnPages, PAGE_MS);
stayAwake({ phase: "playing" }, true);
draw();
connection.connect(null);

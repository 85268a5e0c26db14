// The group's page: finds this phone's person, connects, and redraws from each view.

import "../pages/site.js";
import { find, h, render } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { forgetGroup, knownGroups, knownTables } from "../lib/memory.js";
import { closePanels, redrawPanels, toast } from "../lib/panels.js";
import { findToken, keepInCookie } from "../parts/inviting/keys.js";
import { announceNewLinks } from "../parts/inviting/link.js";
import { groupHome } from "./home.js";
import { answeredToken, joinForm, visitor } from "./join.js";
import { goToTable, group, groupConnection, me, organises } from "./state.js";

/** @import {Refusal} from "../lib/api.js" */

const root = find("#group");
group.code = root.dataset.code ?? "";

/** Why there is nothing more to show. */
let gone = "";
/** What to do once the group has said who this phone is. @type {(() => unknown) | null} */
let onceIn = null;

/** The token being tried is that of a request, which the organiser may have turned away. */
let wasAnswered = false;

/** @returns {void} */
function draw() {
  const { view } = group;
  if (gone || !view) {
    const words = gone || (group.offline ? t("Offline. Reconnecting…") : t("Loading…"));
    render(root, h("div", { class: "lost" }, h("h1", {}, root.dataset.title), h("p", { role: "status" }, words)));
    return;
  }
  const answered = !group.token && answeredToken(view);
  if (answered) {
    wasAnswered = true;
    return joined(answered);
  }
  document.title = view.title;
  render(root, group.token || visitor.looking ? groupHome(view) : joinForm(view, joined));
  redrawPanels();
  if (!view.you) return;
  onceIn?.();
  [onceIn, wasAnswered] = [null, false];
}

/** @param {string | null} token */
function enter(token, goOn = () => {}) {
  onceIn = () => {
    keepInCookie(`groups/${group.code}`, token);
    goOn();
  };
  Object.assign(group, { token, view: null });
  connection.connect(token);
  draw();
}

/** A latecomer has a seat already. @param {string | null} token */
function joined(token) {
  enter(token, () => {
    const table = me()?.table;
    if (table) goToTable(table);
  });
}

/** @param {Refusal} refusal */
function refused(refusal) {
  if (refusal.code === "bad_token") {
    // Another tab may have joined again meanwhile.
    const stored = knownGroups()[group.code]?.token ?? null;
    if (stored === group.token) forgetGroup(group.code);
    visitor.problem = wasAnswered ? t("The organiser didn’t let you in.") : refusal.message;
    wasAnswered = false;
    closePanels();
    enter(stored === group.token ? null : stored);
  } else if (refusal.code === "unknown_table" || refusal.code === "replaced") {
    if (refusal.code === "unknown_table") forgetGroup(group.code);
    gone = refusal.code === "replaced" ? refusal.message : t("This group no longer exists.");
    connection.stop();
    closePanels();
    draw();
  } else toast(refusal);
}

const connection = groupConnection(refused);
addEventListener("group", draw);
addEventListener("invitations", draw);
announceNewLinks(() => (group.view && organises() ? `/g/${group.code}` : null));
addEventListener("hashchange", () => /\b(seat|pass)=/.test(location.hash) && location.reload());
addEventListener("pageshow", () => {
  group.arranging = false;
});
draw();
// A group that grew from a table has that table's code, and its tokens.
const stored = knownGroups()[group.code]?.token ?? knownTables()[group.code]?.token;
enter(await findToken(stored, [`groups/${group.code}`]));

// The table's page: connects, and redraws everything from each view.

import { h, render } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { latePart } from "../lib/late-parts.js";
import { forgetTable, knownGroups, knownTables, recall, remember, rememberTable } from "../lib/memory.js";
import { closePanels, hasPanel, redrawPanels, toast } from "../lib/panels.js";
import { neverTranslate } from "../lib/translators.js";
import { findToken, keepInCookie } from "../parts/inviting/keys.js";
import { followProfile } from "../profile/at-table.js";
import { followRivals } from "../rivals/at-table.js";
import { matchAt } from "../rivals/terms.js";
import { followCalls } from "./announcement.js";
import { stayAwake } from "./awake.js";
import { Connection } from "./connection.js";
import { takeDueChoice } from "./dock/ahead.js";
import { dock, keepFocus } from "./dock/dock.js";
import { playChosenAhead } from "./dock/moves.js";
import { waitAfterGuest } from "./dock/shared-turns.js";
import { followBubbles } from "./felt/bubbles.js";
import { animate, payWinners } from "./felt/effects.js";
import { markFades } from "./felt/fades.js";
import { felt, followTurn, measureFelt } from "./felt/felt.js";
import { myHand } from "./felt/hand.js";
import { notices } from "./felt/notices.js";
import { asStaged, isStaging, stageShowdown } from "./felt/showdown.js";
import { holdDeal } from "./hold.js";
import { followHost, joinRequest } from "./hosting.js";
import { joinScreen } from "./join.js";
import { followRequest, followUndo, noteLostSeat } from "./joining/asking.js";
import { goToGroup, groupPart, secondTableOffer } from "./joining/group.js";
import { lobby } from "./lobby.js";
import { keepLog } from "./log.js";
import { followLog, logColumn } from "./panels/chat.js";
import { loadParts, openStandings } from "./panels/menu.js";
import { remindInPanels } from "./panels/reminder.js";
import { callBar } from "./panels/video-call.js";
import { announcer, setTitle, signal } from "./signals.js";
import { app, page, redraw } from "./state.js";
import { connectionBanner, topBar } from "./top-bar.js";
import { tvColumn, tvPrompt } from "./tv.js";

/** @import {Refusal} from "../lib/api.js" */
/** @import {TableView, ViewMessage} from "../lib/types.js" */

const LAST_RESULT_MS = 5000;

function draw() {
  const view = page.view;
  const joining = view && !page.token && !page.watching && !page.tv;
  if (joining && page.group) return goToGroup();
  app.className = page.tv ? "tv" : "";
  app.dataset.link = page.connectionState;
  const bars = () => [topBar(view), callBar(view), view && page.match?.matchBar(view)];
  const screen = () => (joining ? [topBar(null), joinScreen(view)] : [bars(), tableScreen(view)]);
  render(app, screen(), announcer);
  // The seats are placed for the room that the felt has, which is known only once the rest is drawn.
  if (measureFelt()) render(app, screen(), announcer);
  followTurn();
  redrawPanels();
  remindInPanels();
  setTitle(view);
  followLog();
  markFades();
  keepFocus();
  holdDeal();
}

/** @param {TableView | null} view */
function tableScreen(view) {
  if (page.connectionState === "gone") {
    const home = h("a", { class: "button primary", href: "/" }, t("Home"));
    return h("main", { class: "no-table" }, h("p", { role: "alert" }, page.problem), home);
  }
  if (!view) return h("main", { class: "no-table" }, connectionBanner() || h("p", {}, t("Finding your table…")));
  const inLobby = view.phase === "lobby" && !page.tv;
  const staged = asStaged(view);
  return h(
    "main",
    { class: ["room", inLobby && "in-lobby", isStaging() && "staging"], "data-phase": view.phase },
    connectionBanner(),
    joinRequest(view) ?? secondTableOffer(view),
    inLobby ? lobby(view) : felt(staged),
    myHand(staged),
    notices(view),
    page.tv ? tvPrompt(view) : dock(view),
    page.tv ? tvColumn(staged) : logColumn(),
  );
}

/** @param {ViewMessage} message */
function update(message) {
  const { view, events, log, now } = message;
  const before = page.view;
  keepLog(message);
  Object.assign(page, { view, connectionState: "online", skew: now - Date.now() / 1000 });
  const names = view.seats.map((seat) => seat.name);
  neverTranslate([page.code, ...names]);
  stayAwake(view, page.tv);
  if (view.group) enterGroup(view.group);
  else if (page.token && (log || names.length !== before?.seats.length))
    rememberTable(page.code, { token: page.token, names, cards: view.cards });
  followCalls(before, view);
  const chosenAhead = takeDueChoice(view, !!log);
  followBubbles(before, view, events);
  stageShowdown(before, view, () => payWinners(view));
  followRivals(view, events);
  draw();
  if (chosenAhead) playChosenAhead(chosenAhead, view);
  if (!before) loadParts();
  if (page.token && log && !view.group) keepInCookie(`tables/${page.code}`, page.token);
  if (page.token) page.asked = false;
  followProfile(before, view);
  followHost(before, view);
  followRequest(view);
  followUndo(view, events);
  waitAfterGuest(view, events);
  signal(before, view, events);
  animate(view, events);
  if (view.phase === "over" && before?.phase !== "over" && !matchAt(view)) showFinalScores(before?.phase === "playing");
  if (before && view.evening !== before.evening) {
    closePanels();
    if (view.group && before.played && !page.tv) openStandings();
  }
}

/** @param {NonNullable<TableView["group"]>} group */
async function enterGroup(group) {
  page.group = group.code;
  (await groupPart()).followGroup(group);
}

/** @param {boolean} afterResult leave time to see how the last round ended */
function showFinalScores(afterResult) {
  const wanted = () => page.view?.phase === "over" && page.view.played && page.view.end !== "no_points";
  const show = () => wanted() && !hasPanel() && (page.token || page.watching) && openStandings();
  setTimeout(show, afterResult ? LAST_RESULT_MS : 0);
}

function offline() {
  if (page.connectionState !== "gone") page.connectionState = "offline";
  draw();
}

/** @param {Refusal} refusal */
function refused(refusal) {
  const stored = knownTables()[page.code]?.token ?? null;
  if (page.group && page.token && ["bad_token", "rate_limited", "unknown_table"].includes(refusal.code)) {
    // They have been moved, most likely.
    connection.stop();
    groupPart().then((part) => part.followOwner());
  } else if (refusal.code === "unknown_table") {
    forgetTable(page.code);
    giveUp(t("This table no longer exists."));
  } else if (refusal.code === "replaced") {
    // Reconnecting would only push out another of this player's tabs.
    giveUp(refusal.message);
  } else {
    if (refusal.code === "bad_token") {
      noteLostSeat();
      if (stored === page.token) forgetTable(page.code);
      Object.assign(page, { token: stored === page.token ? null : stored, view: null });
      closePanels();
      page.problem = page.asked ? t("The host didn’t let you in. You can still watch.") : refusal.message;
      page.asked = false;
      connection.connect(page.token);
      draw();
    }
    if (page.token || refusal.code !== "bad_token") toast(refusal);
  }
}

/** @param {string} why */
function giveUp(why) {
  connection.stop();
  stayAwake(null, page.tv);
  Object.assign(page, { connectionState: "gone", view: null, problem: why });
  closePanels();
  draw();
}

async function loadGuide() {
  if (location.hash === "#guide") remember("guided", page.code);
  else if (recall("guided", "") !== page.code) return;
  page.guide = await latePart(import("./felt/guide.js"));
  draw();
}

const connection = new Connection(`tables/${page.code}`, { update, offline, refused });
page.connection = connection;
app.addEventListener("redraw", draw);
addEventListener("panelopen", holdDeal);
addEventListener("preferences", draw);
addEventListener("hashchange", () => /\b(seat|pass)=/.test(location.hash) && location.reload());
setInterval(() => page.view?.deadline && redraw(), 500);
draw();
loadGuide();
connection.prepare();
const places = [page.group && `groups/${page.group}`, `tables/${page.code}`].filter(Boolean);
const kept = knownGroups()[page.group]?.token ?? knownTables()[page.code]?.token;
page.token = page.tv || (page.group && page.watching) ? null : await findToken(kept, places);
connection.connect(page.token);

// Everything that isn't a move. The larger parts load after the table is up.

import { api, request } from "../../lib/api.js";
import { field } from "../../lib/controls.js";
import { h, onSubmit } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { latePart } from "../../lib/late-parts.js";
import { forgetTable } from "../../lib/memory.js";
import { confirmed, openPanel, toast } from "../../lib/panels.js";
import { openPreferences } from "../../lib/preferences.js";
import { menuSection } from "../../parts/menus/section.js";
import { isStandIn, rememberName } from "../../profile/profile.js";
import { isMatchUnderWay } from "../../rivals/terms.js";
import { paceControls } from "../dock/pace.js";
import { isOwner } from "../hosting.js";
import { groupPart } from "../joining/group.js";
import { act, current, isHost, isSeated, mySeat, page, send } from "../state.js";
import { openFaces } from "./faces.js";
import { openInvite, openMovePhone } from "./invite.js";
import { openPlayers } from "./players.js";
import { openQuickScore } from "./quick-score.js";
import { callButton, openCallForm } from "./video-call.js";
import { giveBackSeat } from "./wrong-name.js";

/** @import {TableView} from "../../lib/types.js" */
/** @import {Item} from "../../parts/menus/section.js" */

export const settingsPart = () => latePart(import("../../parts/settings.js"));

/** A browser remembers a failed import, so fetch these while the server is known to be there. */
export const loadParts = () =>
  Promise.allSettled([
    settingsPart(),
    latePart(import("../../parts/rankings.js")),
    latePart(import("../../parts/scores.js")),
  ]);

export async function openRules() {
  (await settingsPart()).openRules(current().settings);
}

export async function openSettings() {
  const { settings, cards } = current();
  (await settingsPart()).openSettings({ settings, cards, save: (changes) => send("configure", { settings: changes }) });
}

export async function openRankings() {
  const view = current();
  const rankings = await latePart(import("../../parts/rankings.js"));
  rankings.openRankings(view.settings.rules, (!view.end && view.next_variation) || view.variation);
}

export async function openScores() {
  const scores = await latePart(import("../../parts/scores.js"));
  const correct = isHost() && current().cards === "real" ? openQuickScore : undefined;
  scores.openScores({ code: page.code, token: page.token, view: current, correct });
}

/** At a group's table, the scores that matter most are those of all its tables together. */
export const openStandings = async () => (page.group ? (await groupPart()).openLeaderboard(openScores) : openScores());

/** The round that has just ended, step by step, with the coach's verdict on each of your moves. */
export async function openReview(/** @type {TableView} */ view) {
  const { openReview } = await latePart(import("../../parts/replay.js"));
  try {
    openReview(view.played, await api(`/ui/tables/${page.code}/rounds/${view.played}`, { token: page.token }));
  } catch (refusal) {
    toast(refusal);
  }
}

export function openMenu() {
  openPanel(t("Menu"), (panel) => {
    const view = current();
    const match = isMatchUnderWay(view);
    return [
      callButton(view),
      paceControls(view),
      match && page.match && menuSection(panel, t("Match"), page.match.menuItems(view)),
      menuSection(panel, t("This table"), tableItems(match)),
      !match && isHost(view) && isSeated(view) && menuSection(panel, t("Host"), hostItems(view)),
      menuSection(panel, t("You"), ownItems(view, match)),
    ];
  });
}

/** Whether anyone else is here, or may be about to come. A watcher is known of only once they speak. */
const hasCompany = (/** @type {TableView} */ view) =>
  view.phase === "lobby" ||
  !!view.group ||
  view.seats.some((seat) => !seat.bot && seat.id !== view.your_id) ||
  page.log.some((event) => event.watcher);

/**
 * @param {boolean} match
 * @returns {Item[]}
 */
function tableItems(match) {
  return [
    ["chart", t("Scores"), openStandings],
    !match && ["people", t("Players"), openPlayers],
    !match && ["invite", t("Invite"), openInvite],
    ["cards", t("Hand rankings"), openRankings],
    ["rules", t("House rules"), openRules],
    !match && ["tv", t("TV view"), () => open(`/t/${page.code}/tv`)],
  ];
}

/**
 * @param {TableView} view
 * @returns {Item[]}
 */
function hostItems(view) {
  const endInGroup = async () => (await groupPart()).finishTogether(end);
  const ownsIt = isOwner(view) && !view.group;
  const company = hasCompany(view);
  const end = async () => {
    const detail = t("Any round in play is finished first, and then the scores are final.");
    if (await confirmed(t("End the evening?"), detail, t("End the evening"))) act("end_evening");
  };
  return [
    ["sliders", t("Change the rules"), openSettings],
    view.paused ? ["play", t("Resume"), () => act("resume")] : ["pause", t("Pause"), () => act("pause")],
    (company || view.locked) && [
      "lock",
      view.locked ? t("Unlock the table") : t("Lock the table"),
      () => act("lock", { locked: !view.locked }),
    ],
    (company || !view.watchers_chat) && [
      "chat",
      view.watchers_chat ? t("Mute watchers") : t("Let watchers chat"),
      () => act("let_watchers_chat", { allowed: !view.watchers_chat }),
    ],
    (company || !!view.call) && ["video", t("Video call"), openCallForm],
    view.group
      ? !view.end && ["flag", t("End the evening"), endInGroup]
      : !view.end && view.phase !== "lobby" && ["flag", t("End the evening"), end],
    ownsIt && company && ["people", t("Make this a group"), async () => (await groupPart()).openBecomeGroup(false)],
    ownsIt && view.phase !== "playing" && ["close", t("Delete the table"), deleteTable],
  ];
}

/**
 * @param {TableView} view
 * @param {boolean} match
 * @returns {Item[]}
 */
function ownItems(view, match) {
  const seated = isSeated(view);
  const leave = async () => {
    const detail = t("Any hand that you hold is packed. Your points wait for you if you come back.");
    if (await confirmed(t("Leave the table?"), detail, t("Leave"))) act("stand_up");
  };
  const name = mySeat(view)?.name ?? "";
  const out = mySeat(view)?.absent === "sitting_out";
  return [
    isOwner(view) && !isHost(view) && ["flag", t("Host again"), () => act("take_over")],
    ["sliders", t("Language, look and sound"), openPreferences],
    seated && ["pencil", t("Change my name"), openRename],
    seated && ["face", t("Change my face"), () => openFaces(view.your_id)],
    seated &&
      view.cards === "real" &&
      !isHost(view) &&
      !isOwner(view) &&
      !view.group &&
      !view.locked && ["back", t("I’m not {name}", { name }), () => giveBackSeat(name)],
    seated && ["phone", t("Move to another phone"), openMovePhone],
    seated &&
      !match &&
      (out ? ["play", t("Deal me in again"), () => act("sit_in")] : ["cup", t("Sit out"), () => act("sit_out")]),
    seated && !match && ["door", t("Leave the table"), leave],
  ];
}

export function openRename() {
  const placeholder = mySeat()?.name ?? "";
  const value = isStandIn(placeholder) ? "" : placeholder;
  const typing = { name: "name", value, placeholder, autocomplete: "nickname", autofocus: !value };
  openPanel(t("Change my name"), (panel) => {
    const rename = onSubmit(async ({ name }) => {
      if (!(await act("rename", { name }))) return;
      rememberName(name);
      panel.close();
    });
    return h(
      "form",
      { class: "inline-form", onsubmit: rename },
      field(t("Your name"), h("input", typing)),
      h("button", { class: "button primary" }, t("Save")),
    );
  });
}

async function deleteTable() {
  const detail = t("Its scores and rounds are deleted for everyone, and can’t be brought back.");
  if (!(await confirmed(t("Delete the table?"), detail, t("Delete for good")))) return;
  try {
    await request(`/api/tables/${page.code}`, { method: "DELETE", token: page.token });
    forgetTable(page.code);
    location.assign("/");
  } catch (refusal) {
    toast(refusal);
  }
}

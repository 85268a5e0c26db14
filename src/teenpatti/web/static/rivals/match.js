// A match at the table: who leads, how it ended, and the way on.

import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { crown, face, faceOf } from "../lib/faces.js";
import { signed, t } from "../lib/language.js";
import { latePart } from "../lib/late-parts.js";
import { confirmed, hasPanel, openPanel } from "../lib/panels.js";
import { rememberBeaten } from "../profile/profile.js";
import { dockButton } from "../table/dock/moves.js";
import { isStaging } from "../table/felt/showdown.js";
import { openScores } from "../table/panels/menu.js";
import { act, current, page } from "../table/state.js";
import { nameOf, rivalOf } from "./cast.js";
import { nextRival, noteMatch } from "./ladder.js";
import { afterShowdown, followTalk } from "./talk.js";
import { MATCH_ROUNDS, matchAt } from "./terms.js";

/** @import {SeatView, TableEvent, TableView} from "../lib/types.js" */
/** @import {Item} from "../parts/menus/section.js" */
/** @typedef {NonNullable<ReturnType<typeof matchOf>>} Match */

const LAST_RESULT_MS = 2500;

/** The table as the last view had it. */
let followed = "";
/** Only the standings list top-ups, and there are none during a round. @type {TableView["standings"]} */
let standings = null;

/** @param {TableView} view */
function matchOf(view) {
  const seats = matchAt(view);
  const rival = rivalOf(seats?.theirs.rival);
  return seats && rival ? { ...seats, rival } : null;
}

/** A seat's points without top-ups, or a round that isn't decided. @type {(view: TableView, seat: SeatView) => number} */
function earned(view, { id, points, paid = 0, won = 0 }) {
  const undecided = view.phase === "playing" || isStaging();
  const topUps = standings?.find((standing) => standing.id === id)?.top_ups ?? 0;
  return points + (undecided ? paid - won : 0) - topUps;
}

/** @type {(view: TableView, match: Match) => number} */
const leadOf = (view, { mine, theirs }) => earned(view, mine) - earned(view, theirs);

/** Between rounds. @type {(view: TableView, seat: SeatView) => number} */
const netOf = (view, { id }) => view.standings?.find((standing) => standing.id === id)?.net ?? 0;

const ranItsCourse = (/** @type {TableView} */ view) =>
  view.end && (view.played >= MATCH_ROUNDS || view.end === "no_points");

/** A match that the host cuts short has no winner. @type {(view: TableView, match: Match) => "won" | "lost" | "open"} */
function outcomeOf(view, { mine, theirs }) {
  const lead = netOf(view, mine) - netOf(view, theirs);
  if (!ranItsCourse(view) || lead === 0) return "open";
  return lead > 0 ? "won" : "lost";
}

/**
 * @param {TableView} view
 * @param {TableEvent[]} events
 */
export function followMatch(view, events) {
  followTalk(view, events);
  standings = view.standings ?? standings;
  const match = matchOf(view);
  const now = `${match?.rival.id} ${view.evening} ${view.end}`;
  if (now === followed) return;
  followed = now;
  if (page.token) noteMatch(page.code, view.end ? undefined : match?.rival);
  if (!match || !view.end) return;
  if (outcomeOf(view, match) === "won") rememberBeaten(match.rival.id);
  afterShowdown(() => followed === now && !hasPanel() && openResult(), events.length > 0 ? LAST_RESULT_MS : 0);
}

/** Under the top bar: the goal, and then the lead, over a line that fills as the rounds go. @param {TableView} view */
export function matchBar(view) {
  const match = matchOf(view);
  if (!match || (view.end && !ranItsCourse(view))) return null;
  const [name, lead] = [nameOf(match.rival), leadOf(view, match)];
  const standing = [
    t("{name} leads you by {points}", { name, points: -lead }),
    t("Level with {name}", { name }),
    t("You lead {name} by {points}", { name, points: lead }),
  ][Math.sign(lead) + 1];
  const words = view.played ? standing : t("Be ahead of {name} after {rounds} rounds.", { name, rounds: MATCH_ROUNDS });
  return h(
    "aside",
    { class: ["match-bar", lead > 0 && "ahead"], "aria-label": t("Match"), vars: { done: view.played / MATCH_ROUNDS } },
    words,
  );
}

/** How it ended, or nothing if this is no match. @param {TableView} view */
export function verdict(view) {
  const match = matchOf(view);
  if (!match) return null;
  const name = nameOf(match.rival);
  const words = {
    won: t("You beat {name}!", { name }),
    lost: t("{name} wins the match.", { name }),
    open: t("Nobody wins this match."),
  };
  return words[outcomeOf(view, match)];
}

const toLadder = () => location.assign("/rivals");

async function endMatch() {
  if (!(await confirmed(t("End the match?"), t("It won’t count."), t("End the match")))) return;
  if (!(await act("end_evening"))) return;
  noteMatch(page.code, undefined);
  toLadder();
}

/** The ways out. Leaving keeps your seat, so the match waits on the ladder. @type {(view: TableView) => Item[]} */
export const menuItems = (view) => [
  ["door", view.end ? t("Rivals") : t("Continue later"), toLadder],
  !view.end && !view.last_round && ["flag", t("End the match"), endMatch],
];

async function playAgain() {
  if (await act("new_evening", { turn: current().turn })) await act("deal");
}

/** @type {(label: string, look?: string) => HTMLElement} */
const ladderLink = (label, look) => h("a", { class: ["button", look], href: "/rivals", key: look && "main" }, label);

/** The way on: up the ladder after a win, and otherwise another try. @type {(view: TableView, match: Match) => HTMLElement[]} */
function waysOn(view, match) {
  return outcomeOf(view, match) === "won"
    ? [dockButton(t("Play again"), playAgain), ladderLink(nextRival() ? t("Next rival") : t("Rivals"), "primary")]
    : [ladderLink(t("Rivals")), dockButton(t("Play again"), playAgain, { look: "primary", key: "main" })];
}

/** The dock's last row once a match is over, or nothing if this is no match. @param {TableView} view */
export function endButtons(view) {
  const match = matchOf(view);
  return match && [dockButton(t("Result"), openResult), waysOn(view, match)[1]];
}

const report = async () => (await latePart(import("../profile/report.js"))).openReport(page);

function openResult() {
  openPanel(t("Result"), (panel) => {
    const view = current();
    const match = view?.end && matchOf(view);
    if (!match) return void panel.close();
    const outcome = outcomeOf(view, match);
    /** @type {(seat: SeatView, name: string, won: boolean) => HTMLElement} */
    const side = (seat, name, won) =>
      h("p", {}, face(faceOf(seat)), won && crown(), h("bdi", {}, name), h("b", {}, signed(netOf(view, seat))));
    return h(
      "div",
      { class: "match-result" },
      h("h3", {}, verdict(view)),
      h(
        "div",
        { class: "sides" },
        side(match.mine, t("You"), outcome === "won"),
        side(match.theirs, nameOf(match.rival), outcome === "lost"),
      ),
      outcome !== "won" && h("p", { class: "tip" }, h("b", {}, match.rival.habit), " ", match.rival.tip),
      h("div", { class: "buttons" }, waysOn(view, match)),
      h(
        "div",
        { class: "buttons" },
        button(t("Luck and play"), report, { look: "quiet" }),
        button(t("Scores"), openScores, { look: "quiet" }),
      ),
    );
  });
}

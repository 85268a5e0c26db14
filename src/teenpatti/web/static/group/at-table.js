// What a table's page does only if it belongs to a group, or is about to: loaded then, and not before.

import { api } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { forgetGroup, forgetTable, knownGroups, rememberGroup } from "../lib/memory.js";
import { openPanel, redrawPanels, toast } from "../lib/panels.js";
import { keepInCookie } from "../parts/inviting/keys.js";
import { isHost, mySeat, page, current as tableView } from "../table/state.js";
import { latestScores } from "./history.js";
import { askForTitle, makeGroup } from "./new-group.js";
import { finishEvening, notices, openSeating, requestText, seatEveryone } from "./seating.js";
import { act, done, goToTable, group, groupConnection, me, organises, personWith, show } from "./state.js";
import { eveningLine } from "./words.js";

/** @import {Refusal} from "../lib/api.js" */
/** @import {TableGroup} from "../lib/types.js" */
/** @import {Connection} from "../table/connection.js" */

const RETRY_MS = 2000;
const MOST_SEATS = 10;

/** @type {Connection | undefined} */
let connection;
/** The number that this table had when it was last drawn. A reshuffle may change it. */
let settledAt = 0;

let wasHeld = false;
let lastRequest = "";

addEventListener("group", () => {
  redrawPanels();
  const request = group.view && organises() && group.view.requests.at(-1);
  if (!request || request.id === lastRequest) return;
  lastRequest = request.id;
  toast(t("{request}. Answer under Scores.", { request: requestText(request) }));
});

function identify() {
  group.code = page.group;
  group.token = page.token ?? knownGroups()[page.group]?.token ?? null;
}

async function fetchView() {
  identify();
  show(await api(`/ui/groups/${group.code}`, { token: group.token }));
}

/** A player holds the group's socket only while they look at its scores. The organiser always does. */
function listen() {
  identify();
  connection ??= groupConnection(() => connection?.stop());
  connection.connect(group.token);
}

/** Called with each of the table's views. @param {TableGroup} table */
export function followGroup(table) {
  if (page.tv) return;
  if (table.number !== settledAt) settleIn(table);
  if (table.held && !wasHeld && page.token) fetchView().then(sayWhatWaits, () => {});
  wasHeld = table.held;
}

/** Keep the token as the group's, and tell them where to sit. @param {TableGroup} table */
function settleIn({ title, number }) {
  settledAt = number;
  identify();
  // Someone who watches may be given a seat meanwhile.
  if (!page.token) return void (group.token && listen());
  if (knownGroups()[group.code]?.table !== number) toast(arrival(number));
  rememberGroup(group.code, { token: page.token, title, table: number });
  forgetTable(page.code);
  keepInCookie(`groups/${group.code}`, page.token);
  fetchView().then(
    () => organises() && listen(),
    () => {},
  );
}

/** @param {number} number */
function arrival(number) {
  if (page.view?.cards !== "real") return t("You are at table {number}.", { number });
  return isHost()
    ? t("You are at table {number}. Its cards are real, and you keep the score.", { number })
    : t("You are at table {number}. Its cards are real.", { number });
}

function sayWhatWaits() {
  if (group.view?.finishing) toast(t("The evening is about to finish."));
  else if (group.view?.reshuffle) toast(t("The tables are about to be reshuffled."));
  else if (me()?.moving) toast(t("You leave this table after this round."));
}

/** This table has no seat for their token, so go to the one that has, or else to the group's page. */
export async function followOwner() {
  try {
    await fetchView();
  } catch (error) {
    const { code } = /** @type {Refusal} */ (error);
    if (code === "offline" || code === "rate_limited") return void setTimeout(followOwner, RETRY_MS);
    if (code === "unknown_table") forgetGroup(group.code);
    return location.replace(`/g/${group.code}`);
  }
  const table = me()?.table;
  // They may be between two tables.
  if (table === page.code) setTimeout(() => page.connection?.connect(page.token), RETRY_MS);
  else if (table) goToTable(table);
  else location.replace(`/g/${group.code}`);
}

/** @param {() => unknown} openSheet */
export function openLeaderboard(openSheet) {
  listen();
  const onclose = () => page.token && !(group.view && organises()) && connection?.stop();
  const draw = () => {
    const { view } = group;
    const waiting = group.offline ? t("Offline. Reconnecting…") : t("Loading…");
    return [
      h(
        "p",
        { class: "soft", role: "status" },
        view && !group.offline ? [view.title, view.played && eveningLine(view)].filter(Boolean).join(" · ") : waiting,
      ),
      view && [notices(view), latestScores(view)],
      h(
        "div",
        { class: "rule-foot score-foot" },
        h(
          "div",
          { class: "buttons" },
          button(t("This table"), openSheet),
          h("a", { class: "button", href: `/g/${group.code}` }, t("All tables")),
          view && organises(view) && button(t("Reshuffle"), openSeating),
        ),
      ),
    ];
  };
  openPanel(t("Leaderboard"), draw, { onclose });
}

/** @param {string} name */
export function addPerson(name) {
  identify();
  return act("add_person", { name, table: page.code });
}

/** Several tables finish their evenings together. @param {() => unknown} forThisTable */
export async function finishTogether(forThisTable) {
  if (!(await done(fetchView())) || !group.view) return;
  if (group.view.tables.length < 2) await forThisTable();
  else if (organises()) await finishEvening();
  else
    toast(
      t("{name} finishes the evening for all the tables at once.", {
        name: personWith(group.view.organiser)?.name ?? "",
      }),
    );
}

/** @param {boolean} split whether to share everyone, the queue included, between two tables */
export function openBecomeGroup(split) {
  const form = {
    heading: split ? t("Open a second table") : t("Make this a group"),
    about: split
      ? t(
          "Everyone is shared between two tables after this round, and keeps their points. One leaderboard covers both.",
        )
      : t(
          "A group has as many tables as you need, and adds up every evening. This table’s people and scores come along.",
        ),
    owner: mySeat(tableView())?.name ?? "",
  };
  askForTitle(form, async ({ title }) => {
    page.group ||= (await makeGroup(`/api/tables/${page.code}/group`, { title }, page.token)).group;
    if (!split) return location.assign(`/g/${page.group}`);
    await fetchView();
    const people = group.view?.people.filter(({ playing }) => playing).length ?? 0;
    await seatEveryone({ most: Math.min(MOST_SEATS, Math.ceil(people / 2)) });
  });
}

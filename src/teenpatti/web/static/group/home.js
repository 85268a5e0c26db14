// The group's page for someone who is in, or is looking on: the tables, tonight's scores, and the years.

import { button, iconButton, segments } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { t } from "../lib/language.js";
import { toast } from "../lib/panels.js";
import { historyTab, latestScores } from "./history.js";
import { visitor } from "./join.js";
import { invitation, openInvite, openMenu } from "./menu.js";
import { openAddPerson, openPerson } from "./person.js";
import { finishEvening, notices, openSeating, planInWords, seatEveryone } from "./seating.js";
import { act, done, group, me, organises, personWith, playing, present, redraw, tableOf } from "./state.js";
import { tableCard, unseated } from "./tables.js";
import { peopleCount } from "./words.js";

/** @import {GroupView} from "../lib/types.js" */

let tab = "tables";
/** The evening that was last drawn. When it ends, the page turns to its winner. */
let evening = Infinity;

/** @param {GroupView} view */
export function groupHome(view) {
  /** @type {Array<[string, string]>} */
  const tabs = [
    ["tables", t("Tables")],
    ["scores", t("Scores")],
    ["history", t("History")],
  ];
  const choose = (/** @type {string} */ chosen) => {
    tab = chosen;
    redraw();
  };
  if (view.evening > evening && !view.played && !group.arranging) tab = "scores";
  evening = view.evening;
  const shown = tab === "tables" ? tablesTab(view) : tab === "scores" ? scoresTab(view) : historyTab(openPerson);
  return [
    h(
      "div",
      { class: "group-head" },
      h(
        "div",
        {},
        h("h1", {}, view.title),
        h(
          "p",
          { class: "soft" },
          `${peopleCount(present(view).length)} · ${view.locked ? t("Locked") : t("Evening {number}", { number: view.evening })}`,
        ),
      ),
      iconButton("invite", t("Invite"), openInvite, { "data-word": t("Invite") }),
      iconButton("menu", t("Menu"), openMenu, { "data-word": t("Menu") }),
    ),
    h("div", { class: "score-tabs" }, segments(view.title, tabs, tab, choose)),
    notices(view),
    h("div", { class: "stack group-tab", key: tab }, shown),
    h("div", { class: "next-step", "data-together": true }, nextStep(view)),
  ];
}

/** @param {GroupView} view */
function tablesTab(view) {
  const gathering = !view.tables.length && organises(view);
  const arrivals = present(view)
    .filter(({ id, phone }) => phone && id !== view.you)
    .slice(-3)
    .reverse()
    .map(({ name }) => name);
  const invite = h(
    "section",
    { class: "box stack gathering", key: "invite" },
    h("h2", {}, t("Invite your family")),
    h(
      "p",
      { class: "soft", role: "status" },
      arrivals.length
        ? t("Just joined: {names}", { names: arrivals })
        : t("Scan the code, or send the link. All they need is a name."),
    ),
    invitation(),
    button(t("Add people without a phone"), openAddPerson, { look: "quiet" }),
  );
  return [
    view.tables.length > 0 &&
      organises(view) &&
      h(
        "div",
        { class: "arranging" },
        h("small", {}, t("To move one person, tap their face.")),
        button(t("Reshuffle"), openSeating),
      ),
    h(
      "div",
      { class: "small-tables" },
      gathering && invite,
      view.tables.map((table) => tableCard(view, table)),
      unseated(view),
    ),
  ];
}

/** @param {GroupView} view */
function scoresTab(view) {
  return h(
    "section",
    { class: "box stack tonight" },
    view.played > 0 && h("h2", {}, t("Tonight’s leaderboard")),
    latestScores(view, openPerson),
    organises(view) &&
      view.played > 0 &&
      button([icon("flag"), t("Finish the evening")], finishEvening, { look: "quiet" }),
  );
}

/** The one thing that this person most likely came for. It stays under their thumb. @param {GroupView} view */
function nextStep(view) {
  const [own, table] = [me(view), tableOf(me(view))];
  const primary = { look: /** @type {const} */ ("primary"), key: "main" };
  const note = (/** @type {string} */ words) => h("p", { role: "status" }, words);
  if (group.offline) return h("p", { class: "loss", role: "alert" }, t("Offline. Reconnecting…"));
  if (!own) return button(t("Join the group"), stopLooking, primary);
  if (table)
    return h(
      "a",
      { class: "button primary", href: `/t/${table.code}` },
      table.to_act === own.id
        ? t("Your turn at table {number}", { number: table.number })
        : t("Go to table {number}", { number: table.number }),
    );
  if (organises(view) && !view.tables.length) {
    const count = playing(view).length;
    if (count < 2) return note(t("When the others are here, one tap seats everyone."));
    const tables = Math.ceil(count / view.most);
    const real =
      playing(view).some(({ phone }) => !phone) && (tables > 1 ? t("some with real cards") : t("Real cards"));
    const plan = h("small", {}, [planInWords(count, tables), real].filter(Boolean).join(" · "));
    return [
      button(t("Options"), openSeating),
      button(h("span", {}, t("Seat everyone"), " ", plan), () => done(seatEveryone()), primary),
    ];
  }
  if (own.playing && !view.tables.length)
    return note(
      t("You’re in. Your table opens here when {name} seats everyone.", {
        name: personWith(view.organiser)?.name ?? "",
      }),
    );
  return button(view.tables.length ? t("Take a seat") : t("I’m playing tonight"), takeSeat, primary);
}

function stopLooking() {
  visitor.looking = false;
  redraw();
}

async function takeSeat() {
  group.arranging = false;
  const asked = await act("set_playing", { people: [me()?.id], playing: true });
  if (asked && group.view?.tables.length && !me()?.table) toast(t("No seat is free. Ask the organiser to reshuffle."));
}

// The organiser's tools for the night: who is playing, seating them, and finishing the evening.

import { button, iconButton, segments, toggle } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { t, tCount } from "../lib/language.js";
import { confirmed, openPanel } from "../lib/panels.js";
import { errorLine } from "../parts/switches.js";
import { act, current, group, organises, playing, present, send } from "./state.js";

/** @import {GroupView, RequestView} from "../lib/types.js" */

const MOST_SEATS = 10;

/** If a round is in play, the seating follows it. @param {Record<string, unknown>} [how] */
export async function seatEveryone(how) {
  group.arranging = location.pathname.startsWith("/g/");
  await send("seating", { most: current().most, wait: true, ...how });
  scrollTo(0, 0);
}

/** Such as "2 tables of 7". @param {number} people @param {number} tables */
export function planInWords(people, tables) {
  const [least, most] = [Math.floor(people / tables), Math.ceil(people / tables)];
  return least === most
    ? tCount("{count} table of {most}", "{count} tables of {most}", tables, { most })
    : tCount("{count} table of {least} or {most}", "{count} tables of {least} or {most}", tables, { least, most });
}

/**
 * @param {string} label
 * @param {number} value
 * @param {{fewer?: () => void, more?: () => void}} steps
 */
function stepper(label, value, { fewer, more }) {
  return h(
    "div",
    { class: "toggle", role: "group", "aria-label": label, key: label },
    h("span", {}, label),
    h(
      "span",
      { class: "stepper" },
      iconButton("minus", t("Fewer"), () => fewer?.(), { disabled: !fewer }),
      h("output", {}, value),
      iconButton("plus", t("More"), () => more?.(), { disabled: !more }),
    ),
  );
}

/** Each number of tables that an even seating can have, with the `most` that asks for it. @param {number} people */
function layouts(people) {
  const sizes = Array.from({ length: MOST_SEATS - 1 }, (_, index) => MOST_SEATS - index);
  const byTables = new Map(sizes.reverse().map((most) => [Math.ceil(people / most), most]));
  return [...byTables].filter(([tables]) => tables === 1 || people >= 2 * tables).reverse();
}

export function openSeating() {
  const again = current().tables.length > 0;
  const real = current().tables.filter(({ cards }) => cards === "real").length;
  const state = { most: current().most, real, by: "random", fault: "" };
  const title = again ? t("Reshuffle the tables") : t("Seat everyone");
  openPanel(title, (panel) => {
    const view = current();
    const set = (/** @type {Partial<typeof state>} */ changes) => {
      Object.assign(state, { fault: "" }, changes);
      panel.redraw();
    };
    const people = playing(view);
    const tables = Math.max(1, Math.ceil(people.length / state.most));
    const needsReal = people.some(({ phone }) => !phone);
    const leastReal = needsReal ? 1 : 0;
    const real = Math.min(tables, Math.max(state.real, leastReal));
    const fewer = layouts(people.length)
      .filter(([count]) => count < tables)
      .pop();
    const more = layouts(people.length).find(([count]) => count > tables);
    const seat = () =>
      seatEveryone({ most: state.most, by: state.by, real }).then(panel.close, ({ message }) =>
        set({ fault: message }),
      );
    /** @type {Array<[string, string]>} */
    const orders = [
      ["random", t("At random")],
      ["standing", t("By standing")],
    ];
    return [
      button([icon("people"), t("Playing tonight: {count}", { count: people.length })], openAttendance, {
        look: "quiet",
      }),
      stepper(t("Tables"), tables, {
        fewer: fewer && (() => set({ most: fewer[1] })),
        more: more && (() => set({ most: more[1] })),
      }),
      stepper(t("With real cards"), real, {
        fewer: real > leastReal ? () => set({ real: real - 1 }) : undefined,
        more: real < tables ? () => set({ real: real + 1 }) : undefined,
      }),
      needsReal && h("small", {}, t("People without a phone sit where the cards are real.")),
      view.played > 0 && segments(t("Who sits together"), orders, state.by, (by) => set({ by })),
      state.by === "standing" && h("small", {}, t("The leaders play at table 1. Everyone keeps their points.")),
      view.tables.some(({ in_round }) => in_round) && h("small", {}, t("The rounds in play are finished first.")),
      h(
        "div",
        { class: "rule-foot" },
        errorLine(state.fault),
        h("p", { role: "status" }, people.length > 1 && planInWords(people.length, tables)),
        button(again ? t("Reshuffle") : title, seat, { look: "primary", disabled: people.length < 2 }),
      ),
    ];
  });
}

export function openAttendance() {
  openPanel(t("Who is playing tonight?"), () => {
    const people = present();
    const set = (/** @type {typeof people} */ some, /** @type {boolean} */ playing) => {
      group.arranging = true;
      return act("set_playing", { people: some.map(({ id }) => id), playing });
    };
    const others = people.filter(({ id }) => id !== current().you);
    return [
      h("p", { class: "soft" }, t("Anyone who is left out can join in from their own phone.")),
      h(
        "div",
        { class: "buttons" },
        button(t("Everyone"), () => set(people, true)),
        button(t("Only me"), () => set(others, false), { disabled: !others.length }),
      ),
      h(
        "div",
        {},
        people.map((person) => toggle(h("bdi", {}, person.name), person.playing, (on) => set([person], on))),
      ),
    ];
  });
}

/** What is waiting: for a round to end, or for the organiser's answer. @param {GroupView} view */
export const notices = (view) => [waitingNotice(view), organises(view) && view.requests.map(joinRequest)];

/** @param {GroupView} view */
function waitingNotice(view) {
  if (!view.reshuffle && !view.finishing) return null;
  const tables = view.tables.filter(({ in_round }) => in_round).map(({ number }) => number);
  const words = [
    view.reshuffle && t("The tables are about to be reshuffled."),
    view.finishing && t("The evening is about to finish."),
    tables.length > 0 &&
      tCount("Table {tables} is still playing.", "Tables {tables} are still playing.", tables.length, { tables }),
  ];
  return h(
    "div",
    { class: "score-notice", key: "waiting" },
    h("p", { role: "status" }, words.filter(Boolean).join(" ")),
    organises(view) && button(t("Cancel"), () => act("cancel_waiting")),
  );
}

/** @param {RequestView} request */
export const requestText = ({ name, player }) =>
  player ? t("{name} asks for their seat back", { name }) : t("{name} asks to join", { name });

/** @param {RequestView} request */
function joinRequest(request) {
  const answer = (/** @type {string} */ type) => () => act(type, { request: request.id });
  return h(
    "div",
    { class: "score-notice", key: request.id, "data-together": true },
    h("p", { role: "status" }, requestText(request)),
    button(t("Not now"), answer("turn_away")),
    button(t("Let in"), answer("let_in"), { look: "primary" }),
  );
}

export async function finishEvening() {
  const detail = [
    t("Any rounds in play are finished first. Then everyone is shown who won, and the scores are kept."),
    current().tables.some(({ cards }) => cards === "real") && t("Check that the last round with real cards is saved."),
  ]
    .filter(Boolean)
    .join(" ");
  group.arranging = false;
  const sure = await confirmed(t("Finish the evening?"), detail, t("Finish the evening"), "primary");
  return sure && act("new_evening", { wait: true });
}

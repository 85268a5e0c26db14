// Over the years: standings, records, each person's chart, and the evenings one by one.

import { api } from "../lib/api.js";
import { button, segments } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { signed, t } from "../lib/language.js";
import { openPanel } from "../lib/panels.js";
import { download } from "../parts/download.js";
import { sheetTable, shownRows } from "../parts/sheet.js";
import { celebration, day, highlights, lineChart } from "../parts/standings.js";
import { errorLine } from "../parts/switches.js";
import { leaderboard, ranking } from "./leaderboard.js";
import { current, done, group, redraw } from "./state.js";
import { eveningCount, peopleCount, roundCount } from "./words.js";

/** @import {EveningView, GroupHistory, GroupView, PersonView, Sheet} from "../lib/types.js" */

const PEOPLE_AT_FIRST = 10;

const state = {
  /** @type {GroupHistory | null} */
  history: null,
  /** The scores that it was fetched for. */
  fetchedFor: "",
  fault: "",
  span: /** @type {"all_time" | "this_year"} */ ("all_time"),
  everyone: false,
};

function set(/** @type {Partial<typeof state>} */ changes) {
  Object.assign(state, changes);
  redraw();
}

/** @returns {Promise<GroupHistory>} */
const fetchPage = (query = "") => api(`/api/groups/${group.code}/history${query}`, { token: group.token });

/** What is known so far. It is fetched only while something shows it, and again when a score changes. */
export function loadedHistory() {
  const { evening, played, you, people } = current();
  const scores = JSON.stringify([evening, played, you, people.map(({ id, name, net }) => [id, name, net])]);
  if (scores !== state.fetchedFor) {
    state.fetchedFor = scores;
    fetchPage().then(
      (history) => scores === state.fetchedFor && set({ history, fault: "" }),
      ({ message }) => scores === state.fetchedFor && set({ fault: message }),
    );
  }
  return state.history;
}

/** @param {GroupHistory} history */
async function showEarlier(history) {
  const { evenings, earlier } = await fetchPage(`?before=${history.earlier}`);
  if (history === state.history)
    set({ history: { ...history, evenings: [...history.evenings, ...evenings], earlier } });
}

/**
 * Tonight's leaderboard. Until a round has been played, it is how the last evening ended.
 * @param {GroupView} view
 * @param {(id: string) => unknown} [choose]
 */
export function latestScores(view, choose) {
  const evenings = !view.played && view.evening > 1 ? loadedHistory()?.evenings : [];
  const last = evenings?.find(({ number }) => number === view.evening - 1);
  if (!last) return leaderboard(view, choose);
  return [
    celebration(last.results),
    h("p", { class: "soft" }, `${t("Evening {number}", { number: last.number })} · ${day(last.began)}`),
    ranking(last.results, choose),
  ];
}

/** @param {(id: string) => unknown} openPerson */
export function historyTab(openPerson) {
  const history = loadedHistory();
  if (state.fault) return [errorLine(state.fault), button(t("Try again"), () => set({ fetchedFor: "", fault: "" }))];
  if (!history) return h("p", { class: "score-empty" }, t("Loading…"));
  if (!history.all_time.length)
    return h("p", { class: "score-empty" }, t("Every evening’s scores will add up here, year after year."));
  const records = history.records.map((record) => ({
    ...record,
    detail: { text: "{detail} · {day}", args: { detail: record.detail, day: day(record.at) } },
  }));
  const save = () => done(download(`groups/${group.code}/scores.csv`, { token: group.token }));
  return h(
    "div",
    { class: "score-overview" },
    h("section", { class: "box stack" }, standings(history, openPerson)),
    h(
      "div",
      { class: "stack" },
      records.length > 0 && h("section", { class: "box stack" }, h("h2", {}, t("Best ever")), highlights(records)),
      h(
        "section",
        { class: "box stack", key: "evenings" },
        h("h2", {}, t("Evenings")),
        h("ul", { class: "evenings" }, history.evenings.map(eveningRow)),
        history.earlier !== null && button(t("Show earlier evenings"), () => done(showEarlier(history))),
      ),
      button([icon("download"), t("Spreadsheet of every evening")], save, { look: "quiet" }),
    ),
  );
}

/**
 * @param {GroupHistory} history
 * @param {(id: string) => unknown} openPerson
 */
function standings(history, openPerson) {
  /** @type {Array<[typeof state.span, string]>} */
  const spans = [
    ["all_time", t("All time")],
    ["this_year", t("This year")],
  ];
  const all = history[state.span];
  const shown = all.filter(({ id }, at) => state.everyone || at < PEOPLE_AT_FIRST || id === current().you);
  const rows = shown.map((total) => ({ ...total, about: eveningCount(total.evenings) }));
  return [
    h("h2", {}, t("Standings")),
    h(
      "div",
      { class: "score-tabs" },
      segments(t("Standings"), spans, state.span, (span) => set({ span })),
    ),
    all.length ? ranking(rows, openPerson) : h("p", { class: "score-empty" }, t("Nobody has played this year yet.")),
    shown.length < all.length && button(t("Show all"), () => set({ everyone: true }), { look: "quiet" }),
  ];
}

/** @param {EveningView} evening */
function eveningRow(evening) {
  const { number, began, rounds, results } = evening;
  const best = results.filter(({ place, net }) => place === 1 && net > 0);
  return h(
    "li",
    { key: number },
    h(
      "button",
      { type: "button", onclick: () => openEvening(evening) },
      h("b", {}, t("Evening {number}", { number })),
      h("bdi", { class: "clipped" }, best.map(({ name }) => name).join(", ")),
      h("small", {}, `${day(began)} · ${roundCount(rounds)}`),
      h("b", { class: "gain" }, best.length > 0 && signed(best[0].net)),
    ),
  );
}

/** @param {EveningView} evening */
function openEvening({ number, began, rounds, tonight, results, sheets }) {
  /** @type {Sheet[] | null} */
  let loaded = null;
  const sheetBox = (/** @type {Sheet} */ sheet, /** @type {number} */ at) =>
    h(
      "div",
      { class: "score-scroll", tabindex: 0, role: "group", "aria-label": `${t("Score sheet")} ${at + 1}` },
      sheetTable(sheet, shownRows(sheet)),
    );
  const load = async () => {
    loaded = await Promise.all(sheets.map(({ table, evening }) => api(`/ui/tables/${table}/sheet?evening=${evening}`)));
    panel.redraw();
  };
  const panel = openPanel(t("Evening {number}", { number }), () => [
    !tonight && celebration(results),
    h("p", { class: "soft" }, [day(began), peopleCount(results.length), roundCount(rounds)].join(" · ")),
    ranking(results),
    loaded ? loaded.map(sheetBox) : button(t("Round by round"), () => done(load()), { look: "quiet" }),
  ]);
}

/** Their running total over the latest evenings. @param {PersonView} person */
export function personChart({ id, name }) {
  const history = loadedHistory();
  const [totals, total] = [history?.charts[id], history?.all_time.find((each) => each.id === id)];
  if (!history || !totals || !total || totals.length < 3) return null;
  const [first, last] = [history.evenings[totals.length - 2], history.evenings[0]];
  const facts = [eveningCount(total.evenings), roundCount(total.rounds)];
  return [
    lineChart([{ nets: totals, colour: "#e0457f", class: "chosen" }], {
      label: t("A chart of {name}’s winnings, evening by evening", { name }),
      start: day(first.began, "medium"),
      end: day(last.began, "medium"),
    }),
    h("small", {}, [...facts, t("Evenings won: {count}", { count: total.evenings_won })].join(" · ")),
  ];
}

// The scores panel: an evening's standings, its sheet, its replays and its downloads.

import { api } from "../lib/api.js";
import { button, segments } from "../lib/controls.js";
import { h, render } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { t, tCount } from "../lib/language.js";
import { latePart } from "../lib/late-parts.js";
import { openPanel, toast } from "../lib/panels.js";
import { neverTranslate } from "../lib/translators.js";
import { download } from "./download.js";
import { openPicture } from "./picture.js";
import { corrected, openReplay } from "./replay.js";
import { sheetTable, shownRows } from "./sheet.js";
import { celebration, chart, day, highlights, standings } from "./standings.js";
import { errorLine, menu } from "./switches.js";

/** @import {IconName} from "../lib/icons.js" */
/** @import {Row, Sheet, TableView} from "../lib/types.js" */

const ROWS_AT_FIRST = 50;

/** Closes the scores if they are open, since the table opens them again when the evening ends. */
let closeEarlier = () => {};

/**
 * @param {object} table
 * @param {string} table.code
 * @param {string | null} [table.token]
 * @param {() => TableView} table.view
 * @param {((round: number, gains: Record<string, number>) => unknown) | null} [table.correct]
 * @param {"standings" | "rounds"} [table.tab] where to open
 */
export function openScores({ code, token, view, correct, tab = "standings" }) {
  closeEarlier();
  const root = h("div", { class: "stack" });
  /** @type {{sheet?: Sheet, evening?: number, chosen: string | null, tab: string, rows: number, fault: string}} */
  const state = { chosen: null, tab, rows: ROWS_AT_FIRST, fault: "" };
  let loaded = "";

  const set = (/** @type {Partial<typeof state>} */ changes) => {
    Object.assign(state, changes);
    draw();
  };

  /** The table calls this on every move, so it does nothing unless the sheet may have changed. */
  async function refresh() {
    const { evening, lines, turn, phase, seats } = view();
    const wanted = JSON.stringify([
      state.evening,
      evening,
      lines,
      phase,
      phase === "playing" || turn,
      seats.map((s) => s.name),
    ]);
    if (wanted === loaded) return;
    loaded = wanted;
    const changes = await api(`/ui/tables/${code}/sheet?evening=${state.evening ?? evening}`).then(
      (sheet) => ({ sheet, fault: "" }),
      (error) => ({ fault: error.message }),
    );
    if (wanted === loaded) set(changes);
  }

  const retry = () => {
    loaded = "";
    refresh();
  };

  function draw() {
    const { sheet, fault } = state;
    neverTranslate(sheet?.players.map(({ name }) => name) ?? []);
    const failure = fault && [errorLine(fault), button(t("Try again"), retry)];
    render(root, failure || (!sheet && h("p", { class: "score-empty" }, t("Loading…"))), sheet && contents(sheet));
  }

  const isOver = (/** @type {Sheet} */ sheet) => sheet.evening !== view().evening || view().phase === "over";

  /** @param {Sheet} sheet */
  function contents(sheet) {
    const evenings = sheet.evenings.map((one) => /** @type {[number, string]} */ ([one.number, eveningName(one)]));
    const chooser = menu(t("Evening"), evenings.reverse(), state.evening ?? sheet.evening, (evening) => {
      Object.assign(state, { evening, rows: ROWS_AT_FIRST });
      refresh();
    });
    /** @type {Array<[string, string]>} */
    const tabs = [
      ["standings", t("Standings")],
      ["rounds", t("Round by round")],
    ];
    const filled = () => [
      h(
        "div",
        { class: "score-tabs" },
        segments(t("Scores"), tabs, state.tab, (tab) => set({ tab })),
      ),
      state.tab === "standings" ? overview(sheet) : byRound(sheet),
      downloadButtons(sheet),
    ];
    const empty = h("p", { class: "score-empty" }, t("The scores will be here after the first round."));
    return [evenings.length > 1 && chooser, sheet.rows.length ? filled() : empty];
  }

  /** @param {Sheet} sheet */
  function overview(sheet) {
    const list = standings(sheet, view().seats, state.chosen, (chosen) => set({ chosen }));
    const story =
      sheet.played > 0 && h("div", { class: "stack" }, chart(sheet, state.chosen), highlights(sheet.highlights));
    return [
      isOver(sheet) && sheet.played > 0 && celebration(sheet.players),
      reportButton(sheet),
      h("div", { class: "score-overview" }, list, story),
    ];
  }

  /** With real cards, nobody's hands are known. @param {Sheet} sheet */
  function reportButton({ evening, played, players }) {
    const open = async () => (await latePart(import("../profile/report.js"))).openReport({ code, token, evening });
    const { cards, your_id } = view();
    const mine = cards === "dealt" && played > 0 && players.some(({ id }) => id === your_id);
    return mine && button([icon("bulb"), t("Luck and play")], open, { key: "report" });
  }

  /** @param {Sheet} sheet */
  function byRound(sheet) {
    const gainsIn = (/** @type {Row} */ { points, now = points }) =>
      sheet.players.flatMap(({ id, name }, column) => (now[column] === null ? [] : [{ id, name, gain: now[column] }]));
    const replay = (/** @type {Row} */ row) =>
      api(`/ui/tables/${code}/lines/${row.line}`, { token })
        .then((round) => openReplay(row.number, row.now ? corrected(round, row.number, gainsIn(row)) : round))
        .catch(toast);
    const amend = (/** @type {Row} */ row) =>
      correct?.(row.number, Object.fromEntries(gainsIn(row).map(({ id, gain }) => [id, gain])));
    const actions = {
      replay,
      correct: correct && sheet.evening === view().evening && view().phase !== "playing" ? amend : undefined,
    };
    const rows = shownRows(sheet);
    const table = sheetTable(sheet, rows.slice(-state.rows).reverse(), actions);
    return [
      h("div", { class: "score-scroll", tabindex: 0, role: "group", "aria-label": t("Score sheet") }, table),
      rows.length > state.rows && button(t("Show earlier rounds"), () => set({ rows: state.rows + 200 })),
    ];
  }

  /** @param {Sheet} sheet */
  function downloadButtons(sheet) {
    const save =
      (/** @type {string} */ name, more = "") =>
      () =>
        download(`${code}/${name}?evening=${sheet.evening}${more}`, { token });
    /** @type {(name: IconName, label: string, act: () => Promise<unknown>) => HTMLElement} */
    const action = (name, label, act) => button([icon(name), label], () => act().catch(toast), { look: "quiet" });
    return h(
      "div",
      { class: "score-keep" },
      sheet.played > 0 && action("share", t("Picture"), () => openPicture(code, sheet, isOver(sheet), caption(sheet))),
      action("rules", t("Print"), async () => print()),
      action("download", t("Spreadsheet"), save("scores.csv", "&corrections=merged")),
      sheet.rows.some((row) => row.variation) && action("download", t("Records"), save("rounds.jsonl")),
    );
  }

  const stopPrinting = printable(() => state.sheet);
  const panel = openPanel(
    t("Scores"),
    () => {
      refresh();
      return root;
    },
    { wide: true, onclose: stopPrinting },
  );
  panel.element.classList.add("score-panel");
  closeEarlier = panel.close;
  draw();
  return panel;
}

/** @param {Sheet["evenings"][number]} evening */
function eveningName({ number, began }) {
  const name = t("Evening {number}", { number });
  return began === null ? name : `${name} · ${day(began)}`;
}

/** @param {Sheet} sheet */
function caption({ evening, evenings, played }) {
  const began = evenings.find(({ number }) => number === evening)?.began ?? Date.now() / 1000;
  return `${day(began)} · ${tCount("{count} round", "{count} rounds", played)}`;
}

/**
 * Until the returned function is called, printing the page prints the whole sheet and nothing else.
 * @param {() => Sheet | undefined} current
 */
function printable(current) {
  const paper = h("div", { class: "score-paper" });
  const prepare = () => {
    const sheet = current();
    if (!sheet) return;
    paper.replaceChildren(
      h("h1", {}, t("Teen Patti")),
      h("p", {}, caption(sheet)),
      sheetTable(sheet, shownRows(sheet)),
    );
    document.body.append(paper);
  };
  addEventListener("beforeprint", prepare);
  return () => {
    removeEventListener("beforeprint", prepare);
    paper.remove();
  };
}

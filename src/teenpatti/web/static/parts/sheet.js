// The score sheet, round by round.

import { h, svg } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { grouped, signed, t, translate } from "../lib/language.js";
import { distinctName } from "./names.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Row, Sheet, Standing} from "../lib/types.js" */

/** @typedef {{replay?: (row: Row) => unknown, correct?: (row: Row) => unknown}} Actions */

export const isRound = (/** @type {Row} */ row) => row.kind === "round" || row.kind === "quick";

/** A correction shows in its round's row, and has none of its own. */
export const shownRows = (/** @type {Sheet} */ sheet) => sheet.rows.filter((row) => row.kind !== "correction");

export const gainOrLossClass = (/** @type {number} */ points) => (points > 0 ? "gain" : points < 0 && "loss");

/** @param {Sheet} sheet */
export const ranked = (sheet) => [...sheet.players].sort((a, b) => a.place - b.place);

/**
 * @param {Sheet} sheet
 * @param {Row[]} rows
 * @param {Actions} [actions]
 */
export function sheetTable({ players }, rows, actions = {}) {
  const heading = (/** @type {Standing} */ { name }) => h("th", { scope: "col" }, distinctName(name, players));
  const total = (/** @type {string} */ label, /** @type {(player: Standing) => Child} */ cell) =>
    h("tr", { class: "score-total" }, h("th", { scope: "row" }, label), players.map(cell));
  return h(
    "table",
    { class: ["score-table", players.length > 3 && "many"] },
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, t("Round")), players.map(heading))),
    h(
      "tbody",
      {},
      total(t("Won or lost"), ({ net }) => h("td", { class: [gainOrLossClass(net)] }, signed(net))),
      total(t("Points"), ({ points }) => h("td", {}, grouped(points))),
      rows.map((row) => sheetRow(row, actions)),
    ),
  );
}

/**
 * @param {Row} row
 * @param {Actions} actions
 */
function sheetRow(row, actions) {
  const cell = (/** @type {number | null} */ points) =>
    h("td", { class: [row.kind !== "top_up" && gainOrLossClass(points ?? 0)] }, points !== null && signed(points));
  const classes = [isRound(row) ? "score-round" : "score-aside"];
  return h(
    "tr",
    { class: classes, key: row.line },
    h("th", { scope: "row" }, rowHead(row, actions)),
    (row.now ?? row.points).map(cell),
  );
}

/**
 * @param {Row} row
 * @param {Actions} actions
 */
function rowHead(row, { replay, correct }) {
  const { number, variation } = row;
  if (row.kind === "top_up") return t("Top-up");
  const note = row.now ? t("Corrected") : variation && variation.text !== "Standard" && translate(variation);
  const under = note && h("small", { class: "clipped" }, note);
  const acting = (/** @type {string} */ name, /** @type {(row: Row) => unknown} */ act) => ({
    type: "button",
    "aria-label": name,
    title: name,
    onclick: () => act(row),
  });
  const label = { class: "score-label" };
  return h(
    "div",
    {},
    replay && variation
      ? h(
          "button",
          { ...label, ...acting(t("Replay round {number}", { number }), replay) },
          number,
          icon("play"),
          under,
        )
      : h("span", label, number, under),
    correct &&
      h("button", { class: "icon-button", ...acting(t("Correct round {number}", { number }), correct) }, pencil()),
  );
}

const pencil = () =>
  svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: "M4 20l1-5L16 4l4 4L9 19z" }),
  );

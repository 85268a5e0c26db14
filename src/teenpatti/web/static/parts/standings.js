// Who is ahead, how they got there, and the evening's highlights.

import { cardRow } from "../lib/cards.js";
import { h, svg } from "../lib/dom.js";
import { face, faceOf } from "../lib/faces.js";
import { locale, signed, t, tCount, translate } from "../lib/language.js";
import { gainOrLossClass, isRound, ranked } from "./sheet.js";

/** @import {Highlight, SeatView, Sheet, Standing} from "../lib/types.js" */

/** The chart's colours: easy to tell apart, and visible in both themes. */
const COLOURS = "#e0457f #e08a00 #1a9ba1 #7d6bf0 #46a03c #d9532c #3b86e8 #b45fc4 #97862a #85808f".split(" ");

/**
 * @param {Sheet} sheet
 * @param {Standing} player
 */
export const colourOf = (sheet, player) => COLOURS[sheet.players.indexOf(player) % COLOURS.length];

/** @typedef {Array<{name: string, place: number}>} Places */

/** @param {Places} players */
export function outcome(players) {
  const winners = players.filter((player) => player.place === 1);
  const names = winners.map((player) => player.name);
  if (winners.length === players.length) return t("Everyone ends level");
  return names.length > 1 ? t("{names} share the evening", { names }) : t("{name} wins the evening", { name: names });
}

/** @param {Places} players */
export function celebration(players) {
  const diya = () => h("img", { src: "/static/art/diya.svg", alt: "", width: 52, height: 52 });
  const petals = Array.from({ length: 14 }, (_, index) => h("i", { vars: { index, lag: (index * 5) % 14 } }));
  return h("div", { class: "score-winner" }, petals, diya(), h("h3", {}, outcome(players)), diya());
}

/**
 * The standings, which are also the chart's key: choosing a player highlights their line.
 * @param {Sheet} sheet
 * @param {SeatView[]} seats for their faces
 * @param {string | null} chosen
 * @param {(id: string | null) => unknown} choose
 */
export function standings(sheet, seats, chosen, choose) {
  const row = (/** @type {Standing} */ player) => {
    const { id, name, place, points, top_ups, net } = player;
    const held = top_ups
      ? tCount("{count} point, with top-ups of {top_ups}", "{count} points, with top-ups of {top_ups}", points, {
          top_ups,
        })
      : tCount("{count} point", "{count} points", points);
    const seat = seats.find((each) => each.id === id);
    const onclick = () => choose(id === chosen ? null : id);
    return h(
      "li",
      { key: id },
      h(
        "button",
        { type: "button", "aria-pressed": id === chosen, vars: { colour: colourOf(sheet, player) }, onclick },
        h("span", { class: "score-place" }, place),
        seat ? face(faceOf(seat)) : h("span", { class: "face" }),
        h("span", { class: "score-name" }, h("b", { class: "clipped", title: name }, name), h("small", {}, held)),
        h("b", { class: ["score-net", gainOrLossClass(net)] }, signed(net)),
      ),
    );
  };
  return h("ol", { class: "score-standings" }, ranked(sheet).map(row));
}

/**
 * Each player's winnings so far, from before the first round to after the last.
 * @param {Sheet} sheet
 */
export function progress({ players, rows }) {
  const rounds = rows.filter(isRound).map((row) => row.now ?? row.points);
  const series = players.map((_, column) => {
    const nets = [0];
    for (const gains of rounds) nets.push(nets[nets.length - 1] + (gains[column] ?? 0));
    return nets;
  });
  return { series, ...extent(series) };
}

/** @param {number[][]} series */
function extent(series) {
  const all = series.flat();
  return { least: all.reduce((a, b) => Math.min(a, b), 0), most: all.reduce((a, b) => Math.max(a, b), 1) };
}

/**
 * @param {Sheet} sheet
 * @param {string | null} chosen
 */
export function chart(sheet, chosen) {
  const { series } = progress(sheet);
  const lines = sheet.players.map((player, column) => ({
    nets: series[column],
    colour: colourOf(sheet, player),
    class: chosen && (player.id === chosen ? "chosen" : "faint"),
  }));
  return lineChart(lines, {
    label: t("A chart of each player’s winnings, round by round"),
    start: t("Start"),
    end: t("Round {number}", { number: sheet.played }),
  });
}

/** @typedef {{nets: number[], colour: string, class: string | null}} ChartLine */

/**
 * @param {ChartLine[]} lines all of one length
 * @param {{label: string, start: string, end: string}} words
 */
export function lineChart(lines, { label, start, end }) {
  const { least, most } = extent(lines.map(({ nets }) => nets));
  const steps = lines[0].nets.length - 1;
  const drawn = (/** @type {ChartLine} */ line) =>
    svg("polyline", {
      class: [line.class],
      stroke: line.colour,
      points: line.nets.map((net, step) => `${step},${-net}`).join(" "),
    });
  const box = { viewBox: `0 ${-most} ${steps} ${most - least}`, preserveAspectRatio: "none" };
  const zero = most / (most - least);
  return h(
    "figure",
    { class: "score-chart" },
    h(
      "div",
      { class: "score-scale", "aria-hidden": true },
      h("small", {}, signed(most)),
      zero > 0.15 && zero < 0.85 && h("small", { class: "score-zero", vars: { zero } }, 0),
      h("small", {}, signed(least)),
    ),
    svg("svg", { ...box, role: "img", "aria-label": label }, svg("line", { x2: steps }), lines.map(drawn)),
    h("figcaption", {}, h("small", {}, start), h("small", {}, end)),
  );
}

/** @param {Highlight[]} found */
export function highlights(found) {
  const item = (/** @type {Highlight} */ { title, names, detail, cards, wild }) =>
    h(
      "li",
      { class: [cards.length && "score-hand"] },
      h("div", {}, h("small", {}, translate(title)), h("b", {}, translate(names)), h("span", {}, translate(detail))),
      cards.length > 0 && cardRow(cards, { cards, wild }),
    );
  return found.length > 0 && h("ul", { class: "score-highlights" }, found.map(item));
}

/** @type {(seconds: number, dateStyle?: "long" | "medium") => string} */
export const day = (seconds, dateStyle = "long") => new Date(seconds * 1000).toLocaleDateString(locale, { dateStyle });

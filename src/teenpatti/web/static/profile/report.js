// Your evening with luck and play apart: how good your cards were, and your costliest decisions.

import { api } from "../lib/api.js";
import { cardRow, highestFirst } from "../lib/cards.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { signed, t, tCount, tIn, translate } from "../lib/language.js";
import { openPanel, toast } from "../lib/panels.js";
import { openReplay } from "../parts/replay.js";
import { gainOrLossClass } from "../parts/sheet.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {CostlyMove, EveningReport, KindCount, Luck, PlayReview} from "../lib/types.js" */
/** @typedef {{code: string, token?: string | null, evening?: number}} Whose */

/** @param {Whose} whose a seat's token, and by default the table's present evening */
export async function openReport(whose) {
  const { code, token, evening } = whose;
  /** @type {EveningReport | void} */
  const report = await api(`/ui/tables/${code}/report${evening ? `?evening=${evening}` : ""}`, { token }).catch(toast);
  if (report) openPanel(t("Luck and play"), () => contents(report, whose));
}

/**
 * @param {EveningReport} report
 * @param {Whose} whose
 */
function contents({ headline, rounds, net, cut, luck, play }, whose) {
  if (!luck) return h("p", { class: "score-empty" }, translate(headline));
  const played = cut
    ? tCount("Your latest {count} round", "Your latest {count} rounds", rounds)
    : tCount("{count} round", "{count} rounds", rounds);
  return [
    h(
      "section",
      { class: "report-luck" },
      h("h3", {}, translate(headline)),
      h("small", {}, played, " · ", h("b", { class: gainOrLossClass(net) }, signed(net))),
      gauge(luck),
      play && play.decisions > 0 && h("h3", { class: "report-play" }, verdictOn(play)),
    ),
    play ? decisions(play, rounds, whose) : h("p", { class: "soft" }, t("Hints are off at this table.")),
    h("details", { class: "report-figures" }, h("summary", {}, t("Is it rigged?")), figures(luck)),
  ];
}

function verdictOn(/** @type {PlayReview} */ { lost }) {
  return lost > 0
    ? tCount("Your mistakes cost about {count} point.", "Your mistakes cost about {count} points.", Math.round(lost))
    : t("You made no costly mistakes.");
}

/** A line from bad cards to good, with the stretch that chance usually gives, and a pin for yours. */
function gauge(/** @type {Luck} */ { average, least, most }) {
  const width = Math.max(1.6 * (most - least), 2.3 * Math.abs(average - 0.5), 0.01);
  const place = (/** @type {number} */ share) => 0.5 + (share - 0.5) / width;
  return h(
    "div",
    { class: "report-gauge", "aria-hidden": true, vars: { you: place(average), edge: place(least) } },
    h("b", {}, t("You")),
    h("i"),
    h("small", {}, tIn("luck", "Bad")),
    h("small", {}, t("The usual range")),
    h("small", {}, tIn("luck", "Good")),
  );
}

/** @type {(play: PlayReview, played: number, whose: Whose) => Child} */
function decisions({ rounds, decisions, agreed, costliest }, played, whose) {
  const tally = t("Decisions that the coach agrees with: {agreed} of {decisions}.", { agreed, decisions });
  return [
    costliest.length > 0 && [
      h("h3", {}, t("Your costliest decisions")),
      h(
        "div",
        { class: "rule-options" },
        costliest.map((move) => costlyMove(move, whose)),
      ),
    ],
    h(
      "small",
      {},
      [
        decisions > 0 && tally,
        costliest.length > 0 && t("A cost is a rough average, judged on what you knew then."),
        rounds < played && t("Rounds reviewed: {rounds} of {played}.", { rounds, played }),
      ]
        .filter(Boolean)
        .join(" "),
    ),
  ];
}

/**
 * @param {CostlyMove} move
 * @param {Whose} whose
 */
function costlyMove({ line, number, step, cards, verdict, cost }, { code, token }) {
  const replay = () =>
    api(`/ui/tables/${code}/lines/${line}`, { token }).then((round) => openReplay(number, round, step), toast);
  const price = tCount("About {count} point", "About {count} points", Math.round(cost));
  return h(
    "button",
    { type: "button", class: "rule-option report-move", onclick: replay },
    h("span", {}, h("b", {}, price), h("small", {}, t("Round {number}", { number }))),
    cardRow([...cards].sort(highestFirst)),
    h("span", {}, translate(verdict)),
    icon("next"),
  );
}

function figures(/** @type {Luck} */ { average, least, most, kinds, fits }) {
  const percent = (/** @type {number} */ share) => Math.round(100 * share);
  const shares = { percent: percent(average), least: percent(least), most: percent(most) };
  const heads = [t("Hand"), t("You"), t("Expected"), t("The usual range")];
  return h(
    "div",
    { class: "stack" },
    h(
      "b",
      {},
      fits
        ? t("Your hands fit a fair shuffle.")
        : t("A fair shuffle deals hands like these in under 1 evening in 100."),
    ),
    h(
      "p",
      {},
      t(
        "As dealt, your hands beat {percent}% of all hands, on average. Over this many rounds, a fair shuffle gives {least}% to {most}% in 19 evenings out of 20.",
        shares,
      ),
    ),
    kinds.length > 0 &&
      h(
        "div",
        { class: "report-kinds", tabindex: 0, role: "group", "aria-label": t("The figures") },
        h(
          "table",
          {},
          h(
            "tr",
            {},
            heads.map((head) => h("th", { scope: "col" }, head)),
          ),
          kinds.map(kindRow),
        ),
      ),
    h("small", {}, t("Each round has a fresh random shuffle, and bots never see your hidden cards.")),
  );
}

function kindRow(/** @type {KindCount} */ { name, dealt, expected, least, most }) {
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, translate(name)),
    h("td", {}, h("b", {}, dealt)),
    h("td", {}, expected.toFixed(expected < 0.1 ? 2 : 1)),
    h("td", {}, h("span", { dir: "ltr" }, least === most ? least : `${least}–${most}`)),
  );
}

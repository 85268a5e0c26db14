// Which hand beats which, in pictures.

import { cardRow, RANKS, rankText } from "../lib/cards.js";
import { h } from "../lib/dom.js";
import { locale, t, translate } from "../lib/language.js";
import { openPanel } from "../lib/panels.js";
import { exampleHand } from "./calling/example.js";
import { withRulebook } from "./rulebook.js";
import { variationText } from "./variations.js";

/** @import {VariationView} from "../lib/types.js" */
/** @import {Rulebook, Values} from "./rulebook.js" */

/** @type {Record<string, string>} */
const RUNS = {
  highest: "A-2-3, A-K-Q, K-Q-J … 4-3-2",
  second: "A-K-Q, A-2-3, K-Q-J … 4-3-2",
  lowest: "A-K-Q, K-Q-J … 4-3-2, A-2-3",
};

/**
 * @param {Values} rules
 * @param {VariationView} variation
 */
export function openRankings(rules, variation) {
  return withRulebook((book) => {
    const { id } = variation;
    const { order, top_run, cards, shared_board, imaginary_jokers } = typeof id === "string" ? book.fields[id] : id;
    const single = cards === 1 && !shared_board && !imaginary_jokers;
    // Wild and extra cards change how often each kind comes.
    const shares = id === "standard" || id === "muflis";
    openPanel(t("Hand rankings"), () => [
      id !== "standard" &&
        h("div", { class: "rule-line" }, variationText(variation), exampleHand("rankings", id, rules.a23)),
      single ? singleCards(order) : rankings(book, rules.a23, order, shares, top_run),
    ]);
  });
}

/** @param {string} order */
function singleCards(order) {
  const ranks = order === "lowest" ? [...RANKS].reverse() : RANKS;
  return notes([t("From best to worst: {ranks}. Suits never break a tie.", { ranks: ranks.map(rankText) })]);
}

/**
 * @param {Rulebook} book
 * @param {string} a23
 * @param {"highest" | "lowest" | "999"} order
 * @param {boolean} shares whether to say how often each kind is dealt
 * @param {string} [topRun] the ranks of a run that the variation puts above all others
 */
export function rankings(book, a23, order, shares, topRun = "") {
  if (order === "999") {
    const rows = book.numbers.map(({ cards, name }) => row(cards, translate(name)));
    return [list(rows), notes([t("Put your three digits in any order. The largest number wins.")])];
  }
  const percent = new Intl.NumberFormat(locale, { style: "percent", maximumSignificantDigits: 2 });
  const rows = book.kinds.map((kind) =>
    row(kind[order], translate(kind.name), translate(kind.about), shares ? percent.format(kind.share) : ""),
  );
  // The word joiners keep each run on one line.
  const first = topRun && `${[...topRun].map(rankText).join("-")}, `;
  const [runs, corner] = [first + RUNS[a23], topRun === "AK2" ? "Q-A-2" : "K-A-2"].map((text) =>
    text.replaceAll("-", "-\u2060"),
  );
  return [
    list(order === "lowest" ? rows.reverse() : rows),
    notes([
      order === "lowest"
        ? t("Within a kind, the lower cards win. The ace is still high, so 5-3-2 in mixed suits is best.")
        : t("Within a kind, the higher cards win. The ace is high, and suits never break a tie."),
      t("Sequences, from high to low: {runs}. {corner} is not one.", { runs, corner }),
      shares && t("The percentage is how often that kind is dealt."),
    ]),
  ];
}

const list = (/** @type {HTMLElement[]} */ rows) =>
  h("ol", { class: "rank-list", "aria-label": t("Best first") }, rows);

const notes = (/** @type {Array<string | false>} */ lines) =>
  h(
    "div",
    { class: "rank-notes" },
    lines.map((line) => line && h("p", {}, line)),
  );

/**
 * @param {string[]} cards
 * @param {string} name
 */
function row(cards, name, about = "", share = "") {
  const words = h("div", { class: "rank-words" }, h("b", {}, name), h("small", {}, about, " ", h("span", {}, share)));
  return h("li", {}, cardRow(cards), words);
}

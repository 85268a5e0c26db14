// “Which hand wins?”: two or three hands to judge, in any variation.

import { api } from "../lib/api.js";
import { cardRow, unbrokenRanks } from "../lib/cards.js";
import { button } from "../lib/controls.js";
import { find, h, render } from "../lib/dom.js";
import { crown } from "../lib/faces.js";
import { t, translate } from "../lib/language.js";
import { recall, remember } from "../lib/memory.js";
import { handLabel, whoWins, whyItWins } from "../pages/verdict.js";
import { allVariations, isOwn, rememberedSettings, rulebook, shortened, withoutRepeats } from "../parts/rulebook.js";
import { menu, switchControl } from "../parts/switches.js";
import { gameCard } from "./decision.js";
import { frame, outcome, showOutcome } from "./frame.js";
import { addAnswer, answers, go } from "./place.js";

/** @import {Phrase} from "../lib/language.js" */
/** @import {VariationView} from "../lib/types.js" */
/** @import {Verdict} from "../pages/verdict.js" */
/** @import {Rulebook, VariationId} from "../parts/rulebook.js" */
/** @import {Place} from "./place.js" */
/** @typedef {{hands: string[][], board: string[], variation: VariationView, verdict: Verdict, low_reason: Phrase | null}} Drill */

const [ANY, TIE] = ["any", "tie"];
const DEALS = 1_000_000;

/** A fresh deal of the variation that was last drilled. @returns {Place} */
export const newDrill = () => ({
  drill: recall("drill", "standard"),
  a23: rememberedSettings("dealt").rules?.a23,
  deal: String(Math.floor(Math.random() * DEALS)),
});

/** A family's own variation is in the address as its fields, so that a link works on any phone. */
const written = async (/** @type {VariationId} */ id) =>
  isOwn(id) ? JSON.stringify((await shortened({ variations: [id] })).variations[0]) : id;

/** What isn't JSON is taken as a name, and the server says if there is no such game. @returns {VariationId} */
function variationIn(/** @type {string} */ text) {
  try {
    return text.startsWith("{") ? JSON.parse(text) : text;
  } catch {
    return text;
  }
}

/** @type {Promise<VariationView[]> | null} */
let offered = null;

/**
 * @param {Place} place
 * @returns {Promise<(root: HTMLElement) => void>}
 */
export async function loadDrill(place) {
  const book = await rulebook();
  offered ??= allVariations();
  const number = Math.abs(Math.trunc(Number(place.deal) || 0)) % DEALS;
  const rules = { a23: place.a23 ?? book.defaults.rules.a23 };
  const variation =
    place.drill === ANY ? book.variations[number % book.variations.length].id : variationIn(String(place.drill));
  /** @type {[Drill, VariationView[]]} */
  const [drill, variations] = await Promise.all([api("/ui/drill", { body: { variation, rules, number } }), offered]);
  const next = { ...place, deal: String((number + 1) % DEALS) };
  return (root) => draw(root, drill, next, () => options(book, variations, drill.variation, { ...next, ...rules }));
}

/**
 * @param {HTMLElement} root
 * @param {Drill} drill
 * @param {Place} next
 * @param {() => HTMLElement} settings
 */
function draw(root, drill, next, settings) {
  const { hands, board, variation, verdict, low_reason } = drill;
  const { winners, low_winners } = verdict;
  // High-low asks twice: for the best hand, and then for the worst.
  const rightAnswers = variation.high_low ? [winners, low_winners] : [winners.length > 1 ? [TIE] : winners];
  const given = answers();
  const done = given.length >= rightAnswers.length;
  const answer = (/** @type {string | number} */ what) => {
    addAnswer(String(what));
    draw(root, drill, next, settings);
    if (answers().length >= rightAnswers.length) showOutcome();
    else find(".dock h2").focus({ preventScroll: true });
  };
  const hand = (/** @type {string[]} */ cards, /** @type {number} */ at) => {
    const [judged, picked] = [verdict.hands[at], given.includes(String(at))];
    const won = done && [...winners, ...low_winners].includes(at);
    const props = { class: ["contender", picked && "picked", won && "won"], vars: { count: cards.length } };
    const words = h(
      "span",
      { class: "contender-words" },
      h("b", {}, won && crown(), handLabel(at)),
      done && h("span", {}, unbrokenRanks(translate(judged.name))),
      picked && h("em", {}, t("Your choice")),
    );
    if (done) return h("div", props, words, cardRow(cards, judged));
    return h(
      "button",
      { type: "button", ...props, disabled: picked, onclick: () => answer(at) },
      words,
      cardRow(cards),
    );
  };
  const asking = variation.high_low && given.length > 0 ? t("Now tap the worst hand") : t("Tap the best hand");
  const right = rightAnswers.every((some, at) => some.map(String).includes(given[at]));
  const reasons = [whyItWins(verdict), ...(low_reason ? [translate(low_reason)] : [])];
  const why = [h("b", {}, whoWins(verdict)), ...reasons.map(unbrokenRanks)];
  const beside = done
    ? outcome(
        right,
        why.map((line) => h("p", {}, line)),
        next,
      )
    : h(
        "div",
        { class: "dock" },
        h("h2", { tabindex: -1 }, asking),
        !variation.high_low && hands.length === 2 && button(t("They are equal"), () => answer(TIE)),
      );
  const table = [gameCard(variation, board), h("div", { class: "contenders" }, hands.map(hand))];
  render(root, frame(t("Which hand wins?"), table, [beside, settings()]));
}

/**
 * @param {Rulebook} book
 * @param {VariationView[]} variations
 * @param {VariationView} dealt
 * @param {Place} next
 */
function options(book, variations, dealt, next) {
  const all = withoutRepeats([...variations, dealt]);
  const named = all.map((one) => /** @type {[VariationView | null, string]} */ ([one, translate(one.title)]));
  const choose = async (/** @type {VariationView | null} */ chosen) => {
    const drill = chosen ? await written(chosen.id) : ANY;
    remember("drill", drill);
    await change({ drill }, 0);
  };
  // Arrow keys choose as they go, so the menu must keep the focus.
  const change = async (/** @type {Place} */ changes, /** @type {number} */ at) => {
    await go({ ...next, ...changes });
    document.querySelectorAll("select")[at]?.focus({ preventScroll: true });
  };
  const rules = { a23: next.a23 };
  return h(
    "div",
    { class: "drill-options" },
    menu(t("Variation"), [[null, t("Surprise me")], ...named], next.drill === ANY ? null : dealt, choose),
    book.rules.filter(({ key }) => key === "a23").map((rule) => switchControl(rule, rules, () => change(rules, 1))),
  );
}

// Judging hands picked on screen, and the chances of one against hands that aren't known.

import "./site.js";
import { api } from "../lib/api.js";
import { cardRow } from "../lib/cards.js";
import { button } from "../lib/controls.js";
import { find, h, render } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { locale, t, tCount, tIn, translate } from "../lib/language.js";
import { handPicker } from "../parts/picker.js";
import { allVariations, rememberedSettings, rulebook } from "../parts/rulebook.js";
import { errorLine, menu, switchControl } from "../parts/switches.js";
import { handLabel, whoWins, whyItWins } from "./verdict.js";
import { readAddress, writeAddress } from "./who-wins-address.js";

/** @import {Picked} from "../parts/picker.js" */
/** @import {VariationView} from "../lib/types.js" */
/** @import {Rulebook} from "../parts/rulebook.js" */
/** @import {Verdict} from "./verdict.js" */
/** @typedef {{win: number, tie: number, lose: number, exact: boolean, margin: number, deals: number}} Odds */

const MOST_HANDS = 10;
const nameOf = (/** @type {VariationView} */ { id }) => (typeof id === "string" ? id : id.name);

/**
 * @param {Rulebook} book
 * @param {VariationView[]} variations
 */
function judge(book, variations) {
  const options = h("div", { class: "judge-options" });
  const hands = h("div", {});
  const counts = h("div", { class: "buttons" });
  const verdictBox = h("div", { role: "status" });
  const oddsBox = h("div", {});
  const waiting = h(
    "p",
    { class: "judge-waiting" },
    t("One whole hand shows its chances. Fill in all of them for the winner."),
  );
  render(
    find("#judge"),
    h("div", { class: "judge-cards" }, options, hands, counts),
    h("div", { class: "judge-answers" }, verdictBox, oddsBox, waiting),
  );

  const asked = readAddress();
  const a23 = book.rules.filter(({ key }) => key === "a23");
  const usual = (rememberedSettings("dealt").rules ?? book.defaults.rules).a23;
  const rules = { a23: a23[0].choices.some(({ value }) => value === asked.a23) ? asked.a23 : usual };
  const choice = {
    variation: variations.find((one) => nameOf(one) === asked.variation) ?? variations[0],
    count: Math.max(2, Math.min(MOST_HANDS, asked.hands.length)),
    weighed: 0,
    rivals: 1,
  };
  /** @type {Picked} */
  let picked = { hands: asked.hands, board: asked.board, complete: false };
  const [askVerdict, askOdds] = [latestOnly(verdictBox), latestOnly(oddsBox)];
  const game = () => ({ rules, variation: choice.variation.id, board: picked.board });

  /** @param {Partial<typeof choice>} changes */
  function layOut(changes) {
    const { variation, count } = Object.assign(choice, changes);
    const named = variations.map((one) => /** @type {[VariationView, string]} */ ([one, translate(one.title)]));
    render(
      options,
      menu(t("Variation"), named, variation, (variation) => layOut({ variation })),
      a23.map((rule) => switchControl(rule, rules, () => layOut({}))),
      h("small", {}, translate(variation.rule)),
    );
    const resize = (/** @type {number} */ by) => () => layOut({ count: count + by });
    render(
      counts,
      button([icon("plus"), t("Add a hand")], resize(1), { look: "quiet", disabled: count === MOST_HANDS }),
      count > 2 && button([icon("minus"), t("One hand fewer")], resize(-1), { look: "quiet", key: "fewer" }),
      button(tIn("remove the picked cards", "Clear"), clear, { look: "quiet", key: "clear" }),
    );
    const labels = Array.from({ length: count }, (_, index) => handLabel(index));
    const { cards, board, jokers } = variation;
    render(hands, handPicker({ labels, cards, board, jokers, start: picked, onchange }));
  }

  function clear() {
    picked = { hands: [], board: [], complete: false };
    layOut({});
  }

  /** @param {Picked} now */
  async function onchange(now) {
    const justFinished = now.complete && !picked.complete;
    picked = now;
    writeAddress({ ...now, variation: nameOf(choice.variation), a23: rules.a23 });
    weigh({});
    const body = now.complete ? { ...game(), hands: now.hands } : null;
    await askVerdict("/ui/verdict", body, (verdict) => verdictOf(verdict));
    if (justFinished) verdictBox.scrollIntoView({ block: "nearest" });
  }

  /** @param {Partial<typeof choice>} changes */
  function weigh(changes) {
    const { variation, rivals } = Object.assign(choice, changes);
    const whole = picked.hands.flatMap((hand, index) => (hand.length === variation.cards ? [index] : []));
    const weighed = whole.includes(choice.weighed) ? choice.weighed : whole[0];
    const out = picked.hands.filter((_, index) => index !== weighed).flat();
    const spare = 52 + variation.jokers - picked.hands.flat().length - variation.board;
    const most = Math.min(MOST_HANDS - 1, Math.floor(spare / variation.cards));
    const against = Math.min(rivals, most);
    const ready = whole.length > 0 && picked.board.length === variation.board && most > 0;
    const body = ready ? { ...game(), cards: picked.hands[weighed], out, players: against + 1 } : null;
    const pairs = (/** @type {number[]} */ values, /** @type {(value: number) => string} */ name) =>
      values.map((value) => /** @type {[number, string]} */ ([value, name(value)]));
    const counts = Array.from({ length: most }, (_, index) => index + 1);
    askOdds("/ui/odds", body, (odds) =>
      h(
        "section",
        { class: "box stack" },
        h("h2", {}, t("Against unknown hands")),
        h(
          "div",
          { class: "judge-options" },
          menu(t("Hand"), pairs(whole, handLabel), weighed, (weighed) => weigh({ weighed })),
          menu(t("Unknown rivals"), pairs(counts, String), against, (rivals) => weigh({ rivals })),
        ),
        chances(odds, out.length > 0),
      ),
    );
  }

  layOut({});
}

/**
 * Fills `box` with the answer to the latest question only. Without a `body`, it empties it.
 * @param {HTMLElement} box
 */
function latestOnly(box) {
  let asked = 0;
  /** @type {(path: string, body: object | null, draw: (answer: any) => HTMLElement) => Promise<void>} */
  const ask = async (path, body, draw) => {
    const question = ++asked;
    box.ariaBusy = "true";
    const failed = (/** @type {Error} */ error) => failure(error, () => ask(path, body, draw));
    const answer = body && (await api(path, { body }).then(draw, failed));
    if (question !== asked) return;
    render(box, answer);
    box.ariaBusy = "false";
  };
  return ask;
}

/**
 * @param {Error} error
 * @param {() => unknown} retry
 */
const failure = (error, retry) => h("div", { class: "stack" }, errorLine(error.message), button(t("Try again"), retry));

/** @param {Verdict} verdict */
function verdictOf(verdict) {
  const { winners, low_winners, hands } = verdict;
  const row = (/** @type {Verdict["hands"][number]} */ hand, /** @type {number} */ index) =>
    h(
      "li",
      { class: [[...winners, ...low_winners].includes(index) && "won"] },
      cardRow(hand.cards, hand),
      h("div", {}, h("b", {}, handLabel(index)), h("small", {}, translate(hand.name))),
    );
  return h(
    "section",
    { class: "box stack verdict" },
    h("h2", {}, whoWins(verdict)),
    h("p", {}, whyItWins(verdict)),
    h("ul", {}, hands.map(row)),
  );
}

/**
 * @param {Odds} odds
 * @param {boolean} othersOut
 */
function chances({ win, tie, lose, exact, margin, deals }, othersOut) {
  const format = new Intl.NumberFormat(locale, { style: "percent", maximumFractionDigits: exact ? 2 : 1 });
  const figure = (/** @type {string} */ label, /** @type {number} */ chance) =>
    h("div", {}, h("dt", {}, label), h("dd", {}, format.format(chance)));
  const number = deals.toLocaleString(locale);
  const how = exact
    ? tCount("Exact, counting the {number} possible hand.", "Exact, counting all {number} possible hands.", deals, {
        number,
      })
    : tCount("From {number} sample deal, within ±{margin}.", "From {number} sample deals, within ±{margin}.", deals, {
        number,
        margin: format.format(Math.max(margin, 0.001)),
      });
  return h(
    "div",
    { class: "chances", role: "status" },
    h("div", { class: "chances-bar", vars: { win, tie } }),
    h("dl", {}, figure(t("Wins"), win), figure(t("Ties"), tie), figure(t("Loses"), lose)),
    h("small", {}, how, othersOut && ` ${t("The other cards that you picked are out of the deck.")}`),
  );
}

async function start() {
  try {
    judge(await rulebook(), await allVariations());
  } catch (error) {
    render(find("#judge"), failure(/** @type {Error} */ (error), start));
  }
}

start();

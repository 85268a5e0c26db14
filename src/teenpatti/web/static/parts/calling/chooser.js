// The panel where the next game is called: from a short list, by a search, or made up on the keypad.

import { button, segments } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t, tCount, translate } from "../../lib/language.js";
import { openPanel, toast } from "../../lib/panels.js";
import { allVariations, describe, isOwn, ownIds, withoutRepeats, withRulebook } from "../rulebook.js";
import { makeButton, variationText } from "../variations.js";
import { MADE_UP, recentIds, search, shortList } from "./games.js";
import { keypad } from "./keypad.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {Panel} from "../../lib/panels.js" */
/** @import {VariationView} from "../../lib/types.js" */
/** @import {Values, VariationId} from "../rulebook.js" */

/**
 * @typedef {object} Calling
 * @property {VariationView[] | null} [choices] the host's list, or else every game
 * @property {boolean} [madeUp] whether other games may be made up
 * @property {(panel: Panel) => Child} [heading] what the table puts at the top
 */

/**
 * @param {(id: VariationId) => unknown} choose it throws if the game is refused
 * @param {Calling} [calling]
 */
export function openVariationChooser(choose, { choices, madeUp = true, heading } = {}) {
  return withRulebook(async (book) => {
    const others = madeUp ? [...ownIds(), ...recentIds().filter(isOwn)] : [];
    const [listed, own] = await Promise.all([choices ?? allVariations(), describe(others).catch(() => [])]);
    const games = withoutRepeats([...listed, ...own]);
    const few = shortList(games);
    const fields = { name: MADE_UP, wild_ranks: "", wild_suits: "", order: "highest" };
    let typed = "";

    const call = async (/** @type {VariationId} */ id) => {
      try {
        await choose(id);
        panel.close();
      } catch (refusal) {
        toast(refusal);
      }
    };
    const row = (/** @type {VariationView} */ game) =>
      h(
        "button",
        { type: "button", class: "rule-option", key: JSON.stringify(game.id), onclick: () => call(game.id) },
        variationText(game),
      );
    const tile = (/** @type {VariationView} */ { id, title, rule }) =>
      button(h("span", {}, translate(isOwn(id) && id.name === MADE_UP ? rule : title)), () => call(id));
    const surprise = () => call(listed[Math.floor(Math.random() * listed.length)].id);
    const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => {
      typed = target.value.trim();
      panel.redraw();
    };
    const found = () => {
      const rows = search(book, games, typed).map(row);
      return h("div", { class: "rule-options" }, rows.length ? rows : h("p", {}, t("No game here has that name.")));
    };
    const usual = () => [
      h(
        "div",
        { class: "call-few" },
        few.map(tile),
        listed.length > 1 && button(t("Surprise me"), surprise, { look: "quiet" }),
      ),
      madeUp && jokerKeys(fields, () => panel.redraw()),
      h(
        "details",
        {},
        h("summary", {}, tCount("{count} game, with its rule", "All {count} games, with their rules", games.length)),
        h("div", { class: "rule-options" }, games.map(row), madeUp && makeButton(book, ({ id }) => call(id))),
      ),
      (fields.wild_ranks || fields.wild_suits || fields.order !== "highest") &&
        h(
          "div",
          { class: "rule-foot" },
          button(t("Call this game"), () => call(fields), { look: "primary" }),
        ),
    ];
    const label = t("Search by any name");
    const panel = openPanel(t("Call the next game"), (panel) =>
      h(
        "form",
        { class: "calling", "data-together": true, onsubmit: (/** @type {Event} */ event) => event.preventDefault() },
        heading?.(panel),
        h("input", { type: "search", "aria-label": label, placeholder: label, autocomplete: "off", oninput }),
        typed ? found() : usual(),
      ),
    );
  });
}

/**
 * @param {Values} fields
 * @param {() => unknown} changed
 */
function jokerKeys(fields, changed) {
  /** @type {Array<[string, string]>} */
  const orders = [
    ["highest", t("Highest")],
    ["lowest", t("Lowest")],
  ];
  return [
    keypad(t("Or make one up. The jokers are:"), fields, { ranks: "wild_ranks", suits: "wild_suits" }, changed),
    segments(t("Who wins"), orders, fields.order, (order) => {
      fields.order = order;
      changed();
    }),
  ];
}

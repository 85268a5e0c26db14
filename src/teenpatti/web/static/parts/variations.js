// Choosing a variation, and making your own.

import { RANKS, rankText } from "../lib/cards.js";
import { button, field, segments } from "../lib/controls.js";
import { h, onSubmit } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { t, translate } from "../lib/language.js";
import { openPanel, toast } from "../lib/panels.js";
import { allVariations, describe, rememberVariation, withRulebook } from "./rulebook.js";
import { errorLine, switchControl } from "./switches.js";

/** @import {VariationView} from "../lib/types.js" */
/** @import {Rulebook, Switch, Values, VariationId} from "./rulebook.js" */

/** @param {VariationView} variation */
export function variationText({ title, rule }) {
  return h("span", { class: "rule-variation" }, h("b", {}, translate(title)), h("small", {}, translate(rule)));
}

/**
 * @param {Rulebook} book
 * @param {(variation: VariationView) => unknown} made
 */
export function makeButton(book, made) {
  return button([icon("plus"), t("Make your own variation")], () => openMaker(book, made), { look: "quiet" });
}

/** @param {(id: VariationId) => unknown} choose */
export function openVariationChooser(choose) {
  return withRulebook(async (book) => {
    const variations = await allVariations();
    openPanel(t("Choose a variation"), (panel) => {
      const pick = (/** @type {VariationView} */ { id }) => {
        panel.close();
        return Promise.resolve(choose(id)).catch(toast);
      };
      const option = (/** @type {VariationView} */ variation) =>
        h("button", { type: "button", class: "rule-option", onclick: () => pick(variation) }, variationText(variation));
      return [h("div", { class: "rule-options" }, variations.map(option)), makeButton(book, pick)];
    });
  });
}

/**
 * @param {Rulebook} book
 * @param {(variation: VariationView) => unknown} made
 */
function openMaker(book, made) {
  /** @type {Values} */
  const fields = { ...book.fields.standard, name: "" };
  let outcome = { rule: translate(book.variations[0].rule), fault: "" };
  let asked = 0;

  /** Ask the server what the fields mean. A late answer to an earlier question is dropped. */
  const check = async (/** @type {string} */ name) => {
    const question = ++asked;
    panel.redraw();
    const answer = await describe([{ ...fields, name }]).catch((/** @type {Error} */ error) => error);
    if (question !== asked) return null;
    outcome =
      answer instanceof Error ? { rule: "", fault: answer.message } : { rule: translate(answer[0].rule), fault: "" };
    panel.redraw();
    return answer instanceof Error ? null : answer[0];
  };
  const changed = () => check("…");
  const save = async () => {
    const variation = await check(fields.name);
    if (!variation) return;
    rememberVariation(variation.id);
    panel.close();
    made(variation);
  };
  const control = (/** @type {Switch} */ part) =>
    part.choices.length ? switchControl(part, fields, changed) : counter(part, fields, changed);
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    fields.name = target.value;
  };
  const wildsAt = book.parts.findIndex((part) => part.key.startsWith("wild"));
  const panel = openPanel(t("Make your own variation"), () =>
    h(
      "form",
      { class: "stack", onsubmit: onSubmit(save) },
      field(t("Its name"), h("input", { autocomplete: "off", placeholder: t("Such as Nani’s special"), oninput })),
      book.parts.slice(0, wildsAt).map(control),
      wildRanks(fields, changed),
      book.parts.slice(wildsAt).map(control),
      h(
        "div",
        { class: "rule-foot" },
        h("p", { class: "rule-line", role: "status" }, outcome.rule),
        errorLine(outcome.fault),
        h("button", { class: "button primary" }, t("Save the variation")),
      ),
    ),
  );
}

/**
 * @param {Switch} part
 * @param {Values} fields
 * @param {() => unknown} changed
 */
function counter({ key, label, least, most }, fields, changed) {
  /** @type {Array<[number, number]>} */
  const counts = Array.from({ length: most - least + 1 }, (_, step) => [least + step, least + step]);
  return segments(translate(label), counts, fields[key], (count) => {
    fields[key] = count;
    changed();
  });
}

/**
 * @param {Values} fields
 * @param {() => unknown} changed
 */
function wildRanks(fields, changed) {
  const key = (/** @type {string} */ rank) => {
    const wild = fields.wild_ranks.includes(rank);
    const onclick = () => {
      fields.wild_ranks = wild ? fields.wild_ranks.replace(rank, "") : fields.wild_ranks + rank;
      changed();
    };
    return h("button", { type: "button", "aria-pressed": wild, translate: "no", onclick }, rankText(rank));
  };
  return h(
    "div",
    { class: "field", role: "group", "aria-label": t("Wild ranks") },
    h("span", {}, t("Wild ranks")),
    h("div", { class: "rule-ranks" }, RANKS.map(key)),
  );
}

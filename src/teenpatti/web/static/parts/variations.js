// A variation in words, and making your own.

import { button, field, segments, toggle } from "../lib/controls.js";
import { h, onSubmit } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { t, translate } from "../lib/language.js";
import { openPanel } from "../lib/panels.js";
import { keypad } from "./calling/keypad.js";
import { describe, rememberVariation } from "./rulebook.js";
import { errorLine, menu, switchControl } from "./switches.js";
import { differences, isEmpty, keepEdits, restoredLine, unsavedEdits } from "./unsaved.js";

/** @import {VariationView} from "../lib/types.js" */
/** @import {Rulebook, Switch, Values} from "./rulebook.js" */

const FORM = "variation";
const MOST_COUNTED = 5;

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

/**
 * @param {Rulebook} book
 * @param {(variation: VariationView) => unknown} made
 */
function openMaker(book, made) {
  const blank = { ...book.plain, name: "" };
  /** @type {Values} */
  const fields = { ...blank, ...unsavedEdits(FORM) };
  let restored = !isEmpty(unsavedEdits(FORM));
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
  const changed = () => {
    fitRoles(fields);
    keepEdits(FORM, differences(blank, fields));
    check("…");
  };
  const discard = () => {
    Object.assign(fields, blank);
    restored = false;
    changed();
  };
  const save = async () => {
    const variation = await check(fields.name);
    if (!variation) return;
    rememberVariation(variation.id);
    keepEdits(FORM, {});
    panel.close();
    made(variation);
  };
  const control = (/** @type {Switch} */ part) =>
    part.choices.length ? switchControl(part, fields, changed) : counter(part, fields, changed);
  const input = (/** @type {string} */ key, /** @type {string} */ placeholder) => {
    const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => {
      fields[key] = target.value;
      changed();
    };
    return h("input", { name: key, value: fields[key], autocomplete: "off", placeholder, oninput });
  };
  // The keypad sets any number of suits, so it stands in for the switch that sets one.
  const parts = book.parts.filter(({ key, choices }) => choices && key !== "wild_suit");
  const labels = Object.fromEntries(book.parts.map(({ key, label }) => [key, translate(label)]));
  const usual = parts.filter((part) => !part.rare);
  const wildsAt = usual.findIndex((part) => part.key.startsWith("wild"));
  const more = () => [
    parts.filter((part) => part.rare).map(control),
    field(labels.wild_cards, input("wild_cards", "J♠ J♥"), t("Type them, as in Js Jh.")),
    boardRoles(labels.board_roles, fields, changed),
    keypad(labels.bust_ranks, fields, { ranks: "bust_ranks" }, changed),
    keypad(labels.top_run, fields, { ranks: "top_run" }, changed),
  ];
  const panel = openPanel(t("Make your own variation"), () =>
    h(
      "form",
      { class: "stack", onsubmit: onSubmit(save) },
      restored && restoredLine(discard),
      field(t("Its name"), input("name", t("Such as Nani’s special"))),
      usual.slice(0, wildsAt).map(control),
      keypad(labels.wild_suits, fields, { ranks: "wild_ranks", suits: "wild_suits" }, changed),
      usual.slice(wildsAt).map(control),
      h("details", {}, h("summary", {}, t("More twists")), h("div", { class: "stack" }, more())),
      h(
        "div",
        { class: "rule-foot" },
        h("p", { class: "rule-line", role: "status" }, outcome.rule),
        errorLine(outcome.fault),
        h("button", { class: "button primary" }, t("Save the variation")),
      ),
    ),
  );
  if (restored) check("…");
}

/**
 * @param {Switch} part
 * @param {Values} fields
 * @param {() => unknown} changed
 */
function counter({ key, label, least, most, optional }, fields, changed) {
  /** @type {Array<[number | null, number | string]>} */
  const counts = Array.from({ length: Math.min(most, MOST_COUNTED) - least + 1 }, (_, at) => [least + at, least + at]);
  if (optional) counts.unshift([null, t("Off")]);
  return segments(translate(label), counts, fields[key], (count) => {
    fields[key] = count;
    changed();
  });
}

/**
 * @param {string} label
 * @param {Values} fields
 * @param {() => unknown} changed
 */
function boardRoles(label, fields, changed) {
  /** @type {string[]} */
  const roles = fields.board_roles.split(" ").filter(Boolean);
  /** @type {Array<[string, string]>} */
  const choices = [
    ["rank", t("Its rank is wild")],
    ["suit", t("Its suit is wild")],
    ["colour", t("Its colour is wild")],
    ["bust", t("Its rank makes a hand bust")],
  ];
  const role = (/** @type {string} */ chosen, /** @type {number} */ at) =>
    menu(t("Board card {number}", { number: at + 1 }), choices, chosen, (next) => {
      roles[at] = next;
      fields.board_roles = roles.join(" ");
      changed();
    });
  const turn = (/** @type {boolean} */ on) => {
    Object.assign(
      fields,
      on ? { board_roles: "rank", board: fields.board || 1, wild_board: "none" } : { board_roles: "" },
    );
    changed();
  };
  return h("div", { class: "stack" }, toggle(label, roles.length > 0, turn), roles.map(role));
}

/** Keep one role for each board card, unless the whole board has been made wild in one way. */
function fitRoles(/** @type {Values} */ fields) {
  const roles = fields.board_roles.split(" ");
  const length = fields.board_roles && fields.wild_board === "none" ? fields.board : 0;
  fields.board_roles = Array.from({ length }, (_, at) => roles[at] ?? "rank").join(" ");
}

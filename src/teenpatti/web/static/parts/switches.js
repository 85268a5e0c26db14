// A control for any switch that the server describes, and its value in words.

import { field, toggle } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { CLOCK, locale, plainDigits, t, translate } from "../lib/language.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Switch, Values} from "./rulebook.js" */
/** @typedef {{target: HTMLInputElement}} Typing */

/**
 * @template T
 * @param {Child} label
 * @param {Array<[T, string]>} choices
 * @param {T} chosen
 * @param {(value: T) => unknown} choose
 */
export function menu(label, choices, chosen, choose) {
  const onchange = (/** @type {{target: HTMLSelectElement}} */ event) => choose(choices[event.target.selectedIndex][0]);
  const options = choices.map(([value, text]) => h("option", { selected: value === chosen }, text));
  return field(label, h("select", { onchange }, options));
}

/**
 * @param {Switch} rule
 * @param {Values} values changed in place
 * @param {() => unknown} changed
 */
export function switchControl(rule, values, changed) {
  const [label, value] = [translate(rule.label), values[rule.key]];
  const set = (/** @type {unknown} */ next) => {
    values[rule.key] = next;
    changed();
  };
  const caption = h("span", {}, h("b", {}, label), rule.help && h("small", {}, translate(rule.help)));
  if (rule.choices.some((choice) => choice.label.text === "Yes")) return toggle(caption, value, set);
  if (rule.choices.length) {
    return menu(
      label,
      rule.choices.map((choice) => [choice.value, translate(choice.label)]),
      value,
      set,
    );
  }
  const input = rule.key === "ends_at" ? clockInput(value, set) : numberInput(rule, value, set);
  return h("label", { class: "rule-number", key: rule.key }, caption, input);
}

/**
 * What isn't a number is kept as typed, for `numberError` to explain.
 * @param {Switch} rule
 * @param {number | string | null} value
 * @param {(value: number | string | null) => void} set
 */
function numberInput(rule, value, set) {
  const oninput = (/** @type {Typing} */ { target }) => {
    const typed = plainDigits(target.value);
    set(/^\d{1,15}$/.test(typed) ? Number(typed) : typed || null);
  };
  const placeholder = rule.optional ? t("No limit") : null;
  return h("input", { name: rule.key, inputmode: "numeric", autocomplete: "off", value, placeholder, oninput });
}

/**
 * An input for a time of day. A time that has already passed today means tomorrow.
 * @param {number | null} seconds
 * @param {(seconds: number | null) => void} set
 */
function clockInput(seconds, set) {
  const onchange = (/** @type {Typing} */ { target }) => {
    if (!target.value) return set(null);
    const [hours, minutes] = target.value.split(":").map(Number);
    const time = new Date();
    time.setHours(hours, minutes, 0, 0);
    if (time.getTime() <= Date.now()) time.setDate(time.getDate() + 1);
    set(time.getTime() / 1000);
  };
  const value = seconds === null ? "" : new Date(seconds * 1000).toTimeString().slice(0, 5);
  return h("input", { type: "time", value, onchange });
}

/**
 * @param {Switch} rule
 * @param {unknown} value
 */
export function numberError({ label, choices, least, most, optional }, value) {
  if (choices.length || (optional && value === null)) return null;
  if (typeof value === "number" && least <= value && value <= most) return null;
  return t("{label}: type a whole number from {least} to {most}.", { label, least, most });
}

/**
 * @param {Switch} rule
 * @param {any} value
 */
export function valueText(rule, value) {
  if (value === null) return t("No limit");
  if (rule.key === "ends_at") return new Date(value * 1000).toLocaleTimeString(locale, CLOCK);
  return translate(rule.choices.find((choice) => choice.value === value)?.label ?? value);
}

/** @param {string} fault */
export const errorLine = (fault) => h("p", { class: "rule-fault", role: "alert" }, fault);

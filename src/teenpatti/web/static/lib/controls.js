// Buttons and fields that every page shares.

import { h } from "./dom.js";
import { icon } from "./icons.js";

/** @import {Child, Props} from "./dom.js" */
/** @import {IconName} from "./icons.js" */

/**
 * @param {Child} label
 * @param {() => unknown} onclick
 * @param {Props & {look?: "primary" | "quiet" | "danger"}} [props]
 */
export function button(label, onclick, { look, class: extra, ...props } = {}) {
  return h("button", { type: "button", class: ["button", look, extra].flat(), onclick, ...props }, label);
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Props} [props]
 */
export function iconButton(name, label, onclick, { class: extra, ...props } = {}) {
  const described = { "aria-label": label, title: label, key: name };
  return h(
    "button",
    { type: "button", class: ["icon-button", extra].flat(), onclick, ...described, ...props },
    icon(name),
  );
}

/**
 * @param {Child} label
 * @param {Child} control
 * @param {Child} [help]
 */
export function field(label, control, help) {
  return h("label", { class: "field" }, h("span", {}, label), control, help && h("small", {}, help));
}

/**
 * @param {Child} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} change
 */
export function toggle(label, checked, change) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ event) => change(event.target.checked);
  return h(
    "label",
    { class: "toggle" },
    h("span", {}, label),
    h("input", { type: "checkbox", role: "switch", checked, onchange }),
  );
}

/**
 * A few choices side by side.
 * @template T
 * @param {string} label
 * @param {Array<[T, Child]>} choices
 * @param {T} chosen
 * @param {(value: T) => unknown} choose
 */
export function segments(label, choices, chosen, choose) {
  const segment = (/** @type {[T, Child]} */ [value, text]) =>
    h("button", { type: "button", "aria-pressed": value === chosen, onclick: () => choose(value) }, text);
  return h(
    "div",
    { class: "field", role: "group", "aria-label": label },
    h("span", {}, label),
    h("div", { class: "segments" }, choices.map(segment)),
  );
}

// Edits that haven't been saved. They outlast Back, Close and a reload, until they are saved or discarded.

import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { recall, remember } from "../lib/memory.js";
import { sameJson } from "./rulebook.js";

/** @import {Values} from "./rulebook.js" */

const MOST_KEPT = 10;

const allEdits = () => recall("unsaved", /** @type {Array<[string, Values]>} */ ([]));

/**
 * @param {string} form which form they were made in
 * @returns {Values}
 */
export const unsavedEdits = (form) => new Map(allEdits()).get(form) ?? {};

/**
 * @param {string} form
 * @param {Values} edits none, to forget them
 */
export function keepEdits(form, edits) {
  const others = allEdits().filter(([kept]) => kept !== form);
  remember("unsaved", isEmpty(edits) ? others : [...others, [form, edits]].slice(-MOST_KEPT));
}

export const isEmpty = (/** @type {Values} */ values) => Object.keys(values).length === 0;

/**
 * @param {Values} before
 * @param {Values} after
 */
export const differences = (before, after) =>
  Object.fromEntries(Object.entries(after).filter(([key, value]) => !sameJson(value, before[key])));

/** @param {() => unknown} discard */
export const restoredLine = (discard) =>
  h(
    "div",
    { class: "rule-restored" },
    h("p", { role: "status" }, t("Your unsaved changes are still here.")),
    button(t("Discard"), discard, { look: "quiet" }),
  );

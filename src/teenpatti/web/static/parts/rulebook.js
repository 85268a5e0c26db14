// The server's description of every rule and variation, and the ones that this browser remembers.

import { api } from "../lib/api.js";
import { recall, remember } from "../lib/memory.js";
import { toast } from "../lib/panels.js";

/** @import {VariationView} from "../lib/types.js" */
/** @import {Phrase} from "../lib/language.js" */

/** @typedef {Record<string, any>} Values */
/** @typedef {string | Values} VariationId A built-in one's name, or the fields of a family's own. */

/**
 * @typedef {object} Switch
 * @property {string} key
 * @property {Phrase} label
 * @property {Phrase | null} help
 * @property {Array<{value: string | boolean, label: Phrase}>} choices none for a number
 * @property {number} least
 * @property {number} most
 * @property {boolean} optional
 * @property {boolean} rare
 */

/**
 * @typedef {object} Rulebook
 * @property {Switch[]} rules
 * @property {Switch[]} evening
 * @property {Switch[]} parts what a variation is made of
 * @property {Values} defaults
 * @property {Array<{title: Phrase, about: Phrase, rules: Values}>} presets
 * @property {VariationView[]} variations
 * @property {Record<string, Values>} fields of each built-in variation
 * @property {Array<{name: Phrase, about: Phrase, highest: string[], lowest: string[], share: number}>} kinds
 * @property {Array<{name: Phrase, cards: string[]}>} numbers
 */

const MOST_REMEMBERED = 20;

/** @type {Rulebook | undefined} */
let fetched;

/** @returns {Promise<Rulebook>} */
export async function rulebook() {
  fetched ??= /** @type {Rulebook} */ (await api("/ui/rulebook"));
  return fetched;
}

/**
 * Run `use` once the rulebook is here, or say why it isn't.
 * @param {(book: Rulebook) => unknown} use
 */
export async function withRulebook(use) {
  try {
    await use(await rulebook());
  } catch (error) {
    toast(error);
  }
}

/** Comparing as JSON is safe: both values come from the server, which keeps keys in one order. */
export const sameJson = (/** @type {unknown} */ a, /** @type {unknown} */ b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * Variations in words. It throws the server's reason if one makes no sense.
 * @param {VariationId[]} ids
 * @returns {Promise<VariationView[]>}
 */
export async function describe(ids) {
  return ids.length ? (await api("/ui/settings", { body: { variations: ids } })).variations : [];
}

const ownIds = () => recall("variations", /** @type {Values[]} */ ([]));

/**
 * The built-in variations, then a table's own, then those made in this browser.
 * @param {VariationId[]} [atTable]
 */
export async function allVariations(atTable = []) {
  const [book, table, own] = await Promise.all([
    rulebook(),
    describe(atTable.filter((id) => typeof id !== "string")),
    describe(ownIds()).catch(() => []),
  ]);
  const all = [...book.variations, ...table, ...own];
  return all.filter((variation, index) => index === all.findIndex(({ id }) => sameJson(id, variation.id)));
}

/** @param {VariationId} id */
export function rememberVariation(id) {
  if (typeof id === "string") return;
  remember("variations", [...ownIds().filter((old) => !sameJson(old, id)), id].slice(-MOST_REMEMBERED));
}

/** @param {VariationId} id */
export function forgetVariation(id) {
  remember(
    "variations",
    ownIds().filter((old) => !sameJson(old, id)),
  );
}

/** Settings that don't apply to a table with real cards. */
export const DEALT_ONLY = ["turn_seconds", "auto_deal", "coach"];

/**
 * The settings to start a new table with.
 * @param {string} cards
 * @returns {Values}
 */
export function rememberedSettings(cards) {
  const usable = (/** @type {string} */ key) => key !== "ends_at" && (cards !== "real" || !DEALT_ONLY.includes(key));
  return Object.fromEntries(Object.entries(recall("settings", {})).filter(([key]) => usable(key)));
}

/** @param {Values} settings */
export function rememberSettings(settings) {
  remember("settings", { ...recall("settings", {}), ...settings });
}

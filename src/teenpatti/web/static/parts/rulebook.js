// The server's description of every rule and variation, and the ones that this browser remembers.

import { api } from "../lib/api.js";
import { t } from "../lib/language.js";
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
 * @property {Switch[]} parts what a variation is made of; one that is a list has only a key and a label
 * @property {Values} defaults
 * @property {Array<{title: Phrase, about: Phrase, rules: Values}>} presets
 * @property {VariationView[]} variations
 * @property {Record<string, Values>} fields of each built-in variation
 * @property {Values} plain every field of a variation, at its default
 * @property {Record<string, string[]>} names the other names of each built-in variation
 * @property {Array<{name: Phrase, about: Phrase, highest: string[], lowest: string[], share: number}>} kinds
 * @property {Array<{name: Phrase, cards: string[]}>} numbers
 */

const MOST_VARIATIONS = 100;
const DESCRIBED_AT_ONCE = 25;
/** The server takes 16 KB at a time, and a message needs a little of that for itself. */
const MOST_BYTES = 15_000;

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
 * Settings as they are sent: a family's own variation has only the fields that it changes.
 * @param {Values} settings
 */
export async function shortened(settings) {
  if (!settings.variations?.some(isOwn)) return settings;
  const { plain } = await rulebook();
  const changes = (/** @type {Values} */ id) =>
    Object.fromEntries(Object.entries(id).filter(([key, value]) => key === "name" || value !== plain[key]));
  const variations = settings.variations.map((/** @type {VariationId} */ id) => (isOwn(id) ? changes(id) : id));
  const short = { ...settings, variations };
  if (new Blob([JSON.stringify(short)]).size > MOST_BYTES)
    throw new Error(t("These variations are too long to send together. Untick some of your own."));
  return short;
}

/** @type {(id: VariationId) => id is Values} */
export const isOwn = (id) => typeof id !== "string";

/**
 * Variations in words. It throws the server's reason if one makes no sense.
 * @param {VariationId[]} ids
 * @returns {Promise<VariationView[]>}
 */
export async function describe(ids) {
  if (!ids.length) return [];
  const body = await shortened({ variations: ids.slice(0, DESCRIBED_AT_ONCE) });
  const [first, rest] = await Promise.all([api("/ui/settings", { body }), describe(ids.slice(DESCRIBED_AT_ONCE))]);
  return [...first.variations, ...rest];
}

/** @param {VariationView[]} variations */
export const withoutRepeats = (variations) => [
  ...new Map(variations.map((variation) => [JSON.stringify(variation.id), variation])).values(),
];

export const ownIds = () => recall("variations", /** @type {Values[]} */ ([]));

/**
 * The built-in variations, then a table's own, then those made in this browser.
 * @param {VariationId[]} [atTable]
 */
export async function allVariations(atTable = []) {
  const [book, table, own] = await Promise.all([
    rulebook(),
    describe(atTable.filter(isOwn)),
    describe(ownIds()).catch(() => []),
  ]);
  return withoutRepeats([...book.variations, ...table, ...own]);
}

/** @param {VariationId} id */
export function rememberVariation(id) {
  if (!isOwn(id)) return;
  remember("variations", [...ownIds().filter((old) => !sameJson(old, id)), id].slice(-MOST_VARIATIONS));
}

/** @param {VariationId} id */
export function forgetVariation(id) {
  remember(
    "variations",
    ownIds().filter((old) => !sameJson(old, id)),
  );
}

/** Settings that don't apply to a table with real cards. */
export const DEALT_ONLY = ["turn_seconds", "auto_deal", "coach", "speed", "bots_show"];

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

/**
 * The settings for dealer's choice. Unless the family has a list already, it is of every game, and
 * dealers may make one up.
 * @param {VariationId[]} listed
 * @param {VariationView[]} all
 */
export function dealersChoice(listed, all) {
  const every = all.map(({ id }) => id).slice(0, MOST_VARIATIONS);
  return { variation_choice: "dealer", ...(listed.length < 2 && { variations: every, made_up_games: true }) };
}

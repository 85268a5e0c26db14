// Finding a game to call: the recent ones, a short list, and a search by any name.

import { plainDigits, translate } from "../../lib/language.js";
import { recall, remember } from "../../lib/memory.js";
import { isOwn, sameJson, withoutRepeats } from "../rulebook.js";

/** @import {VariationView} from "../../lib/types.js" */
/** @import {Rulebook, VariationId} from "../rulebook.js" */

/** The name of a game from the keypad. The server gives it a title in each reader's language. */
export const MADE_UP = "made-up";
const RECENT_KEPT = 8;
const SHORT_LIST = 5;
const RECENT_SHOWN = 3;

/** The games that this browser has seen dealt, the latest first. */
export const recentIds = () => recall("recent", /** @type {VariationId[]} */ ([]));

/** @param {VariationId} id */
export function rememberDealt(id) {
  remember("recent", [id, ...recentIds().filter((old) => !sameJson(old, id))].slice(0, RECENT_KEPT));
}

/**
 * Recent games, then the family's own, and then the first of the rest.
 * @param {VariationView[]} games
 */
export function shortList(games) {
  const recent = recentIds().flatMap((id) => games.filter((game) => sameJson(game.id, id)));
  const own = games.filter(({ id }) => isOwn(id) && id.name !== MADE_UP);
  return withoutRepeats([...recent.slice(0, RECENT_SHOWN), ...own, ...games]).slice(0, SHORT_LIST);
}

/**
 * The games with a name that holds what was typed. Those that start with it come first.
 * @param {Rulebook} book
 * @param {VariationView[]} games
 * @param {string} typed
 */
export function search(book, games, typed) {
  const wanted = squashed(typed);
  const names = (/** @type {VariationView} */ { id, title }) =>
    [translate(title), ...(isOwn(id) ? [] : [id, title.text, ...book.names[id]])].map(squashed);
  const starting = games.filter((game) => names(game).some((name) => name.startsWith(wanted)));
  const holding = games.filter((game) => names(game).some((name) => name.includes(wanted)));
  return withoutRepeats([...starting, ...holding]);
}

/** Without case, spaces, punctuation, or the dot under a Hindi letter that people often leave out. */
const squashed = (/** @type {string} */ name) =>
  plainDigits(name)
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\s\p{P}\p{Default_Ignorable_Code_Point}]|\u093c/gu, "");

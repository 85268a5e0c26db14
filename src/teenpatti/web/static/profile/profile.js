// Who plays in this browser: a name, the rivals beaten, a count of evenings, and the best hands.
// Storage is read afresh for every change, so two tabs don't undo each other. The server sets a spare copy as a
// cookie, which Safari keeps when it deletes what a script stored.

import { initialOf, letters, tIn } from "../lib/language.js";
import { recall, remember } from "../lib/memory.js";

/** A strength and three cards, as in "727 As Ks Qs". @typedef {string} KeptHand */
/** `counted` marks the latest evenings, and the best of `hands` is last. @typedef {{beaten: string[], evenings: number, counted: string[], hands: KeptHand[]}} Profile */

const MOST = { beaten: 24, counted: 24, hands: 3, nameLetters: 30, nameLength: 200 };

/** @returns {any} */
function spare() {
  try {
    return JSON.parse(decodeURIComponent(/(?:^|; )profile=([^;]*)/.exec(document.cookie)?.[1] ?? "")) ?? {};
  } catch {
    return {};
  }
}

/** @type {(list: unknown, form: RegExp, most: number) => string[]} */
const sound = (list, form, most) =>
  Array.isArray(list) ? [...new Set(list.filter((one) => typeof one === "string" && form.test(one)))].slice(-most) : [];

/** What is stored, or else the spare copy, without whatever in it is damaged. @returns {Profile} */
export function myProfile() {
  const stored = recall("profile", /** @type {any} */ (null));
  const { beaten, evenings, counted, hands } = Number.isSafeInteger(stored?.evenings) ? stored : spare();
  return {
    beaten: sound(beaten, /^[\w-]{1,24}$/, MOST.beaten),
    evenings: Number.isSafeInteger(evenings) ? Math.max(evenings, 0) : 0,
    counted: sound(counted, /^\w{1,8}$/, MOST.counted),
    hands: sound(hands, /^\d{1,4}( [2-9TJQKA][cdhs]){3}$/, MOST.hands),
  };
}

/** @param {Partial<Profile>} changes */
export function changeProfile(changes) {
  remember("profile", { ...myProfile(), ...changes });
  remember("profile", myProfile());
  return keepSpare();
}

/** Bring the cookie up to date. If the server is away, the next change or visit does it. */
export async function keepSpare() {
  const [name, profile] = [givenName(), myProfile()];
  const empty = !name && !profile.evenings && !profile.beaten.length && !profile.hands.length;
  const body = JSON.stringify(empty ? {} : { name, ...profile });
  if (body !== JSON.stringify(spare()))
    await fetch("/ui/profile", { method: "POST", body, keepalive: true }).catch(() => {});
}

/** The name that they gave, or "" if they never have. @returns {string} */
export const givenName = () => [recall("name", null), spare().name].find(isSoundName) ?? "";

/** A damaged one would be refused at the table. An empty one has been cleared. */
const isSoundName = (/** @type {unknown} */ name) =>
  typeof name === "string" &&
  name.length <= MOST.nameLength &&
  (!name || (initialOf(name) && letters(name.trim()).length <= MOST.nameLetters && !/[\p{Cc}\p{Cs}]/u.test(name)));

/** The name to play under. It is never empty, so a game needn't wait for one. */
export const myName = () => givenName() || tIn("a player who has not given a name", "Challenger");

/** Whether a seat has the name that stands in for one. @param {string} name */
export const isStandIn = (name) => !givenName() && name === myName();

/** @param {string} name */
export function rememberName(name) {
  remember("name", name);
  keepSpare();
}

/** The ids of the rivals who have been beaten, oldest first. */
export const beatenRivals = () => myProfile().beaten;

/** @param {string} id up to 24 letters, digits, dashes or underscores */
export function rememberBeaten(id) {
  changeProfile({ beaten: [...beatenRivals(), id] });
}

export function clearProfile() {
  remember("name", "");
  return changeProfile({ beaten: [], evenings: 0, counted: [], hands: [] });
}

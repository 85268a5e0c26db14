// What a table adds to this browser's profile, and takes from it.

import { knownTables, rememberTable } from "../lib/memory.js";
import { act, isSeated, mySeat, page } from "../table/state.js";
import { changeProfile, keepSpare, myName, myProfile } from "./profile.js";

/** @import {SeatView, TableView} from "../lib/types.js" */

/**
 * @param {TableView | null} before
 * @param {TableView} view
 */
export function followProfile(before, view) {
  const seat = mySeat(view);
  if (!before) keepSpare();
  followName();
  // Only a round that ends while the page is open counts, so looking at an old table adds nothing.
  if (seat?.paid && before?.evening === view.evening && view.played > before.played) addRound(view, seat);
}

/**
 * @param {TableView} view
 * @param {SeatView} seat
 */
function addRound(view, { hand }) {
  const { evenings, counted, hands } = myProfile();
  // At a party, an evening goes on from table to table. Tables number theirs apart, so there it is a day from noon.
  const mark = markOf(
    view.group ? view.group.code + new Date(Date.now() - 432e5).toDateString() : view.table + view.evening,
  );
  if (!counted.includes(mark)) changeProfile({ evenings: evenings + 1, counted: [...counted, mark] });
  // Hands of different games don't compare.
  if (hand && view.phase !== "playing" && view.variation.id === "standard") {
    const kept = `${hand.strength} ${[...hand.cards].sort().join(" ")}`;
    changeProfile({ hands: [...hands, kept].sort((one, other) => parseInt(one, 10) - parseInt(other, 10)) });
  }
}

/** A short stand-in, since a table's code is its invitation and shouldn't travel in a cookie. */
const markOf = (/** @type {string} */ text) =>
  [...text].reduce((hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) >>> 0, 0).toString(36);

/** Alone with bots, a seat that was taken under the profile's name follows a change to it. */
function followName() {
  const { view, code } = page;
  const [seat, known, name] = [view && mySeat(view), knownTables()[code], myName()];
  if (!view || !seat || !known || !isSeated(view) || known.playsAs === name) return;
  if (seat.name !== name && !(view.alone && seat.name === known.playsAs)) return;
  rememberTable(code, { playsAs: name });
  if (seat.name !== name) act("rename", { name });
}

addEventListener("storage", followName);

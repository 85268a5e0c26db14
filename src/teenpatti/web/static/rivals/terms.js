// What a match is.

/** @import {TableView} from "../lib/types.js" */

export const MATCH_ROUNDS = 15;
/** Enough that a few lost pots don't end a match early. */
export const MATCH_POINTS = 200;

/**
 * The two seats of a match, which is any evening on these terms between one person and one rival. So it needs
 * nothing stored, and is the same after a reload or on another phone.
 * @param {TableView} view
 */
export function matchAt({ seats, your_id, settings, group }) {
  const present = seats.filter((seat) => seat.absent !== "left");
  const [people, rivals] = [present.filter((seat) => !seat.bot), present.filter((seat) => seat.rival)];
  const alone = people.length === 1 && people[0].id === your_id && !group;
  const onTerms = settings.rounds === MATCH_ROUNDS && settings.starting_points === MATCH_POINTS;
  return alone && rivals.length === 1 && onTerms ? { mine: people[0], theirs: rivals[0] } : null;
}

/** From the first deal, the page offers nothing that would turn a match into another game. @param {TableView} view */
export const isMatchUnderWay = (view) => view.phase !== "lobby" && !!matchAt(view);

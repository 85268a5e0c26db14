// Where this browser stands on the ladder.

import { knownTables, recall, remember } from "../lib/memory.js";
import { beatenRivals } from "../profile/profile.js";
import { CAST } from "./cast.js";

/** @import {Rival} from "./cast.js" */

/** The lowest who is unbeaten, or once all have been, nobody. */
export const nextRival = () => CAST.find(({ id }) => !beatenRivals().includes(id));

/** The rival acts just after you, so that its sideshows are asked of you. */
export const botsFor = (/** @type {Rival} */ { id, needsThree }) => (needsThree ? [id, "easy"] : [id]);

const unfinished = () => recall("matches", /** @type {Record<string, string | undefined>} */ ({}));

/** The code of the table where a match with this rival was left. */
export function tableWith(/** @type {Rival} */ { id }) {
  const code = unfinished()[id];
  return code && knownTables()[code]?.token ? code : null;
}

/**
 * @param {string} code
 * @param {Rival | undefined} rival whose match is going on at that table, if anyone's
 */
export function noteMatch(code, rival) {
  const others = Object.entries(unfinished()).filter(([, table]) => table !== code);
  remember("matches", Object.fromEntries(rival ? [...others, [rival.id, code]] : others));
}

// All that is remembered: how one day's set went, and how far each theme has got. There is no score.

import { recall, remember } from "../lib/memory.js";

/** @import {PuzzleTheme} from "../lib/types.js" */

/** The reader's own date, as in 2026-11-08. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * Whether the first answer to each of a day's puzzles was right.
 * @param {string} day
 * @returns {Record<string, boolean | undefined>}
 */
export const marksOn = (day) => recall("daily-puzzles", /** @type {Record<string, any>} */ ({}))[day] ?? {};

/**
 * @param {string} day
 * @param {string} id
 * @param {boolean} right
 */
export function mark(day, id, right) {
  const kept = { [today()]: marksOn(today()) };
  remember("daily-puzzles", { ...kept, [day]: { [id]: right, ...marksOn(day) } });
}

const lastAnswered = () => recall("puzzle-themes", /** @type {Record<string, string>} */ ({}));

/** @type {(theme: string, id: string) => void} */
export const noteAnswered = (theme, id) => remember("puzzle-themes", { ...lastAnswered(), [theme]: id });

/** @type {(theme: PuzzleTheme, after?: string) => string} */
export const nextIn = ({ key, ids }, after = lastAnswered()[key]) => ids[(ids.indexOf(after) + 1) % ids.length];

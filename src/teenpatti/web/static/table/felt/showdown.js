// Staging a showdown. The view is already final and the buttons work: only what the felt shows is held back.

import { tempo } from "../dock/pace.js";
import { redraw } from "../state.js";

/** @import {SeatView, TableView} from "../../lib/types.js" */

const FIRST_HAND_MS = 350;
const ALL_HANDS_MS = 1500;
const WILDS_MS = 700;

/**
 * @typedef {object} Stage
 * @property {TableView} before the last view of the round in play
 * @property {Set<string>} waiting the players whose hands have yet to turn
 * @property {boolean} wilds whether wild cards have become what they stand for
 * @property {number[]} timers
 * @property {() => void} then
 */

/** @type {Stage | null} */
let stage = null;

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
export const isStaging = () => stage !== null;
export const isDecided = (/** @type {TableView} */ view) => view.phase !== "playing" && !stage;

/** Whether this seat's wild cards are drawn as what they stand for. */
export const wildsHaveTurned = (/** @type {TableView} */ view, /** @type {number} */ index) =>
  !!view.result?.shown.includes(index) && (stage?.wilds ?? true);

export const winningTrail = (/** @type {TableView} */ view) =>
  !!view.result?.shown.some((index) => view.seats[index].hand?.trail && view.pots[0].winners.includes(index));

/**
 * Call with each new view, before it is drawn. If it ends the round with hands to show, they turn from
 * the worst to the best, and `then` is called once the winner is marked.
 * @param {TableView | null} before
 * @param {TableView} view
 * @param {() => void} then
 */
export function stageShowdown(before, view, then) {
  if (!view.result) stop();
  if (before?.phase !== "playing" || !view.result || view.played !== before.played + 1) return;
  const seats = view.result.shown.map((index) => view.seats[index]).filter((seat) => seat.hand);
  if (seats.length === 0 || reducedMotion.matches || document.hidden) return;
  /** @type {Stage} */
  const now = { before, waiting: new Set(seats.map((seat) => seat.id)), wilds: false, timers: [], then };
  const at = (/** @type {number} */ delay, /** @type {() => unknown} */ step) =>
    now.timers.push(
      setTimeout(() => {
        step();
        redraw();
      }, delay * tempo(before)),
    );
  for (const [turn, seat] of seats.reverse().entries())
    at(FIRST_HAND_MS + (turn * ALL_HANDS_MS) / seats.length, () => now.waiting.delete(seat.id));
  const turned = FIRST_HAND_MS + ALL_HANDS_MS;
  const anyWild = seats.some((seat) => seat.hand?.wild.length);
  if (anyWild) at(turned, () => Object.assign(now, { wilds: true }));
  now.timers.push(setTimeout(finish, (turned + (anyWild ? WILDS_MS : WILDS_MS / 2)) * tempo(before)));
  stage = now;
}

function stop() {
  for (const timer of stage?.timers ?? []) clearTimeout(timer);
  stage = null;
}

function finish() {
  if (!stage) return;
  const { then } = stage;
  stop();
  redraw();
  then();
}

addEventListener("pointerup", finish);
addEventListener("keydown", finish);

/** The view as far as the showdown has got: nobody has won yet, and some hands are as they were. */
export function asStaged(/** @type {TableView} */ view) {
  if (!stage) return view;
  const { before, waiting } = stage;
  const held = (/** @type {SeatView} */ seat) => {
    // Bots that packed turn theirs last, so that the eye stays on the hands that count.
    const hidden = waiting.has(seat.id) || (seat.bot && seat.status === "packed");
    const { cards = null, hand } = (hidden ? before.seats.find(({ id }) => id === seat.id) : seat) ?? {};
    return { ...seat, cards, hand, won: 0, points: seat.points - (seat.won ?? 0) };
  };
  return { ...view, seats: view.seats.map(held), standings: before.standings };
}

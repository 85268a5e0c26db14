// A rival's few words. They follow from moves and results that everyone saw, so they give no card away.
// They are never sent, so they stay out of the chat.

import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { showRemark } from "../table/felt/bubbles.js";
import { isStaging } from "../table/felt/showdown.js";
import { announcer } from "../table/signals.js";
import { redraw } from "../table/state.js";
import { rivalOf } from "./cast.js";

/** @import {SeatView, TableEvent, TableView} from "../lib/types.js" */

/** From one remark to the next, by all the rivals together. People at a table have their own talk. */
const ROUNDS_APART = { alone: 3, inCompany: 10 };
/** Time to read the move or the result first. */
const DELAY_MS = 900;

let last = { evening: 0, round: 0, words: "", player: "" };

/**
 * @param {SeatView} seat
 * @param {TableEvent[]} events
 */
function wordsOf({ id, rival: rivalId, won = 0, paid = 0 }, events) {
  const rival = rivalOf(rivalId);
  if (!rival || !paid) return null;
  if (events.some(({ kind }) => kind === "result")) return won > paid ? rival.says.won : rival.says.lost;
  return events.some(({ player, move }) => player === id && move === rival.signature) ? rival.says.move : null;
}

/**
 * @param {TableView} view
 * @param {TableEvent[]} events
 */
export function followTalk(view, events) {
  const round = view.played + (view.phase === "playing" ? 1 : 0);
  const people = view.seats.filter((seat) => !seat.bot && seat.absent !== "left").length;
  const apart = people > 1 ? ROUNDS_APART.inCompany : ROUNDS_APART.alone;
  if (last.evening === view.evening && round < last.round + apart) return;
  // They take turns, starting after whoever spoke last.
  const next = view.seats.findIndex((seat) => seat.id === last.player) + 1;
  for (const seat of [...view.seats.slice(next), ...view.seats.slice(0, next)]) {
    const words = wordsOf(seat, events);
    if (!words || words === last.words) continue;
    last = { evening: view.evening, round, words, player: seat.id };
    return afterShowdown(() => {
      showRemark(seat.id, words);
      announcer.append(h("p", {}, t("{name}: {text}", { name: seat.name, text: words })));
      redraw();
    });
  }
}

/** So that the result isn't given away while the hands are turning. @param {() => void} then */
export function afterShowdown(then, delay = DELAY_MS) {
  const staging = isStaging();
  setTimeout(() => (staging ? afterShowdown(then, delay) : then()), staging ? 200 : delay);
}

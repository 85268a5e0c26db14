// What each seat has just done or said. It is drawn inside the seat, so it covers no card and nobody else's name.

import { h } from "../../lib/dom.js";
import { brief, t, tIn } from "../../lib/language.js";
import { redraw } from "../state.js";

/** @import {TableEvent, TableView} from "../../lib/types.js" */
/** @typedef {{words: string, look: string, timer: number}} Bubble */

const SHOWN_MS = { move: 2200, reaction: 3000, chat: 8000, sideshow: 2500 };
/** Quick bots all move within a second, so their moves stay while the one person decides. */
const QUICK_BOT_MS = 4000;
const REMARK_MS = 2800;

/** By kind and player. @type {Map<string, Bubble>} */
const bubbles = new Map();

/**
 * @param {keyof typeof SHOWN_MS} kind
 * @param {string | undefined} player
 * @param {string} words
 * @param {string} look
 */
function show(kind, player, words, look = kind, lasts = SHOWN_MS[kind]) {
  const key = `${kind} ${player}`;
  clearTimeout(bubbles.get(key)?.timer);
  const timer = setTimeout(() => bubbles.delete(key) && redraw(), lasts);
  bubbles.set(key, { words, look, timer });
}

/** A rival's few words look like chat, and are gone sooner. @type {(player: string, words: string) => void} */
export const showRemark = (player, words) => show("chat", player, words, "chat", REMARK_MS);

/**
 * Call with each new view, before it is drawn.
 * @param {TableView | null} before
 * @param {TableView} view
 * @param {TableEvent[]} events
 */
export function followBubbles(before, view, events) {
  for (const event of events) {
    const { kind, player, text, move } = event;
    if (kind === "chat" || kind === "reaction") show(kind, player, `${text.args?.text}`);
    const words = kind === "move" && player !== view.your_id && moveText(event);
    if (words) show("move", player, words, move, view.alone ? QUICK_BOT_MS : SHOWN_MS.move);
    // An accepted sideshow is over at once, so its two seats stay joined for a moment.
    if (before && move === "accept")
      for (const index of askedSeats(before)) show("sideshow", before.seats[index].id, "");
    if (kind === "deal" || kind === "result" || kind === "undo")
      for (const key of bubbles.keys()) if (/^(move|sideshow) /.test(key)) bubbles.delete(key);
  }
}

/** @param {TableEvent} event */
function moveText({ move = "", points = 0 }) {
  /** @type {Record<string, string>} */
  const words = {
    chaal: `${t("Chaal")} ${brief(points)}`,
    raise: `${tIn("move", "Raise")} ${brief(points)}`,
    pack: tIn("move", "Pack"),
    leave: tIn("move", "Pack"),
    sideshow: t("Sideshow"),
    swap: t("Swap"),
    accept: t("Accept"),
    refuse: t("Refuse"),
    "all-in": t("All-in"),
  };
  return words[move];
}

/** @param {TableView} view */
function askedSeats({ question, asker, to_act }) {
  if (question?.kind === "sideshow") return question.seats;
  return asker !== null && to_act !== null ? [asker, to_act] : [];
}

/** The two seats of a sideshow that is asked for, or has just been settled. */
export function comparedSeats(/** @type {TableView} */ view) {
  const asked = askedSeats(view);
  return asked.length ? asked : view.seats.flatMap(({ id }, index) => (bubbles.has(`sideshow ${id}`) ? [index] : []));
}

/**
 * A player's bubble of the first of these kinds that they have.
 * @param {string} player
 * @param {Array<keyof typeof SHOWN_MS>} kinds
 */
export const bubbleOf = (player, ...kinds) => kinds.map((kind) => bubbles.get(`${kind} ${player}`)).find(Boolean);

/** Screen readers are told by the live region instead. */
export const bubble = (/** @type {Bubble} */ { words, look, timer }) =>
  h("span", { class: ["bubble", `says-${look}`], key: timer, "aria-hidden": true }, h("bdi", {}, words));

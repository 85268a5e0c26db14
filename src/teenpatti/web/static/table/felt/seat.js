// One player at the table.

import { cardRow, JOKER, rankText, SUIT_SIGNS } from "../../lib/cards.js";
import { drawnFrom, h } from "../../lib/dom.js";
import { crown, face, faceOf } from "../../lib/faces.js";
import { brief, grouped, initialOf, signed, t, tCount, tIn } from "../../lib/language.js";
import { distinctName } from "../../parts/names.js";
import { page } from "../state.js";
import { bubble, bubbleOf, comparedSeats } from "./bubbles.js";
import { isDecided, wildsHaveTurned } from "./showdown.js";

/** @import {SeatView, TableView} from "../../lib/types.js" */
/** @import {Bubble} from "./bubbles.js" */

/** @param {SeatView["status"]} status */
export function statusText(status) {
  return {
    blind: t("Blind"),
    seen: t("Seen"),
    packed: t("Packed"),
    all_in: t("All-in"),
    waiting: t("Ready"),
    sitting_out: t("Sits out"),
    no_points: t("Out"),
    left: tIn("has left the table", "Left"),
  }[status];
}

/** For a face-up card in a hand that isn't known: is its rank or suit among those announced as wild? */
function isWild(/** @type {TableView} */ view, /** @type {string} */ [rank, suit]) {
  return view.variation.wilds.some((sign) =>
    [rankText(rank), SUIT_SIGNS[suit], rankText(rank) + SUIT_SIGNS[suit]].includes(`${sign}`),
  );
}

export const wasDealt = (/** @type {SeatView} */ seat) => ["blind", "seen", "packed", "all_in"].includes(seat.status);
export const isAway = (/** @type {SeatView} */ seat) => !seat.bot && !seat.online && !seat.unclaimed;

/** Seconds until the clock runs out or the next deal, if either is counting. */
export function secondsLeft(/** @type {TableView} */ view) {
  if (view.deadline === null || page.connectionState !== "online") return null;
  return Math.max(0, Math.ceil(view.deadline - page.skew - Date.now() / 1000));
}

/**
 * The attributes that a seat's tile and your own hand share.
 * @param {TableView} view
 * @param {number} index
 * @param {string} kind
 */
export function seatProps(view, index, kind) {
  const seat = view.seats[index];
  const acts = index === view.to_act || (view.question?.kind === "showdown" && view.question.seats.includes(index));
  return {
    class: [
      kind,
      acts && "to-act",
      comparedSeats(view).includes(index) && "compared",
      seat.won && "winner",
      seat.cards && wasDealt(seat) && "face-up",
    ],
    key: seat.id,
    role: "group",
    "aria-label": seat.name,
    "data-player": seat.id,
    "data-status": seat.status,
  };
}

/**
 * @param {TableView} view
 * @param {number} index
 */
export function seatCards(view, index) {
  const seat = view.seats[index];
  if (!wasDealt(seat)) return null;
  if (seat.cards) {
    const marks = seat.hand ?? { wild: seat.cards.filter((card) => isWild(view, card)) };
    // At a showdown, others' long hands are cut to the cards that play. "All hands" has the rest.
    const playing = (seat.hand?.cards ?? []).filter((card) => card === JOKER || seat.cards?.includes(card));
    const cut = seat.cards.length > 3 && playing.length > 0 && index !== view.you && view.result?.shown.includes(index);
    return drawnFrom(
      cardRow,
      cut ? playing : seat.cards,
      cut ? { ...marks, joined: [] } : marks,
      wildsHaveTurned(view, index) ? seat.hand?.plays_as : [],
    );
  }
  return drawnFrom(faceDown, view.variation.cards);
}

/** Plain spans, since a full table has thirty of them. */
function faceDown(/** @type {number} */ count) {
  const backs = Array.from({ length: count }, (_, index) => h("span", { class: "card down", vars: { index } }));
  return h("span", { class: "cards face-down", "aria-hidden": true, vars: { count } }, backs);
}

/**
 * A face, with the turn clock round it, the dealer's mark and any reaction.
 * @param {TableView} view
 * @param {number} index
 */
export function portrait(view, index) {
  const seat = view.seats[index];
  const [seconds, allowed] = [secondsLeft(view), view.settings.turn_seconds];
  const timed = index === view.to_act && seconds !== null && allowed;
  return drawnFrom(drawPortrait, {
    id: faceOf(seat),
    left: timed ? Math.min(1, seconds / allowed) : 1,
    won: !!seat.won,
    deals: index === (view.dealer ?? view.next_dealer),
    reaction: bubbleOf(seat.id, "reaction"),
  });
}

/** @param {{id: string, left: number, won: boolean, deals: boolean, reaction?: Bubble}} shown */
function drawPortrait({ id, left, won, deals, reaction }) {
  return h(
    "span",
    { class: "cameo", vars: { left } },
    drawnFrom(face, id),
    won && crown(),
    deals && h("span", { class: "dealer", role: "img", "aria-label": t("Dealer"), title: t("Dealer") }, t("D")),
    reaction && bubble(reaction),
  );
}

/**
 * A name and points, then blind or seen, or between rounds what they won or lost.
 * @param {TableView} view
 * @param {SeatView} seat
 */
export function plate(view, seat) {
  const gain = (seat.won ?? 0) - (seat.paid ?? 0);
  const status = isDecided(view) ? (seat.absent ?? seat.status) : seat.status;
  const settled = isDecided(view) && wasDealt(seat) && !seat.absent;
  const isBot = seat.bot || (seat.program && !isAway(seat));
  const aside = isBot ? t("bot") : view.cards === "dealt" && isAway(seat) && t("away");
  return h(
    "span",
    { class: "plate" },
    h(
      "span",
      { class: "name" },
      drawnFrom(
        distinctName,
        seat.name,
        view.seats.map(({ name }) => ({ name })),
      ),
      // A bot's face says what it is, which leaves its name the room.
      aside && h("i", { class: [isBot && "unseen"] }, aside),
    ),
    drawnFrom(facts, seat.points, settled ? gain : status, bubbleOf(seat.id, "chat", "move")),
  );
}

/**
 * @param {number} points
 * @param {number | SeatView["status"]} state a gain, or a status
 * @param {Bubble} [said]
 */
function facts(points, state, said) {
  const unit = h("span", { class: "unseen" }, ` ${tCount("point", "points", points)}`);
  return h(
    "span",
    { class: "facts" },
    h("b", { class: "points", title: grouped(points) }, brief(points), unit),
    typeof state === "number"
      ? h("span", { class: ["tag", "clipped", state > 0 ? "gained" : "lost"] }, signed(state, brief(state)))
      : h("span", { class: ["tag", "clipped", state] }, statusText(state)),
    said && bubble(said),
  );
}

/**
 * @param {TableView} view
 * @param {number} index
 * @param {Record<string, string | number>} [vars] its place in the ring
 */
export function seatTile(view, index, vars) {
  const seat = view.seats[index];
  const initial = () => h("span", { class: "initial", translate: "no", "aria-hidden": true }, initialOf(seat.name));
  return h(
    "div",
    { ...seatProps(view, index, "seat"), vars },
    portrait(view, index),
    h("span", { class: "held" }, seatCards(view, index) ?? initial()),
    plate(view, seat),
  );
}

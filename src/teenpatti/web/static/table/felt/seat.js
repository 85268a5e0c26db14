// One player at the table.

import { cardRow, rankText, SUIT_SIGNS } from "../../lib/cards.js";
import { h } from "../../lib/dom.js";
import { brief, initialOf, signed, t, tIn } from "../../lib/language.js";
import { page } from "../state.js";

/** @import {SeatView, TableView} from "../../lib/types.js" */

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
  return view.variation.wilds.some((sign) => sign === rankText(rank) || sign === SUIT_SIGNS[suit]);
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
  const compared = view.question?.seats.includes(index);
  return {
    class: [kind, index === view.to_act && "to-act", compared && "compared", seat.won && "winner"],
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
  if (seat.cards) return cardRow(seat.cards, seat.hand ?? { wild: seat.cards.filter((card) => isWild(view, card)) });
  const row = cardRow(Array(view.variation.cards).fill("??"));
  row.classList.add("face-down");
  row.setAttribute("aria-hidden", "true");
  return row;
}

/**
 * Points, then blind or seen, or between rounds what they won or lost.
 * @param {TableView} view
 * @param {SeatView} seat
 */
export function pointsAndStatus(view, seat) {
  const gain = (seat.won ?? 0) - (seat.paid ?? 0);
  const status = view.phase === "playing" ? seat.status : (seat.absent ?? seat.status);
  const tag =
    view.phase !== "playing" && wasDealt(seat) && !seat.absent
      ? h("span", { class: ["tag", "clipped", gain > 0 ? "ahead" : "behind"] }, signed(gain, brief(gain)))
      : h("span", { class: ["tag", "clipped", status] }, statusText(status));
  const points = h(
    "b",
    { class: "points", title: seat.points },
    brief(seat.points),
    h("span", { class: "unseen" }, ` ${t("points")}`),
  );
  return h("span", { class: "facts" }, points, tag);
}

/**
 * @param {TableView} view
 * @param {number} index
 */
export function dealerMark(view, index) {
  const dealer = view.dealer ?? view.next_dealer;
  const named = { role: "img", "aria-label": t("Dealer"), title: t("Dealer") };
  return index === dealer && h("span", { class: "dealer", ...named }, t("D"));
}

/**
 * @param {TableView} view
 * @param {number} index
 */
export function seatTile(view, index) {
  const seat = view.seats[index];
  const aside = seat.bot ? t("bot") : view.cards === "dealt" && isAway(seat) && t("away");
  const initial = h("span", { class: "initial", "aria-hidden": true }, initialOf(seat.name));
  return h(
    "div",
    seatProps(view, index, "seat"),
    h("span", { class: "held" }, seatCards(view, index) ?? initial),
    h(
      "span",
      { class: "plate" },
      h(
        "span",
        { class: "name" },
        dealerMark(view, index),
        h("bdi", { class: "clipped" }, seat.name),
        aside && h("i", {}, aside),
      ),
      pointsAndStatus(view, seat),
    ),
  );
}

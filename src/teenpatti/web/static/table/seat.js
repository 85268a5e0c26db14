// One player at the table.

import { cardRow, RANKS } from "../lib/cards.js";
import { h } from "../lib/dom.js";
import { signed, t } from "../lib/language.js";
import { page } from "./state.js";

/** @import {Seat, Status, View} from "./types.js" */

/** @param {Status} status */
export function statusText(status) {
  return {
    blind: t("Blind"),
    seen: t("Seen"),
    packed: t("Packed"),
    all_in: t("All-in"),
    waiting: t("Ready"),
    sitting_out: t("Sits out"),
    no_points: t("Out"),
    left: t("Left"),
  }[status];
}

/** @type {(a: string, b: string) => number} */
const byRank = (a, b) => RANKS.indexOf(a[0]) - RANKS.indexOf(b[0]);

export const wasDealt = (/** @type {Seat} */ seat) => ["blind", "seen", "packed", "all_in"].includes(seat.status);
export const isAway = (/** @type {Seat} */ seat) => !seat.bot && !seat.online && !seat.unclaimed;

/** Seconds until the clock runs out or the next deal, if either is counting. */
export function secondsLeft(/** @type {View} */ view) {
  if (view.deadline === null || page.link !== "online") return null;
  return Math.max(0, Math.ceil(view.deadline - page.skew - Date.now() / 1000));
}

/**
 * The attributes that a seat's tile and your own hand share.
 * @param {View} view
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
 * @param {View} view
 * @param {number} index
 */
export function seatCards(view, index) {
  const seat = view.seats[index];
  if (!wasDealt(seat)) return null;
  // A whole hand is easier to read from its highest card down.
  if (seat.cards) return cardRow(seat.hand ? [...seat.cards].sort(byRank) : seat.cards, seat.hand);
  const row = cardRow(Array(view.variation.cards).fill("??"));
  row.classList.add("face-down");
  row.setAttribute("aria-hidden", "true");
  return row;
}

/**
 * Points, then blind or seen, or between rounds what the round brought.
 * @param {View} view
 * @param {Seat} seat
 */
export function seatFacts(view, seat) {
  const gain = (seat.won ?? 0) - (seat.paid ?? 0);
  const status = view.phase === "playing" ? seat.status : (seat.absent ?? seat.status);
  const tag =
    view.phase !== "playing" && wasDealt(seat) && !seat.absent
      ? h("span", { class: ["tag", gain > 0 ? "ahead" : "behind"] }, signed(gain))
      : h("span", { class: ["tag", "clipped", status] }, statusText(status));
  const points = h("b", { class: "points" }, seat.points, h("span", { class: "unseen" }, ` ${t("points")}`));
  return h("span", { class: "facts" }, points, tag);
}

/**
 * @param {View} view
 * @param {number} index
 */
export function dealerMark(view, index) {
  const dealer = view.dealer ?? view.next_dealer;
  const named = { role: "img", "aria-label": t("Dealer"), title: t("Dealer") };
  return index === dealer && h("span", { class: "dealer", ...named }, t("D"));
}

/**
 * @param {View} view
 * @param {number} index
 */
export function seatTile(view, index) {
  const seat = view.seats[index];
  const aside = seat.bot ? t("bot") : view.cards === "dealt" && isAway(seat) && t("away");
  const initial = h("span", { class: "initial", "aria-hidden": true }, [...seat.name][0]);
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
      seatFacts(view, seat),
    ),
  );
}

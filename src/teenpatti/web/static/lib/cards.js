// Playing cards, drawn to be read at arm's length: one large rank and one large suit.

import { h, svg } from "./dom.js";
import { t } from "./language.js";

export const RANKS = [..."AKQJT98765432"];
export const SUITS = [..."shdc"];
/** @type {Record<string, string>} */
export const SUIT_SIGNS = { s: "♠", h: "♥", d: "♦", c: "♣" };

/** Each suit in a box of 100 by 100. @type {Record<string, string>} */
const PIPS = {
  s: "M50 2C40 22 6 38 6 61c0 20 26 28 39 10-1 12-5 20-13 27h36c-8-7-12-15-13-27 13 18 39 10 39-10C94 38 60 22 50 2z",
  h: "M50 96C38 76 4 58 4 31 4 4 41-3 50 25 59-3 96 4 96 31c0 27-34 45-46 65z",
  d: "M50 0Q67 28 90 50 67 72 50 100 33 72 10 50 33 28 50 0z",
  c: "M35 40a22 22 0 1 1 30 0 22 22 0 1 1-10 31c1 12 5 20 13 27H32c8-7 12-15 13-27a22 22 0 1 1-10-31z",
};

export const rankText = (/** @type {string} */ rank) => (rank === "T" ? "10" : rank);

/** @param {string} suit */
export function suitName(suit) {
  return { s: t("Spades"), h: t("Hearts"), d: t("Diamonds"), c: t("Clubs") }[suit] ?? suit;
}

/** @param {string} card */
export function cardName(card) {
  if (card === "??") return t("Face down");
  const rank = { A: t("Ace"), K: t("King"), Q: t("Queen"), J: t("Jack") }[card[0]] ?? rankText(card[0]);
  return t("{rank} of {suit}", { rank, suit: suitName(card[1]) });
}

/**
 * One card, as wide as the CSS variable `--card`. "??" is face down.
 * @param {string} card
 * @param {{wild?: boolean, idle?: boolean, index?: number}} [marks] `idle` is for one that doesn't play
 */
export function cardSvg(card, { wild, idle, index = 0 } = {}) {
  const down = card === "??";
  const label = wild ? t("{card}, wild", { card: cardName(card) }) : cardName(card);
  return svg(
    "svg",
    {
      class: ["card", down ? "down" : `up suit-${card[1]}`, wild && "wild", idle && "idle"],
      key: `${index}${card}`,
      "data-card": down ? null : card,
      vars: { index },
      viewBox: "0 0 100 140",
      role: "img",
      "aria-label": label,
    },
    svg("rect", { class: "edge", x: 1.5, y: 1.5, width: 97, height: 137, rx: 10 }),
    down ? back() : face(card, wild),
  );
}

/**
 * @param {string} card
 * @param {boolean} [wild]
 */
function face([rank, suit], wild) {
  const narrow = rank === "T" ? { textLength: 60, lengthAdjust: "spacingAndGlyphs" } : {};
  return [
    svg("text", { x: rank === "T" ? 5 : 9, y: 55, ...narrow }, rankText(rank)),
    svg("path", { d: PIPS[suit], transform: "translate(20 68) scale(.6)" }),
    wild && svg("path", { class: "star", d: "m80 8 4.5 10.5L95 23l-10.5 4.5L80 38l-4.5-10.5L65 23l10.5-4.5z" }),
  ];
}

function back() {
  const petal = (/** @type {number} */ turn) =>
    svg("path", { class: "petal", d: "M50 60q-11-12 0-25 11 13 0 25", transform: `rotate(${turn * 45} 50 70)` });
  return [
    svg("rect", { class: "backing", x: 7, y: 7, width: 86, height: 126, rx: 6 }),
    [0, 1, 2, 3, 4, 5, 6, 7].map(petal),
    [20, 70, 120].map((cy) => svg("circle", { class: "petal", cx: 50, cy, r: 4.5 })),
  ];
}

/**
 * A row of cards. Given their `hand`, they run from the highest down, wild ones are marked and those
 * that don't play are dimmed.
 * @param {string[]} cards
 * @param {{cards?: string[], wild: string[]} | null} [hand]
 */
export function cardRow(cards, hand) {
  const marked = (/** @type {string} */ card, /** @type {number} */ index) =>
    cardSvg(card, { index, wild: hand?.wild.includes(card), idle: hand?.cards?.includes(card) === false });
  const ordered = hand?.cards ? [...cards].sort((a, b) => RANKS.indexOf(a[0]) - RANKS.indexOf(b[0])) : cards;
  return h("span", { class: "cards", vars: { count: cards.length } }, ordered.map(marked));
}

/** A sentence in which ranks such as A-K-Q are never split over two lines. */
export function unbrokenRanks(/** @type {string} */ text) {
  const pieces = text.split(/(\w+-\w+-\w+|\w+[♠♥♦♣])/);
  return pieces.map((piece, index) => (index % 2 ? h("span", { class: "ranks" }, piece) : piece));
}

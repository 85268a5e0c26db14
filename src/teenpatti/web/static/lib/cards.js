// Playing cards, drawn to be read at arm's length: a large rank, and a large suit or a picture.

import { h, svg } from "./dom.js";
import { t, tIn } from "./language.js";

export const JOKER = "Jo";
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

const STAR = "M50 0Q56 44 100 50 56 56 50 100 44 56 0 50 44 44 50 0z";

/** @type {(one: string, other: string) => number} */
export const highestFirst = (one, other) => RANKS.indexOf(one[0]) - RANKS.indexOf(other[0]);

export const rankText = (/** @type {string} */ rank) => (rank === "T" ? "10" : rank);

/** @param {string} suit */
export function suitName(suit) {
  return { s: t("Spades"), h: t("Hearts"), d: t("Diamonds"), c: t("Clubs") }[suit] ?? suit;
}

/** @param {string} card */
export function cardName(card) {
  if (card === "??") return t("Face down");
  if (card === JOKER) return tIn("the printed card", "Joker");
  const rank = { A: t("Ace"), K: t("King"), Q: t("Queen"), J: t("Jack") }[card[0]] ?? rankText(card[0]);
  return t("{rank} of {suit}", { rank, suit: suitName(card[1]) });
}

/**
 * One card, as wide as the CSS variable `--card`. "??" is face down.
 * @param {string} card
 * @param {{wild?: boolean, idle?: boolean, index?: number, drawnAs?: string}} [marks] `idle` is for one that
 *   doesn't play, and `drawnAs` is what a wild one stands for
 */
export function cardSvg(card, { wild, idle, index = 0, drawnAs = card } = {}) {
  const down = card === "??";
  const names = { card: cardName(card), other: cardName(drawnAs) };
  const label = drawnAs !== card ? t("{card}, wild, as {other}", names) : wild ? t("{card}, wild", names) : names.card;
  return svg(
    "svg",
    {
      class: ["card", down ? "down" : `up suit-${drawnAs[1]}`, wild && "wild", idle && "idle"],
      key: `${index}${drawnAs}`,
      "data-card": down ? null : card,
      vars: { index },
      viewBox: "0 0 100 140",
      role: "img",
      translate: "no",
      "aria-label": label,
    },
    !down && [svg("rect", { class: "edge", x: 1, y: 1, width: 98, height: 138, rx: 10 }), front(drawnAs)],
    wild && svg("path", { class: "star", d: STAR, transform: "translate(8 100) scale(.3)" }),
  );
}

const picture = (/** @type {string} */ name) => svg("use", { href: `/static/art/cards.svg#${name}` });

/** The rank, the suit and a wild card's star run down the left edge, so they show when cards overlap. */
function front(/** @type {string} */ card) {
  if (card === JOKER) return [svg("path", { d: STAR, transform: "translate(6 8) scale(.42)" }), picture("joker")];
  const [rank, suit] = card;
  const narrow = rank === "T" ? { textLength: 50, lengthAdjust: "spacingAndGlyphs" } : {};
  return [
    "JQK".includes(rank) ? picture(rank) : svg("path", { d: PIPS[suit], transform: "translate(40 78) scale(.53)" }),
    svg("text", { x: rank === "T" ? 29 : 26, y: 49, ...narrow }, rankText(rank)),
    svg("path", { d: PIPS[suit], transform: "translate(9 60) scale(.3)" }),
  ];
}

/**
 * A row of cards. Given their `hand`, they run from the highest down, wild ones are marked and those
 * that don't play are dimmed.
 * @param {string[]} cards
 * @param {{cards?: string[], wild: string[], joined?: string[][]} | null} [hand]
 * @param {string[]} [playsAs] what to draw each of `hand.cards` as
 */
export function cardRow(cards, hand, playsAs = []) {
  const joined = hand?.joined ?? [];
  const jokersIn = (/** @type {string[]} */ some) => some.filter((card) => card === JOKER);
  // A joker that plays, but was neither dealt nor made by a join, is imaginary.
  const imaginary = jokersIn(hand?.cards ?? []).slice(jokersIn(cards).length + joined.length);
  const sorted = hand?.cards ? [...cards].sort(highestFirst) : cards;
  const inPairs = joined.flat().filter((card) => cards.includes(card));
  const ordered = [...sorted.filter((card) => !inPairs.includes(card)), ...inPairs, ...imaginary];
  const unmatched = [...(hand?.cards ?? [])];
  const marked = (/** @type {string} */ card, /** @type {number} */ index) => {
    const place = unmatched.indexOf(card);
    if (place >= 0) unmatched[place] = ""; // so that a second joker finds its own place
    const isJoined = inPairs.includes(card);
    const idle = !!hand?.cards && place < 0 && !isJoined;
    return cardSvg(card, { index, wild: isJoined || hand?.wild.includes(card), idle, drawnAs: playsAs[place] });
  };
  return h("span", { class: "cards", translate: "no", vars: { count: ordered.length } }, ordered.map(marked));
}

/** A sentence in which ranks such as A-K-Q are never split over two lines. */
export function unbrokenRanks(/** @type {string} */ text) {
  const pieces = text.split(/(\w+-\w+-\w+|\w+[♠♥♦♣])/);
  return pieces.map((piece, index) => (index % 2 ? h("span", { class: "ranks", translate: "no" }, piece) : piece));
}

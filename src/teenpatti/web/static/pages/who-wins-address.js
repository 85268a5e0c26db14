// The cards and rules of “Who wins?” are kept in its address, so they survive a reload and can be sent on.

import { RANKS, SUITS } from "../lib/cards.js";

/** @typedef {{hands: string[][], board: string[], variation: string | null, a23: string | null}} Asked */

/**
 * Anyone can edit an address, so what isn't a card, or is one for the second time, is left out.
 * @returns {Asked}
 */
export function readAddress() {
  // A chat app may take the stop after a link for part of it.
  const query = new URLSearchParams(location.search.replace(/[.,;:!?)\]]+$/, ""));
  const deck = new Set(RANKS.flatMap((rank) => SUITS.map((suit) => rank + suit)));
  const cards = (/** @type {string} */ text) => text.split(" ").filter((card) => card === "Jo" || deck.delete(card));
  const hands = query.getAll("hand").map(cards);
  return { hands, board: cards(query.get("board") ?? ""), variation: query.get("variation"), a23: query.get("a23") };
}

/** @param {Asked} asked */
export function writeAddress({ hands, board, variation, a23 }) {
  const query = new URLSearchParams(location.search);
  for (const key of ["hand", "board", "variation", "a23"]) query.delete(key);
  if (hands.flat().length + board.length > 0) {
    for (const hand of hands) query.append("hand", hand.join(" "));
    for (const [key, value] of Object.entries({ board: board.join(" "), variation, a23 }))
      if (value) query.set(key, value);
  }
  history.replaceState(null, "", `${query}` ? `?${query}` : location.pathname);
}

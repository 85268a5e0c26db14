// The engine's verdict on hands laid side by side, in words.

import { t, translate } from "../lib/language.js";

/** @import {Phrase} from "../lib/language.js" */
/** @typedef {{name: Phrase, cards: string[], wild: string[], joined: string[][]}} JudgedHand */
/** @typedef {{winners: number[], low_winners: number[], reason: Phrase, hands: JudgedHand[]}} Verdict */

export const handLabel = (/** @type {number} */ index) => t("Hand {number}", { number: index + 1 });

/** @param {Verdict} verdict */
export function whoWins({ winners, low_winners }) {
  const [names, low] = [winners.map(handLabel), low_winners.map(handLabel)];
  if (low.length > 0) return t("High: {names}. Low: {low}.", { names, low });
  return names.length > 1 ? t("A tie: {names}", { names }) : t("{name} wins", { name: names });
}

/** @param {Verdict} verdict */
export function whyItWins({ winners, low_winners, reason }) {
  const tied = winners.length > 1 && low_winners.length === 0;
  return translate(reason) + (tied ? ` ${t("At a table, the house rule for equal hands decides.")}` : "");
}

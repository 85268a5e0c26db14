// The rivals, weakest first, as in bots/cast/. Each has a habit, a way to punish it, and three things to say.

import { botName, t } from "../lib/language.js";

/**
 * @typedef {object} Rival
 * @property {string} id also its face
 * @property {string} habit
 * @property {string} tip
 * @property {string} signature the move at which it says `says.move`
 * @property {{move: string, won: string, lost: string}} says
 * @property {boolean} [needsThree] its habit is about sideshows
 */

/** @type {Rival[]} */
export const CAST = [
  {
    id: "rasgulla",
    habit: t("Never packs, however bad the cards."),
    tip: t("Never bluff. Raise with an ace or better, and pack your worst hands."),
    signature: "chaal",
    says: { move: t("One more!"), won: t("Sweet!"), lost: t("Worth a try!") },
  },
  {
    id: "mirchi",
    habit: t("Loves to bluff."),
    tip: t("Most raises are bluffs, so chaal and wait. After their plain chaal, pack anything below an ace."),
    signature: "raise",
    says: { move: t("Too hot?"), won: t("Spicy!"), lost: t("Ouch!") },
  },
  {
    id: "bhujia",
    habit: t("Plays blind to the very end."),
    tip: t("You pay double, so pack anything below a king. With a high pair or better, keep raising."),
    signature: "chaal",
    says: { move: t("Why look?"), won: t("I knew it!"), lost: t("Oops!") },
  },
  {
    id: "pakora",
    habit: t("Always asks for a sideshow, and never refuses one."),
    tip: t("Look at once, and pack poor hands. With a pair or better, refuse the sideshow and raise."),
    signature: "sideshow",
    says: { move: t("Just a peek!"), won: t("Crispy!"), lost: t("Fried!") },
    needsThree: true,
  },
  {
    id: "papad",
    habit: t("Packs when you raise."),
    tip: t("Raise once in every round, even with poor cards."),
    signature: "pack",
    says: { move: t("Too risky!"), won: t("Phew!"), lost: t("Crack!") },
  },
  {
    id: "kaju",
    habit: t("Raises with every good hand, and never bluffs."),
    tip: t("After their raise, pack anything below a colour. After their seen chaal, raise."),
    signature: "raise",
    says: { move: t("I never lie."), won: t("Thank you."), lost: t("Well played.") },
  },
  {
    id: "imli",
    habit: t("Raises with fair cards, and keeps quiet with the best."),
    tip: t("After their raise, raise back. After their seen chaal, pack anything below a colour."),
    signature: "chaal",
    says: { move: t("Go on…"), won: t("Got you!"), lost: t("How sour.") },
  },
  {
    id: "kesar",
    habit: t("The expert. Mixes bluffs with good hands."),
    tip: t("There is no easy trick. Hint and Review show how the expert would play your cards."),
    signature: "raise",
    says: { move: t("Shall we?"), won: t("Patience."), lost: t("Bravo!") },
  },
];

export const rivalOf = (/** @type {string | null | undefined} */ id) => CAST.find((rival) => rival.id === id);

/** In the reader's script. */
export const nameOf = (/** @type {Rival} */ { id }) => botName(id[0].toUpperCase() + id.slice(1));

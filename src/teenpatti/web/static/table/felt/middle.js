// The middle of the table: the pot as piles of chips, the stake, the board and what is wild.

import { cardRow, SUIT_SIGNS } from "../../lib/cards.js";
import { drawnFrom, h } from "../../lib/dom.js";
import { crown, face, faceOf } from "../../lib/faces.js";
import { brief, grouped, t, translate } from "../../lib/language.js";
import { chips, chipsFor } from "../../parts/felt/art.js";
import { isDecided, winningTrail } from "./showdown.js";

/** @import {TableView} from "../../lib/types.js" */

const PILES_IN_A_ROW = 2;
const MOST_CHAMPIONS = 2;

const hasBoard = (/** @type {TableView} */ view) => view.board.length > 0 && !view.board.includes("??");
const potOf = (/** @type {TableView} */ view) => view.seats.reduce((sum, seat) => sum + (seat.paid ?? 0), 0);
const isLong = (/** @type {number} */ pot) => pot >= 1000;

/** What makes this game different, a few words to a label. @param {TableView} view */
function reminders({ dealer, variation: { wilds, busts, order, high_low } }) {
  const signs = wilds.map(translate);
  const suits = signs.filter((sign) => Object.values(SUIT_SIGNS).includes(sign));
  // Side by side, a wild 7 and a wild ♥ would read as one card.
  const kinds = [
    signs.filter((sign) => !suits.includes(sign)).join(" "),
    suits.length > 0 && t("all {suits}", { suits: suits.join("") }),
  ];
  const labels = [
    signs.length > 0 && t("Wild: {wilds}", { wilds: kinds.filter(Boolean).join(", ") }),
    busts.length > 0 && t("Bust: {hand}", { hand: busts.join(" ") }),
    high_low ? t("High and low") : order === "lowest" && t("Lowest wins"),
  ];
  return dealer === null ? [] : labels.flatMap((label) => label || []);
}

/** The height that `middle` needs besides its first row of chips, in units of its text. */
export function middleLines(/** @type {TableView} */ view) {
  const trail = winningTrail(view);
  const pot = 2.1 + (isLong(potOf(view)) ? 1.2 : 0) + (view.pot_limit && !trail ? 1.2 : 0);
  const piles = view.pots.length > 1 ? Math.ceil(view.pots.length / PILES_IN_A_ROW) * 3 - 1.7 : 0;
  const wilds = reminders(view).reduce((lines, label) => lines + Math.ceil(label.length / 14) * 1.3, 0);
  return pot + piles + (trail ? 3.6 : 1.7) + (wilds && wilds + 0.3) + (hasBoard(view) ? 3.3 : 0);
}

/**
 * @param {TableView} view
 * @param {Record<string, string>} vars
 */
export function middle(view, vars) {
  const limit = view.pot_limit ?? 0;
  const [playing, paid] = [view.phase === "playing", isDecided(view)];
  const pot = potOf(view);
  const labels = reminders(view).map((label) => h("span", {}, label));
  return h(
    "div",
    { class: "middle", vars },
    paid ? centrepiece(view) : piles(view),
    h(
      "div",
      { class: ["pot", paid && "paid", isLong(pot) && "long"], vars: { digits: grouped(pot).length } },
      h("span", {}, t("Pot")),
      h("b", {}, grouped(pot)),
      playing && pot < limit && h("span", { class: "limit" }, t("limit {limit}", { limit: brief(limit) })),
    ),
    playing && h("p", { class: "stake" }, t("Stake {stake}", { stake: brief(view.stake) })),
    paid && winningTrail(view) && h("p", { class: "trail" }, t("Trail!")),
    hasBoard(view) &&
      h("div", { class: "board", role: "group", "aria-label": t("Board") }, drawnFrom(cardRow, view.board)),
    labels.length > 0 && h("p", { class: "wilds", translate: "no" }, labels),
  );
}

/** Between rounds: whoever took the main pot, or else a lamp. @param {TableView} view */
function centrepiece({ result, pots, seats }) {
  const winners = result ? (pots[0]?.winners ?? []) : [];
  if (winners.length === 0 || winners.length > MOST_CHAMPIONS)
    return h("img", { class: "lamp", src: "/static/art/diya.svg", alt: "" });
  const champion = (/** @type {number} */ index) =>
    h("span", { class: "champion" }, drawnFrom(face, faceOf(seats[index])), crown());
  return h("div", { class: "champions", vars: { count: winners.length } }, winners.map(champion));
}

/** @param {TableView} view */
function piles({ pots, settings }) {
  const several = pots.length > 1;
  const one = (/** @type {{points: number}} */ { points }, /** @type {number} */ index) =>
    h(
      "span",
      { class: "pile" },
      drawnFrom(chips, chipsFor(points / settings.rules.boot)),
      several && h("span", { class: "unseen" }, index ? t("Side pot") : t("Main pot"), " "),
      several && brief(points),
    );
  return h("div", { class: ["piles", several && "several"] }, pots.map(one));
}

// The felt: the seats around it, and the pot in the middle.

import { cardRow } from "../../lib/cards.js";
import { h, svg } from "../../lib/dom.js";
import { brief, t, translate } from "../../lib/language.js";
import { holdsHand } from "./hand.js";
import { seatTile } from "./seat.js";

/** @import {TableView} from "../../lib/types.js" */

/** How many sit along the far side, by the number of other players. The rest share the two sides. */
const FAR_SIDE = [0, 1, 2, 1, 2, 1, 2, 3, 2, 3];

/** @param {TableView} view */
export function felt(view) {
  const count = view.seats.length;
  const nearest = view.you ?? 0;
  const others = view.seats.slice(1).map((_, step) => seatTile(view, (nearest + 1 + step) % count));
  const far = FAR_SIDE[others.length];
  const side = (others.length - far) / 2;
  const near = count > 0 && !holdsHand(view);
  const vars = {
    rows: 1 + side,
    columns: side || far > 2 ? 3 : 2,
    // Down the middle: the seats, and the height that the pot and board need, in lines of text.
    "middle-seats": near ? 2 : 1,
    "middle-lines": 6.4 + (view.variation.wilds.length ? 1.4 : 0) + (hasBoard(view) ? 2.8 : 0),
  };
  return h(
    "section",
    { class: "felt", "aria-label": t("The table"), vars },
    h(
      "div",
      { class: "cloth" },
      rangoli,
      h("div", { class: "side left" }, others.slice(0, side)),
      h("div", { class: "far" }, others.slice(side, side + far)),
      h("div", { class: "side right" }, others.slice(side + far)),
      h("div", { class: "centre" }, middle(view), near && seatTile(view, nearest)),
    ),
  );
}

const hasBoard = (/** @type {TableView} */ view) => view.board.length > 0 && !view.board.includes("??");

/** @param {TableView} view */
function middle(view) {
  const limit = view.pot_limit ?? 0;
  const playing = view.phase === "playing";
  const pot = view.seats.reduce((sum, seat) => sum + (seat.paid ?? 0), 0);
  const { wilds } = view.variation;
  return h(
    "div",
    { class: "middle" },
    h(
      "div",
      { class: ["pot", !playing && "paid"], vars: { full: limit ? Math.min(1, pot / limit) : 0 } },
      h("span", {}, t("Pot")),
      h("b", { title: pot }, brief(pot)),
      playing && pot < limit && h("span", {}, t("of {limit}", { limit: brief(limit) })),
    ),
    playing && h("p", { class: "stake" }, t("Stake {stake}", { stake: brief(view.stake) })),
    hasBoard(view) && h("div", { class: "board", role: "group", "aria-label": t("Board") }, cardRow(view.board)),
    view.dealer !== null &&
      wilds.length > 0 &&
      h("p", { class: "wilds" }, t("Wild: {wilds}", { wilds: wilds.map(translate).join(" ") })),
  );
}

/**
 * @param {number} count
 * @param {string} d one petal, pointing up
 */
const petalRing = (count, d) =>
  Array.from({ length: count }, (_, turn) => svg("path", { d, transform: `rotate(${(turn * 360) / count})` }));

const rangoli = svg(
  "svg",
  { class: "rangoli", viewBox: "-100 -100 200 200", "aria-hidden": true },
  petalRing(12, "M0-38q-14-12 0-30 14 18 0 30"),
  petalRing(12, "M-20-68Q-22-88 0-98q22 10 20 30"),
  petalRing(24, "M0-78a2 2 0 1 0 .1 0"),
  svg("circle", { r: 71 }),
  svg("circle", { r: 36 }),
);

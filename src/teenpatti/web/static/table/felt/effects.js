// Movement: cards dealt by the dealer, chips going to and from the pot, and petals for the winner.
// Each one measures first and then moves only transforms and opacity, so the page isn't laid out again.

import { h } from "../../lib/dom.js";
import { app } from "../state.js";
import { looseChip } from "./middle.js";
import { isStaging, reducedMotion, winningTrail } from "./showdown.js";

/** @import {TableEvent, TableView} from "../../lib/types.js" */
/** @import {Place} from "./ring.js" */

const DEAL_MS = 700;
const EASE = "cubic-bezier(.2, .7, .3, 1)";

const layer = document.body.appendChild(h("div", { class: "effects", "aria-hidden": true }));

/** @param {Element} element */
function centre(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** The place of the first of these that is drawn. */
function placeOf(/** @type {string[]} */ ...selectors) {
  const element = selectors.map((each) => app.querySelector(each)).find((each) => each?.getClientRects().length);
  return element && centre(element);
}

const seatPlace = (/** @type {string | undefined} */ id) =>
  placeOf(`[data-player="${id}"] .cameo`, `[data-player="${id}"]`);
const potPlace = () => placeOf(".pile:last-child", ".lamp", ".pot");
const isStill = () => reducedMotion.matches || document.hidden;

/**
 * @param {TableView} view
 * @param {TableEvent[]} events
 */
export function animate(view, events) {
  if (isStill()) return;
  for (const { kind, player, points = 0 } of events) {
    if (kind === "deal") deal(view, seatPlace(player));
    const chips = Math.min(4, Math.ceil(points / view.settings.rules.boot));
    if (kind === "move" && points) sendChips(seatPlace(player), potPlace(), chips);
  }
  if (events.some((event) => event.kind === "result") && !isStaging()) payWinners(view);
}

/**
 * A card at a time round the table, starting after the dealer, while everyone's boot goes in.
 * @param {TableView} view
 * @param {Place | null | undefined} dealer
 */
function deal(view, dealer) {
  layer.replaceChildren();
  if (!dealer) return;
  const first = (view.dealer ?? 0) + 1;
  const players = [...view.seats.slice(first), ...view.seats.slice(0, first)].filter((seat) => seat.paid);
  const pot = potPlace();
  const hands = players.map(({ id }) => ({
    seat: seatPlace(id),
    cards: [...app.querySelectorAll(`[data-player="${id}"] .card`)].map((card) => ({ card, ...centre(card) })),
  }));
  for (const [turn, { seat, cards }] of hands.entries()) {
    sendChips(seat, pot, 1);
    for (const [index, { card, x, y }] of cards.entries()) {
      const transform = `translate(${dealer.x - x}px, ${dealer.y - y}px) rotate(-100deg) scale(.5)`;
      const delay = ((index * hands.length + turn) * DEAL_MS) / (hands.length * cards.length);
      const frames = [
        { transform, opacity: 0, offset: 0 },
        { opacity: 1, offset: 0.15 },
      ];
      card.animate(frames, { duration: 380, delay, easing: EASE, fill: "backwards" });
    }
  }
}

/**
 * @param {Element} element
 * @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions} timing
 */
function animateAndRemove(element, frames, timing) {
  layer.appendChild(element).animate(frames, { fill: "both", ...timing }).onfinish = () => element.remove();
}

const centredAt = (/** @type {Place} */ { x, y }) => `translate(${x}px, ${y}px) translate(-50%, -50%)`;

/**
 * @param {Place | null | undefined} from
 * @param {Place | null | undefined} to
 * @param {number} count
 */
function sendChips(from, to, count) {
  if (!from || !to) return;
  for (let chip = 0; chip < count; chip++) {
    const frames = [
      { transform: centredAt(from), opacity: 0 },
      { opacity: 1, offset: 0.1 },
      { opacity: 1, offset: 0.92 },
      { transform: centredAt({ x: to.x + 7 * ((chip % 3) - 1), y: to.y }), opacity: 0 },
    ];
    animateAndRemove(looseChip(chip), frames, { duration: 520, delay: chip * 55, easing: "ease-in-out" });
  }
}

/** The pot goes to each winner under a handful of marigold petals, and a trail showers the whole table. */
export function payWinners(/** @type {TableView} */ view) {
  if (isStill()) return;
  const pot = potPlace();
  const winners = view.seats.filter((seat) => seat.won).map((seat) => seatPlace(seat.id));
  for (const place of winners) {
    sendChips(pot, place, Math.ceil(8 / winners.length));
    if (place && view.result?.shown.length) scatterPetals(place, 12, 70);
  }
  if (pot && winningTrail(view)) scatterPetals(pot, 48, Math.min(innerWidth, innerHeight) * 0.7);
}

/**
 * @param {Place} from
 * @param {number} count
 * @param {number} farthest
 */
function scatterPetals(from, count, farthest) {
  for (let petal = 0; petal < count; petal++) {
    const angle = (petal / count) * 2 * Math.PI;
    const reach = farthest * (0.4 + 0.6 * Math.random());
    const end = centredAt({ x: from.x + reach * Math.cos(angle), y: from.y + reach * (Math.sin(angle) + 0.2) });
    const frames = [
      { transform: `${centredAt(from)} rotate(0deg)`, opacity: 0 },
      { opacity: 1, offset: 0.1 },
      { opacity: 1, offset: 0.85 },
      { transform: `${end} rotate(${200 + petal * 20}deg)`, opacity: 0 },
    ];
    const timing = { duration: 700 + 3 * farthest, delay: 200, easing: EASE };
    animateAndRemove(h("span", { class: "marigold" }), frames, timing);
  }
}

// Movement: cards dealt by the dealer, chips going to and from the pot, and petals for the winner.
// Each one measures first and then moves only transforms and opacity, so the page isn't laid out again.

import { h } from "../../lib/dom.js";
import { tempo } from "../dock/pace.js";
import { app } from "../state.js";
import { isStaging, reducedMotion, winningTrail } from "./showdown.js";

/** @import {TableEvent, TableView} from "../../lib/types.js" */
/** @import {Place} from "./ring.js" */
/** @typedef {{element: Element, frames: Keyframe[], delay: number, duration: number}} Flight */

const DEAL_MS = 700;
const CARD_MS = 380;
const CHIP_MS = 520;
/** Any quicker, and the eye can't tell whose chips they were. */
const LEAST_CHIP_TEMPO = 0.6;
const MOST_CARDS_IN_THE_AIR = 15;
const EASE = "cubic-bezier(.2, .7, .3, 1)";

const layer = document.body.appendChild(h("div", { class: "effects", "aria-hidden": true }));

/** @param {Element} element */
function centre(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

const isDrawn = (/** @type {Element} */ element) => element.getClientRects().length > 0;

/** The place of the first of these that is drawn. */
function placeOf(/** @type {string[]} */ ...selectors) {
  const element = selectors.map((each) => app.querySelector(each)).find((each) => each && isDrawn(each));
  return element && centre(element);
}

const seatPlace = (/** @type {string | undefined} */ id) =>
  placeOf(`[data-player="${id}"] .cameo`, `[data-player="${id}"]`);
const potPlace = () => placeOf(".pile:last-child", ".champions", ".lamp", ".pot");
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
    if (kind === "move" && points)
      fly(chipFlights(seatPlace(player), potPlace(), chips), Math.max(tempo(view), LEAST_CHIP_TEMPO));
  }
  if (events.some((event) => event.kind === "result") && !isStaging()) payWinners(view);
}

/**
 * Round the table, starting after the dealer, while everyone's boot goes in. At a crowded table, the others' cards
 * go a hand at a time.
 * @param {TableView} view
 * @param {Place | null | undefined} dealer
 */
function deal(view, dealer) {
  layer.replaceChildren();
  if (!dealer) return;
  const first = (view.dealer ?? 0) + 1;
  const players = [...view.seats.slice(first), ...view.seats.slice(0, first)].filter((seat) => seat.paid);
  const pot = potPlace();
  const crowded = players.length * view.variation.cards > MOST_CARDS_IN_THE_AIR;
  const cards = players.flatMap(({ id }, turn) =>
    [...app.querySelectorAll(`[data-player="${id}"] ${crowded && id !== view.your_id ? ".cards" : ".card"}`)]
      .filter(isDrawn)
      .map((element, index, { length }) => {
        const { x, y } = centre(element);
        const transform = `translate(${dealer.x - x}px, ${dealer.y - y}px) rotate(-100deg) scale(.5)`;
        const frames = [
          { transform, opacity: 0, easing: EASE },
          { opacity: 1, offset: 0.1 },
          { transform: getComputedStyle(element).transform, opacity: 1 },
        ];
        const share = crowded ? turn + index / length : (index * players.length + turn) / length;
        return { element, frames, delay: (share * DEAL_MS) / players.length, duration: CARD_MS };
      }),
  );
  const boots = players.flatMap(({ id }) => chipFlights(seatPlace(id), pot, 1));
  fly(cards, tempo(view));
  fly(boots, tempo(view));
}

/**
 * Each start or end of an animation makes the browser sort the page's layers again. So these all start and
 * end together, and each stands still outside its own part of the time.
 * @param {Flight[]} flights
 * @param {number} [scale] of the time that they take
 */
function fly(flights, scale = 1) {
  const whole = Math.max(...flights.map(({ delay, duration }) => delay + duration));
  const loose = flights.map(({ element }) => element).filter((element) => !element.isConnected);
  layer.append(...loose);
  const animations = flights.map(({ element, frames, delay, duration }) => {
    const timed = frames.map((frame, at) => {
      const share = frame.offset ?? (at ? 1 : 0);
      return { ...frame, offset: (delay + share * duration) / whole };
    });
    return element.animate([{ ...frames[0], offset: 0 }, ...timed, { ...frames.at(-1), offset: 1 }], whole * scale);
  });
  animations[0]?.addEventListener("finish", () => {
    for (const element of loose) element.remove();
  });
}

const centredAt = (/** @type {Place} */ { x, y }) => `translate(${x}px, ${y}px) translate(-50%, -50%)`;

/**
 * @param {Place | null | undefined} from
 * @param {Place | null | undefined} to
 * @param {number} count
 * @returns {Flight[]}
 */
function chipFlights(from, to, count) {
  if (!from || !to) return [];
  return Array.from({ length: count }, (_, chip) => ({
    // Never the yellow one, which alone in the air looks like a coin.
    element: h("span", { class: `loose-chip chip-${1 + (chip % 3)}` }),
    frames: [
      { transform: centredAt(from), opacity: 0, easing: "ease-in-out" },
      { opacity: 1, offset: 0.1 },
      { opacity: 1, offset: 0.92 },
      { transform: centredAt({ x: to.x + 7 * ((chip % 3) - 1), y: to.y }), opacity: 0 },
    ],
    delay: chip * 55,
    duration: CHIP_MS,
  }));
}

/** The pot goes to each winner under a handful of marigold petals, and a trail showers the whole table. */
export function payWinners(/** @type {TableView} */ view) {
  if (isStill()) return;
  const pot = potPlace();
  const winners = view.seats.filter((seat) => seat.won).map((seat) => seatPlace(seat.id));
  const prizes = winners.flatMap((place) => [
    ...chipFlights(pot, place, Math.ceil(8 / winners.length)),
    ...(place && view.result?.shown.length ? petalFlights(place, 12, 70) : []),
  ]);
  const shower = pot && winningTrail(view) ? petalFlights(pot, 48, Math.min(innerWidth, innerHeight) * 0.7) : [];
  fly([...prizes, ...shower]);
}

/**
 * @param {Place} from
 * @param {number} count
 * @param {number} farthest
 * @returns {Flight[]}
 */
function petalFlights(from, count, farthest) {
  return Array.from({ length: count }, (_, petal) => {
    const angle = (petal / count) * 2 * Math.PI;
    const reach = farthest * (0.4 + 0.6 * Math.random());
    const end = centredAt({ x: from.x + reach * Math.cos(angle), y: from.y + reach * (Math.sin(angle) + 0.2) });
    const frames = [
      { transform: `${centredAt(from)} rotate(0deg)`, opacity: 0, easing: EASE },
      { opacity: 1, offset: 0.05 },
      { opacity: 1, offset: 0.7 },
      { transform: `${end} rotate(${200 + petal * 20}deg)`, opacity: 0 },
    ];
    return { element: h("span", { class: "marigold" }), frames, delay: 200, duration: 700 + 3 * farthest };
  });
}

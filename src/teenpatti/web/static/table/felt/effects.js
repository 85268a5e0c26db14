// Movement: cards dealt, points flying to and from the pot, and a word over whoever just acted.

import { h } from "../../lib/dom.js";
import { letters, t, tIn } from "../../lib/language.js";
import { app } from "../state.js";

/** @import {TableEvent, TableView} from "../../lib/types.js" */

const BUBBLE_MS = 2200;
const CHAT_SHOWN = 60;
const BAR_HEIGHT = 48;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const layer = document.body.appendChild(h("div", { class: "effects", "aria-hidden": true }));

addEventListener("resize", clearBubbles);

const cardsElementOf = (/** @type {string | undefined} */ player) =>
  app.querySelector(`[data-player="${player}"] .held`);

/** @param {Element} element */
function centre(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/**
 * @param {TableView} view
 * @param {TableEvent[]} events
 */
export function animate(view, events) {
  const pot = app.querySelector(".pot");
  if (!pot || document.hidden) return;
  // No speech bubble for the last move: the seats move to make room for the result.
  const ended = events.some((event) => event.kind === "result");
  if (ended || events.some((event) => event.kind === "deal")) clearBubbles();
  for (const event of events) {
    const held = cardsElementOf(event.player);
    const obvious = event.kind === "move" && (ended || held?.closest(".hand") || held?.querySelector(".up:last-child"));
    const words = !obvious && bubbleText(event);
    if (held && words) bubble(held, words, event);
    if (reducedMotion.matches) continue;
    if (event.kind === "deal") deal(pot);
    if (event.kind === "move" && event.points && held) fly(held, pot, event.points);
  }
  if (reducedMotion.matches || !ended) return;
  for (const seat of view.seats) {
    const held = cardsElementOf(seat.id);
    if (seat.won && held) celebrate(pot, held, seat.won);
  }
}

function clearBubbles() {
  for (const old of layer.querySelectorAll(".bubble")) old.remove();
}

/** @param {TableEvent} event */
function bubbleText({ kind, text, move = "", points }) {
  if (kind === "chat" || kind === "reaction") {
    const typed = letters(`${text.args?.text}`);
    const said = typed.slice(0, CHAT_SHOWN).join("") + (typed.length > CHAT_SHOWN ? "…" : "");
    return kind === "chat" ? t("{name}: {text}", { name: text.args?.name ?? "", text: said }) : said;
  }
  /** @type {Record<string, string>} */
  const words = {
    chaal: `${t("Chaal")} ${points}`,
    raise: `${tIn("move", "Raise")} ${points}`,
    pack: tIn("move", "Pack"),
    leave: tIn("move", "Pack"),
    sideshow: t("Sideshow"),
    accept: t("Accept"),
    refuse: t("Refuse"),
    "all-in": t("All-in"),
  };
  return kind === "move" && words[move];
}

/**
 * @param {Element} over
 * @param {string} words
 * @param {TableEvent} event
 */
function bubble(over, words, { kind, move, player }) {
  layer.querySelector(`[data-key="${player}"]`)?.remove();
  const element = layer.appendChild(h("span", { class: ["bubble", `says-${move ?? kind}`], key: player }, words));
  const { x, y } = centre(over);
  const left = Math.max(4, Math.min(x - element.offsetWidth / 2, innerWidth - element.offsetWidth - 4));
  // Keep the bubble off your own cards.
  const top = over.closest(".hand")
    ? over.getBoundingClientRect().top - element.offsetHeight
    : y - element.offsetHeight / 2;
  element.style.translate = `${left}px ${Math.max(top, BAR_HEIGHT)}px`;
  setTimeout(() => element.remove(), kind === "chat" ? 2.5 * BUBBLE_MS : BUBBLE_MS);
}

/** @param {Element} from */
function deal(from) {
  const origin = centre(from);
  const hands = [...app.querySelectorAll(".held .cards")];
  hands.forEach((hand, seat) => {
    [...hand.children].forEach((card, index) => {
      const { x, y } = centre(card);
      const start = { translate: `${origin.x - x}px ${origin.y - y}px`, opacity: 0, offset: 0 };
      const delay = ((index * hands.length + seat) * 600) / (hands.length * hand.children.length);
      card.animate([start], { duration: 320, delay, easing: "ease-out", fill: "backwards" });
    });
  });
}

/**
 * @param {Element} element
 * @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions} timing
 */
function animateAndRemove(element, frames, timing) {
  layer.appendChild(element).animate(frames, { fill: "both", ...timing }).onfinish = () => element.remove();
}

const centredAt = (/** @type {{x: number, y: number}} */ { x, y }) => `calc(${x}px - 50%) calc(${y}px - 50%)`;

/**
 * @param {Element} from
 * @param {Element} to
 * @param {number} points
 */
function fly(from, to, points, delay = 0) {
  const frames = [
    { translate: centredAt(centre(from)), opacity: 0 },
    { opacity: 1, offset: 0.15 },
    { opacity: 1, offset: 0.85 },
    { translate: centredAt(centre(to)), opacity: 0 },
  ];
  animateAndRemove(h("span", { class: "counter" }, points), frames, { duration: 650, delay, easing: "ease-in-out" });
}

/**
 * The pot goes to a winner, under a handful of marigold petals.
 * @param {Element} pot
 * @param {Element} winner
 * @param {number} points
 */
function celebrate(pot, winner, points) {
  fly(pot, winner, points, 500);
  const { x, y } = centre(winner);
  for (let petal = 0; petal < 18; petal++) {
    const angle = (petal / 18) * 2 * Math.PI;
    const reach = 50 + 45 * Math.random();
    const end = centredAt({ x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) + 20 });
    const frames = [
      { translate: centredAt({ x, y }), opacity: 0 },
      { opacity: 1, offset: 0.2 },
      { opacity: 1, offset: 0.7 },
      { translate: end, rotate: `${petal * 50}deg`, opacity: 0 },
    ];
    animateAndRemove(h("span", { class: "marigold" }), frames, { duration: 1000, delay: 1050, easing: "ease-out" });
  }
}

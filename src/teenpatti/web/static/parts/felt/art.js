// The cloth and the chips, for a table and for a puzzle. styles/table/felt.css colours them.

import { h, svg } from "../../lib/dom.js";

/** Where each stack of a pile stands, from the back to the front, and the order in which they are begun. */
const STACKS = [
  { x: 43, y: 24, begun: 0 },
  { x: 17, y: 30, begun: 1 },
  { x: 69, y: 30, begun: 2 },
  { x: 43, y: 38, begun: 3 },
];

/** A pile grows with the pot, though ever more slowly. */
export const chipsFor = (/** @type {number} */ boots) => Math.min(20, Math.ceil(2.6 * Math.sqrt(boots)));

export function chips(/** @type {number} */ count) {
  const stack = (/** @type {typeof STACKS[0]} */ { x, y, begun }) =>
    Array.from({ length: Math.ceil((count - begun) / STACKS.length) }, (_, level) =>
      chipAt(x + (level % 2), y - 3.8 * level, begun),
    );
  return svg("svg", { class: "chip-art", viewBox: "0 0 88 50", "aria-hidden": true }, STACKS.map(stack));
}

/**
 * @param {number} x
 * @param {number} y
 * @param {number} colour
 */
const chipAt = (x, y, colour) => svg("use", { href: "/static/art/cards.svg#chip", class: `chip-${colour}`, x, y });

/**
 * @param {number} count
 * @param {string} d one petal, pointing up
 */
const petalRing = (count, d) =>
  Array.from({ length: count }, (_, turn) => svg("path", { d, transform: `rotate(${(turn * 360) / count})` }));

export const cloth = () => h("div", { class: "cloth" }, rangoli());

const rangoli = () =>
  svg(
    "svg",
    { class: "rangoli", viewBox: "-100 -100 200 200", "aria-hidden": true },
    petalRing(16, "M-13-67Q-17-86 0-98q17 12 13 31"),
    petalRing(16, "M0-72q-6-7 0-15 6 8 0 15"),
    svg("circle", { r: 68 }),
    svg("circle", { r: 63, class: "dotted", pathLength: 64 }),
  );

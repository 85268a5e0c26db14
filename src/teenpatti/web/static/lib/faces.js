// The players' faces. They are drawn in art/faces.svg.

import { svg } from "./dom.js";

/** The faces that a person may have. Neighbours in this list look unalike, since they are given out in order. */
export const FACES = [
  "long-hair",
  "quiff",
  "silver-bun",
  "turban",
  "jasmine",
  "curls",
  "hijab",
  "white-moustache",
  "plaits",
  "beard",
  "bob",
  "moustache",
  "dupatta",
  "cap",
  "topknot",
  "grey-beard",
];

export const BOT_FACES = ["bot-mint", "bot-brass", "bot-rose", "bot-sky"];

/**
 * The face that a player chose, or else one that follows from their id, so that every phone draws the same.
 * @param {{id: string, bot?: string, rival?: string | null, program?: boolean, face?: string | null}} seat
 */
export function faceOf(seat) {
  if (seat.rival) return seat.rival;
  const faces = seat.bot || seat.program ? BOT_FACES : FACES;
  if (seat.face && faces.includes(seat.face)) return seat.face;
  const number = Number(seat.id.replace(/\D/g, ""));
  return faces[(number + faces.length - 1) % faces.length];
}

/** A round portrait, as wide as the CSS variable `--face`. Screen readers skip it. */
export function face(/** @type {string} */ id) {
  return svg(
    "svg",
    { class: "face", viewBox: "2 1 60 60", "aria-hidden": true },
    svg("use", { href: `/static/art/faces.svg#face-${id}` }),
  );
}

/** For a winner. Never a garland: round a portrait, that is for someone who has died. */
export const crown = () =>
  svg(
    "svg",
    { class: "crown", viewBox: "0 0 40 28", "aria-hidden": true },
    svg("path", { d: "M6 26 2 7l10 8 8-13 8 13 10-8-4 19q-14-3-28 0z" }),
    svg("path", { class: "jewels", d: "M20 13l3 4-3 4-3-4zM11 18l2 2-2 2-2-2zM29 18l2 2-2 2-2-2z" }),
  );

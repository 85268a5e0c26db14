// The felt: the seats in a ring round the pot, or in a list under it where no ring fits.

import { drawnFrom, h, svg } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { cloth } from "../../parts/felt/art.js";
import { app, redraw } from "../state.js";
import { comparedSeats } from "./bubbles.js";
import { holdsHand } from "./hand.js";
import { middle, middleLines } from "./middle.js";
import { ringFor } from "./ring.js";
import { seatTile } from "./seat.js";

/** @import {TableView} from "../../lib/types.js" */
/** @import {Place, Ring} from "./ring.js" */

const SMALLEST_TEXT_REM = 0.875;

/** The room that the page's styles give the felt. */
let room = { width: 0, height: 0, text: 14 };
/** @type {{asked: string, ring: Ring | null}} */
let latest = { asked: "", ring: null };
/** The seat that the list last scrolled to, and how things lay then. */
let followed = "";

const resizes = new ResizeObserver(() => requestAnimationFrame(() => measureFelt() && redraw()));
/** @type {Element | null} */
let watched = null;

/** Call after drawing. True if the felt's room has changed, so that it must be drawn again. */
export function measureFelt() {
  const element = app.querySelector(".felt");
  if (!element) return false;
  if (element !== watched) {
    resizes.disconnect();
    resizes.observe(element);
    watched = element;
  }
  const text = SMALLEST_TEXT_REM * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const before = room;
  room = { width: element.clientWidth, height: element.clientHeight, text };
  return JSON.stringify(room) !== JSON.stringify(before);
}

/** Scroll a list of seats to whoever matters now. */
export function followTurn() {
  const seat = app.querySelector(".list .seat.winner") ?? app.querySelector(".list .seat.to-act");
  if (!(seat instanceof HTMLElement) || !seat.parentElement) {
    followed = "";
    return;
  }
  const spare = seat.parentElement.clientHeight - seat.offsetHeight;
  const now = `${seat.dataset.player} ${seat.offsetTop} ${spare}`;
  // In the middle, it is clear of the fades at the list's edges.
  if (now !== followed) seat.parentElement.scrollTo({ top: seat.offsetTop - Math.max(0, spare / 2) });
  followed = now;
}

/** @param {TableView} view */
function ringOf(view) {
  /** @type {Parameters<typeof ringFor>} */
  const question = [room, Math.max(1, view.seats.length), holdsHand(view), middleLines(view)];
  const asked = JSON.stringify(question);
  if (asked !== latest.asked) latest = { asked, ring: ringFor(...question) };
  return latest.ring;
}

/** @param {TableView} view */
export function felt(view) {
  const count = view.seats.length;
  const ring = ringOf(view);
  const nearest = view.you ?? 0;
  const placeOf = (/** @type {number} */ index) => ring?.places[(index - nearest + count) % count];
  const seats = view.seats
    .map((_, step) => (nearest + step) % count)
    .slice(holdsHand(view) ? 1 : 0)
    .map((index) => {
      const place = placeOf(index);
      const vars = place && { ...inPixels(place), lines: place.lines, inward: place.x > room.width / 2 + 1 ? -1 : 1 };
      return seatTile(view, index, vars);
    });
  const [one, other] = comparedSeats(view).map(placeOf);
  const vars = {
    // The height that the felt asks for, in rows of seats.
    rows: count > 7 ? 4 : 3,
    ...(ring && {
      text: `${ring.text}px`,
      face: `${ring.face}px`,
      width: `${ring.seat.width}px`,
    }),
  };
  // Play goes round the same way in every language.
  return h(
    "section",
    {
      class: ["felt", ring ? "ring" : "list", holdsHand(view) && "open"],
      "aria-label": t("The table"),
      vars,
      dir: "ltr",
    },
    drawnFrom(cloth),
    ring && one && other && thread(one, other, ring.middle),
    middle(view, ring ? inPixels(ring.middle) : {}),
    h("div", { class: "seats", role: "group", "aria-label": t("Players"), tabindex: ring ? null : 0 }, seats),
  );
}

const inPixels = (/** @type {Place} */ { x, y }) => ({ x: `${Math.round(x)}px`, y: `${Math.round(y)}px` });

/**
 * A string of beads between the two seats of a sideshow, bowed toward the middle.
 * @param {Place} from
 * @param {Place} to
 * @param {Place} bow
 */
function thread(from, to, bow) {
  const d = `M${from.x} ${from.y}Q${bow.x} ${(from.y + to.y + bow.y) / 3} ${to.x} ${to.y}`;
  return svg("svg", { class: "thread", "aria-hidden": true }, svg("path", { d }), svg("path", { d, class: "beads" }));
}

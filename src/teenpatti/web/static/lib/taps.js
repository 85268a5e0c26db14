// One tap does one thing, on every page and panel. A control waits, and takes no tap or key:
// - while the work that it started is unanswered, which is when its handler returns a promise;
// - for a moment after it appears, is uncovered, or comes to mean something else;
// - for a moment after a tap on the same spot, if that tap started work or the control has moved there.
// Whatever else is tapped quickly, such as a stepper, acts every time. Keys that send nothing and are
// tapped in a hurry go inside `data-quick`, where only what the browser calls a double tap is dropped.

import { writtenText } from "./translators.js";

const MOMENT_MS = 400;
// A move can't be taken back, so one that a closing panel uncovers also outwaits a slow double tap.
const UNCOVERED_MOVE_MS = 900;
const FINGER_PX = 24;
const SHIFT_PX = 8;
const RECHECK_MS = 30;
const CONTROLS = "button, a[href], summary, .toggle, [data-tap]";

/**
 * The latest tap. It counts for a moment, and again for a moment when its work is answered.
 * @typedef {object} Tap
 * @property {Element} control
 * @property {{x: number, y: number} | null} point null for a key, which lands wherever the focus is
 * @property {Map<Element, DOMRect>} places where the controls were
 * @property {boolean} working whether it started work
 * @property {number} until
 */

/** @type {Tap | null} */
let lastTap = null;
/** The controls within reach, and until when each waits. @type {Map<Element, {meaning: string, until: number}>} */
let controls = new Map();
/** @type {Set<{part: Element}>} */
const unanswered = new Set();
/** The panel on top, or else the page. @type {Element | null} */
let layer = null;
/** When the finger or key went down. @type {{at: number, point: Tap["point"]} | null} */
let press = null;
/** Where a finger last came down, even if that did nothing. @type {Tap["point"]} */
let finger = null;
let layerSince = 0;
let recheck = 0;

/**
 * Make a control, or all those in a part of the page, wait until `work` is answered. Controls inside
 * an element marked `data-together` wait for each other's work.
 * @param {Element} control
 * @param {unknown} work a promise; anything else is already done
 */
export async function waitDuring(control, work) {
  if (!(work instanceof Promise)) return;
  const job = { part: control.closest("[data-together]") ?? control };
  const tap = lastTap?.control === control ? lastTap : null;
  unanswered.add(job);
  if (tap) tap.working = true;
  review();
  try {
    await work;
  } finally {
    unanswered.delete(job);
    if (tap) tap.until = performance.now() + MOMENT_MS;
    review();
  }
}

const isQuick = (/** @type {Element} */ control) => control.closest("[data-quick]") !== null;
const isWorking = (/** @type {Element} */ control) => [...unanswered].some(({ part }) => part.contains(control));

/** Whether a control is waiting, or was when the finger went down. */
function isWaiting(/** @type {Element} */ control) {
  const until = control === layer ? layerSince + MOMENT_MS : (controls.get(control)?.until ?? 0);
  return (press?.at ?? performance.now()) < until || isWorking(control);
}

/** Work out which controls wait. Marking them tells screen readers, and lets taps pass them by. */
function review() {
  const now = performance.now();
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const tap = lastTap && now < lastTap.until ? lastTap : null;
  // Someone who has just opened or closed a panel expects what follows, so only what is under their finger waits.
  const expected = top !== layer && tap !== null;
  const before = controls;
  if (top !== layer) layerSince = now;
  [layer, controls] = [top, new Map()];
  for (const control of top.querySelectorAll(CONTROLS)) {
    const [old, meaning] = [before.get(control), meaningOf(control)];
    const ready = expected && !(finger && isNear(finger, control.getBoundingClientRect()));
    let until = old?.meaning === meaning ? old.until : ready ? 0 : now + MOMENT_MS;
    if (tap && wouldRepeat(tap, control)) {
      const uncovered = expected && control.hasAttribute("data-move") && top === document.body;
      until = Math.max(until, tap.until, uncovered ? now + UNCOVERED_MOVE_MS : 0);
    }
    controls.set(control, { meaning, until });
  }
  for (const control of before.keys()) if (!controls.has(control)) mark(control, false);
  for (const [control, { until }] of controls) mark(control, !isQuick(control) && (now < until || isWorking(control)));
  clearTimeout(recheck);
  // After a tap, a control may slide under the finger. Otherwise nothing changes until a wait is over.
  const waits = [...controls.values()].map(({ until }) => until - now).filter((wait) => wait > 0);
  if (tap || waits.length > 0) recheck = setTimeout(review, tap ? RECHECK_MS : Math.ceil(Math.min(...waits)));
}

/** A price or a countdown may change, and the control still does the same thing. */
function meaningOf(/** @type {Element} */ control) {
  return `${control.getAttribute("data-move")} ${writtenText(control).replace(/[\p{N}\s]/gu, "")}`;
}

/**
 * Whether the second half of a double tap could land on a control that it shouldn't work.
 * @param {Tap} tap
 * @param {Element} control
 */
function wouldRepeat({ control: tapped, point, places, working }, control) {
  if (control === tapped) return working;
  const was = places.get(control);
  if (!point) return control === document.activeElement && (working || !was || tapped.matches(":disabled"));
  const box = control.getBoundingClientRect();
  if (!isNear(point, box)) return false;
  return working || !was || (was.width > 0 && Math.hypot(was.left - box.left, was.top - box.top) > SHIFT_PX);
}

/**
 * @param {{x: number, y: number}} point
 * @param {DOMRect} box
 */
function isNear({ x, y }, { left, right, top, bottom }) {
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom)) <= FINGER_PX;
}

/**
 * @param {Element} control
 * @param {boolean} waiting
 */
function mark(control, waiting) {
  if (waiting === control.hasAttribute("data-waiting")) return;
  if (waiting) control.setAttribute("data-waiting", control.getAttribute("aria-disabled") ?? "");
  const disabled = waiting ? "true" : control.getAttribute("data-waiting");
  if (disabled) control.setAttribute("aria-disabled", disabled);
  else control.removeAttribute("aria-disabled");
  if (!waiting) control.removeAttribute("data-waiting");
}

/** @param {MouseEvent} event */
function onClick(event) {
  const { target } = event;
  // A tap on a panel's backdrop closes it, so the panel counts as a control there.
  const control = target instanceof HTMLDialogElement ? target : target instanceof Element && target.closest(CONTROLS);
  if (control && isWaiting(control) && (event.detail > 1 || !isQuick(control))) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (control) {
    const places = new Map([...controls.keys()].map((each) => [each, each.getBoundingClientRect()]));
    lastTap = { control, point: press?.point ?? null, places, working: false, until: performance.now() + MOMENT_MS };
  }
  press = null;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const pressing = event.key === "Enter" || event.key === " ";
  if (event.repeat && event.key === "Enter") event.preventDefault();
  if (!pressing && !lastTap?.point) lastTap = null;
  finger = null;
  review();
  press = pressing ? { at: event.timeStamp, point: null } : null;
}

/** @param {PointerEvent} event */
function onPointerDown({ timeStamp, clientX, clientY }) {
  review();
  finger = { x: clientX, y: clientY };
  press = { at: timeStamp, point: finger };
}

/** Someone who has typed in a form has seen it, so Enter needn't wait. @param {Event} event */
function onInput({ target }) {
  if (!(target instanceof HTMLInputElement) || target.type !== "text") return;
  for (const [control, waits] of controls) if (target.form?.contains(control)) waits.until = 0;
}

addEventListener("click", onClick, true);
addEventListener("input", onInput, true);
addEventListener("keydown", onKey, true);
addEventListener("pointerdown", onPointerDown, true);
// Redrawing a control takes its marks off, so that is watched too.
new MutationObserver(review).observe(document.body, {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ["open", "data-move", "data-waiting"],
});

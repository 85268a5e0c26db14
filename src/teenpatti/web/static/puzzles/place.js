// Where the reader is. The address says which puzzle, and its entry in the history holds their answer,
// so a reload and Back both find it as it was, and a link that is sent on gives nothing away.

import { h } from "../lib/dom.js";

/** @import {Child, Props} from "../lib/dom.js" */
/** @typedef {Partial<Record<"puzzle" | "day" | "drill" | "deal" | "a23", string>>} Place */

/** @type {() => Promise<void>} */
let show = async () => {};

/** A chat app may take the stop after a link for part of it. @returns {Place} */
export const here = () => Object.fromEntries(new URLSearchParams(location.search.replace(/[.,;:!?)\]]+$/, "")));

/** @param {Place} place */
export function addressOf(place) {
  const query = new URLSearchParams(Object.entries(place).filter(([, value]) => value));
  return `${query}` ? `/puzzles?${query}` : "/puzzles";
}

/** @param {() => Promise<void>} showHere called now, and after each move to another place */
export function follow(showHere) {
  show = showHere;
  addEventListener("popstate", show);
  show();
}

/** @param {Place} place */
export function go(place) {
  history.pushState(null, "", addressOf(place));
  return show();
}

/**
 * @param {Place} place
 * @param {Props} props
 * @param {Child[]} children
 */
export function linkToPlace(place, props, ...children) {
  const onclick = (/** @type {MouseEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return undefined;
    event.preventDefault();
    return go(place);
  };
  return h("a", { href: addressOf(place), onclick, ...props }, children);
}

/** What has been tapped here so far. @returns {string[]} */
export const answers = () => history.state?.answers ?? [];

export const addAnswer = (/** @type {string} */ answer) =>
  history.replaceState({ answers: [...answers(), answer] }, "");

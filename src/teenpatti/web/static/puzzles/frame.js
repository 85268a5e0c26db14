// What a puzzle and a drill both have: the bar above the table, and the result beside or below it.

import { button, iconButton } from "../lib/controls.js";
import { find, h, svg } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { t } from "../lib/language.js";
import { openPanel } from "../lib/panels.js";
import { cloth } from "../parts/felt/art.js";
import { linkToShare } from "../parts/inviting/link.js";
import { linkTo } from "../parts/inviting/reach.js";
import { addressOf, go, here, linkToPlace } from "./place.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Place} from "./place.js" */

/**
 * @param {Child} title
 * @param {Child} onTheTable
 * @param {Child} beside
 */
export function frame(title, onTheTable, beside) {
  const share = () => void openPanel(t("Share"), () => linkToShare(linkTo(addressOf(here())), null));
  return h(
    "div",
    // A new key for each puzzle, so that its cards turn over and nothing stays open from the last.
    { class: "solving", key: location.search },
    h(
      "div",
      { class: "solving-bar" },
      linkToPlace({}, { class: "icon-button", "aria-label": t("All puzzles"), title: t("All puzzles") }, icon("back")),
      h("h1", { tabindex: -1 }, title),
      iconButton("share", t("Share"), share),
    ),
    h("section", { class: "felt scene", "aria-label": t("The table") }, cloth(), onTheTable),
    h("div", { class: "beside" }, beside),
  );
}

/** A tick or a cross, so that colour isn't the only sign. */
export const tickOrCross = (/** @type {boolean} */ right) =>
  svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: right ? "M6 12.5l4 4 8-9" : "M7.5 7.5l9 9M16.5 7.5l-9 9" }),
  );

export const rightOrNot = (/** @type {boolean} */ right) => (right ? t("That’s right") : t("Not this time"));

/**
 * @param {boolean} right
 * @param {Child} why
 * @param {Place | null} next null after the last
 * @param {Child} [more]
 */
export function outcome(right, why, next, more) {
  return h(
    "section",
    { class: ["outcome", "box", right ? "right" : "wrong"] },
    h("h2", { tabindex: -1, "aria-describedby": "why" }, h("i", {}, tickOrCross(right)), rightOrNot(right)),
    h("div", { class: "why", id: "why" }, why),
    button(next ? [t("Next puzzle"), icon("next")] : t("All puzzles"), () => go(next ?? {}), { look: "primary" }),
    more,
  );
}

/** Bring the result to the eye and to a screen reader, since the button that was pressed has gone. */
export function showOutcome() {
  find(".outcome h2").focus({ preventScroll: true });
  find(".outcome .button").scrollIntoView({ block: "nearest" });
}

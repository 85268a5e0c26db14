// The first screen: today's set, the themes and the drill.

import { cardRow } from "../lib/cards.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { locale, t, translate } from "../lib/language.js";
import { cloth } from "../parts/felt/art.js";
import { newDrill } from "./drill.js";
import { rightOrNot, tickOrCross } from "./frame.js";
import { linkToPlace } from "./place.js";
import { marksOn, nextIn } from "./progress.js";

/** @import {PuzzleIndex, PuzzleTheme} from "../lib/types.js" */

/** @type {Record<string, string>} */
const PICTURES = {
  pack: "Ah Jc 6d",
  raise: "Qs Js Ts",
  show: "8h 8c 3d",
  sideshow: "Kd 9d 4d",
  blind: "?? ?? ??",
  wild: "9c 9h Jo",
};

/** @type {(cards: string) => HTMLElement} */
const picture = (cards) => h("span", { class: "held", "aria-hidden": true }, cardRow(cards.split(" ")));

/**
 * @param {PuzzleIndex} index
 * @param {string} day
 */
export function contents({ daily, themes }, day) {
  const tile = (/** @type {PuzzleTheme} */ theme) =>
    linkToPlace({ puzzle: nextIn(theme) }, { class: "topic" }, picture(PICTURES[theme.key]), translate(theme.title));
  return h(
    "div",
    { class: "contents" },
    h(
      "div",
      { class: "intro" },
      h("h1", { tabindex: -1 }, t("Puzzles")),
      h("p", {}, t("One move is clearly best. Can you find it?")),
    ),
    dailySet(daily, day),
    h(
      "div",
      { class: "topic-tiles" },
      themes.map(tile),
      linkToPlace(newDrill(), { class: "topic wide" }, picture("As 2d 3c"), t("Which hand wins?"), picture("Kh Qs Jd")),
    ),
  );
}

/**
 * @param {string[]} ids
 * @param {string} day
 */
function dailySet(ids, day) {
  const marks = marksOn(day);
  const waiting = ids.find((id) => marks[id] === undefined);
  const step = (/** @type {string} */ puzzle, /** @type {number} */ at) => {
    const right = marks[puzzle];
    const name = t("Puzzle {number} of {last}", { number: at + 1, last: ids.length });
    if (right === undefined) return linkToPlace({ puzzle, day }, { "aria-label": name }, at + 1);
    const props = { class: right ? "right" : "wrong", "aria-label": `${name}: ${rightOrNot(right)}` };
    return linkToPlace({ puzzle, day }, props, tickOrCross(right));
  };
  const label = waiting === ids[0] ? t("Start") : t("Next puzzle");
  return h(
    "section",
    { class: "felt scene daily" },
    cloth(),
    h(
      "div",
      {},
      h("h2", {}, t("Today’s puzzles")),
      h(
        "p",
        {},
        new Date(`${day}T12:00`).toLocaleDateString(locale, { weekday: "long", day: "numeric", month: "long" }),
      ),
    ),
    h("div", { class: "daily-steps" }, ids.map(step)),
    waiting
      ? linkToPlace({ puzzle: waiting, day }, { class: "button primary" }, icon("play"), label)
      : h("p", {}, t("That’s all for today.")),
  );
}

// The ladder: who is next, and a match with any of the eight.

import "./site.js";
import { button } from "../lib/controls.js";
import { find, h, render } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { t, tIn } from "../lib/language.js";
import { openPanel, toast } from "../lib/panels.js";
import { beatenRivals, myName } from "../profile/profile.js";
import { CAST, nameOf } from "../rivals/cast.js";
import { botsFor, nextRival, tableWith } from "../rivals/ladder.js";
import { introduction } from "../rivals/portrait.js";
import { MATCH_POINTS, MATCH_ROUNDS } from "../rivals/terms.js";
import { goTo, soloPace, startTable } from "./start.js";

/** @import {Panel} from "../lib/panels.js" */
/** @import {Rival} from "../rivals/cast.js" */

/** @type {Panel | undefined} */
let opened;

/**
 * Always by the usual rules, for which the ladder is measured. Seeing the cards afterwards is how a habit is learnt.
 * @param {Rival} rival
 */
function startMatch(rival) {
  const settings = { rounds: MATCH_ROUNDS, starting_points: MATCH_POINTS, ...soloPace() };
  return startTable({ name: myName(), bots: botsFor(rival), deal: true, settings }).catch(toast);
}

const placeOf = (/** @type {Rival} */ rival) =>
  t("Rival {number} of {count}", { number: CAST.indexOf(rival) + 1, count: CAST.length });

/** @param {Rival} rival */
function challenge(rival) {
  const left = tableWith(rival);
  const start = () => startMatch(rival);
  return [
    h("div", { class: "rival large" }, introduction(rival)),
    h("p", {}, t("Be ahead of {name} after {rounds} rounds.", { name: nameOf(rival), rounds: MATCH_ROUNDS })),
    h("details", { key: rival.id }, h("summary", {}, t("How to win")), h("p", {}, rival.tip)),
    left
      ? button([icon("play"), t("Continue the match")], () => goTo(`/t/${left}`), { look: "primary" })
      : button([icon("play"), t("Start the match")], start, { look: "primary" }),
    left && button(t("Start again"), start, { look: "quiet" }),
  ];
}

/** @param {Rival} rival */
function rung(rival) {
  const next = rival === nextRival();
  const mark = beatenRivals().includes(rival.id)
    ? h("i", { class: "beaten" }, tIn("you have won against this rival", "Beaten"))
    : tableWith(rival) && h("i", {}, t("Unfinished"));
  const onclick = () => {
    opened = openPanel(placeOf(rival), () => h("div", { class: "challenge" }, challenge(rival)));
  };
  const props = { type: "button", class: "rival", "aria-current": next ? "step" : null, onclick };
  return h("li", { key: rival.id }, h("button", props, introduction(rival, mark), icon("next")));
}

function draw() {
  const next = nextRival();
  render(
    find("#ladder"),
    h(
      "section",
      { class: "box challenge" },
      h("h2", {}, next ? placeOf(next) : t("You have beaten them all!")),
      challenge(next ?? CAST[CAST.length - 1]),
    ),
    h("ol", { class: "rivals" }, CAST.map(rung)),
  );
}

draw();
addEventListener("storage", draw);
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) opened?.close();
  draw();
});

// The next game, for everyone: its rule, an example hand, and the boot if it was raised.

import { iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t, translate } from "../lib/language.js";
import { exampleHand } from "../parts/calling/example.js";
import { rememberDealt } from "../parts/calling/games.js";
import { sameJson } from "../parts/rulebook.js";
import { bootTimes } from "./panels/call.js";
import { redraw } from "./state.js";

/** @import {TableView, VariationView} from "../lib/types.js" */

/** A quick dealer mustn't leave the others no time to read. */
const READING_MS = 6000;
/** A drawn game comes with the last result, whose cards it mustn't cover at once. */
const RESULT_MS = 4000;

/** With more seats than this, a small phone has no room for it under the table. */
const ROOMY_SEATS = 3;

let [coverFrom, readUntil] = [0, 0];
let closed = false;

/** The next game, if it is news: someone called it, or it isn't the one just played. */
export function announced(/** @type {TableView} */ view) {
  const next = view.end ? null : view.next_variation;
  const usual = view.result ? view.variation.id : "standard";
  return next && (view.called_by || !sameJson(next.id, usual)) ? next : null;
}

/**
 * @param {TableView | null} before
 * @param {TableView} view
 */
export function followCalls(before, view) {
  if (view.phase === "playing" && before?.phase !== "playing") rememberDealt(view.variation.id);
  if (view.phase === "playing" || !before) return;
  const next = announced(view);
  if (!next) readUntil = 0;
  else if (!sameJson([next.id, view.boot], [announced(before)?.id, before.boot])) {
    const wait = before.phase === "playing" ? RESULT_MS : 0;
    coverFrom = performance.now() + wait;
    [readUntil, closed] = [coverFrom + READING_MS, false];
    for (const ms of [wait, wait + READING_MS]) setTimeout(redraw, ms + 50);
  }
}

/** @param {TableView} view */
export function announcement(view) {
  const lingers = view.phase === "playing" && performance.now() < readUntil;
  const game = lingers ? view.variation : announced(view);
  if (!game) return null;
  const crowded = view.phase !== "lobby" && (view.seats.length > ROOMY_SEATS || view.cards === "real");
  const close = () => {
    closed = true;
    redraw();
  };
  const marks = [crowded && "crowded", (closed || (!lingers && performance.now() < coverFrom)) && "closed"];
  return h(
    "section",
    { class: ["notice announcement", ...marks], key: "announcement", "aria-label": translate(game.title), tabindex: 0 },
    h("div", {}, ruleLine(view, game), exampleHand("table", game.id, view.settings.rules.a23)),
    iconButton("close", t("Put the rule away"), close),
  );
}

/**
 * @param {TableView} view
 * @param {VariationView} game
 */
function ruleLine(view, game) {
  const boot = bootTimes(view) > 1 && h("b", {}, " ", t("The boot is {boot} this round.", { boot: view.boot ?? "" }));
  return h("p", { role: "status" }, h("b", {}, translate(game.title)), " · ", translate(game.rule), boot);
}

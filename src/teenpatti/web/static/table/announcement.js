// The next game, for everyone: its rule, an example hand, and the boot if it was raised.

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

let readUntil = 0;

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
    readUntil = performance.now() + READING_MS;
    setTimeout(redraw, READING_MS + 50);
  }
}

/** @param {TableView} view */
export function announcement(view) {
  const lingers = view.phase === "playing" && performance.now() < readUntil;
  const game = lingers ? view.variation : announced(view);
  return (
    game &&
    h(
      "section",
      { class: "notice announcement", key: "announcement", "aria-label": translate(game.title), tabindex: 0 },
      h("div", {}, ruleLine(view, game), exampleHand("table", game.id, view.settings.rules.a23)),
    )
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

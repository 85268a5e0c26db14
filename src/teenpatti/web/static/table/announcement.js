// The next game, for everyone: its rule, an example hand, and the boot if it was raised.

import { iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t, translate } from "../lib/language.js";
import { exampleHand } from "../parts/calling/example.js";
import { rememberDealt } from "../parts/calling/games.js";
import { sameJson } from "../parts/rulebook.js";
import { isStaging } from "./felt/showdown.js";
import { bootTimes } from "./panels/call.js";
import { redraw } from "./state.js";

/** @import {TableView, VariationView} from "../lib/types.js" */

/** A quick dealer mustn't leave the others no time to read. */
const READING_MS = 6000;

/** With more seats than this, a small phone has no room for it under the table. */
const ROOMY_SEATS = 3;

/** Whether there is news that hasn't been drawn yet. Its reading time starts when it is. */
let unread = false;
let readUntil = 0;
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
  if (view.phase === "playing") return;
  const next = announced(view);
  if (!next) [unread, readUntil] = [false, 0];
  else if (!before) unread = waitsForResult(view);
  else if (!sameJson([next.id, view.boot], [announced(before)?.id, before.boot])) [unread, closed] = [true, false];
}

/** A result has the table to itself until a person calls a game, and always while its hands are turning. */
const waitsForResult = (/** @type {TableView} */ view) => !!view.result && (!view.called_by || isStaging());

/** @param {TableView} view */
function gameToShow(view) {
  if (view.phase === "playing") return unread || performance.now() < readUntil ? view.variation : null;
  return waitsForResult(view) ? null : announced(view);
}

/** @param {TableView} view */
export function announcement(view) {
  const game = gameToShow(view);
  if (!game) return null;
  if (unread) {
    [unread, readUntil] = [false, performance.now() + READING_MS];
    setTimeout(redraw, READING_MS + 50);
  }
  const crowded = view.phase !== "lobby" && (view.seats.length > ROOMY_SEATS || view.cards === "real");
  const close = () => {
    closed = true;
    redraw();
  };
  const marks = [crowded && "crowded", closed && "closed"];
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

// The dock at the bottom of the screen: whose turn it is, and the buttons.

import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t, translate } from "../../lib/language.js";
import { hasPanel } from "../../lib/panels.js";
import { hintButton } from "../felt/hint.js";
import { isAway, secondsLeft, statusText, wasDealt } from "../felt/seat.js";
import { takeOverButton } from "../hosting.js";
import { placeInQueue } from "../joining/asking.js";
import { act, app, isHost, isLive, isMyTurn, isSeated, mySeat, page, redraw } from "../state.js";
import { betweenButtons, finalScoresButton, nextRoundLine, quickScoreButton, variationButton } from "./between.js";
import { whoLookedButton } from "./looks.js";
import { dockButton, moveButtons, playsForOthers } from "./moves.js";
import { questionButtons, questionText } from "./question.js";
import { queueRow } from "./queue.js";
import { isCrowded, undoButtons } from "./undo.js";

/** @import {TableView} from "../../lib/types.js" */

/** @param {TableView} view */
export function dock(view) {
  const mine = isMyTurn(view) && isLive();
  const keeper = playsForOthers(view) && isSeated(view);
  return h(
    "section",
    { class: ["dock", mine && "my-turn"], "aria-label": t("Your moves"), "data-together": true },
    h(
      "div",
      { class: "prompt" },
      view.phase === "playing" ? turnLine(view) : nextRoundLine(view),
      hintButton(view),
      absentPlayerButtons(view),
      variationButton(view),
      keeper && [whoLookedButton(view), isCrowded(view) && undoButtons(view)],
    ),
    keeper &&
      !isCrowded(view) &&
      h("div", { class: "undo-row", key: "undo" }, undoButtons(view), quickScoreButton(view)),
    buttons(view),
  );
}

/** @param {TableView} view */
function buttons(view) {
  // Once the evening is over, its scores matter more than a way back in.
  const row = (/** @type {HTMLElement} */ only) =>
    h("div", { class: "dock-row" }, only, view.end && finalScoresButton());
  const primary = view.end ? {} : { look: "primary", key: "main" };
  if (!page.token && placeInQueue(view)) return queueRow(placeInQueue(view));
  if (!page.token) return row(dockButton(t("Take a seat"), askForSeat, primary));
  const seat = mySeat(view);
  const inRound = view.phase === "playing" && seat && (wasDealt(seat) || playsForOthers(view));
  const back = dockButton(t("Deal me in again"), () => act("sit_in"), primary);
  if (!isSeated(view)) return row(back);
  if (view.paused && isHost(view)) return row(dockButton(t("Resume"), () => act("resume"), primary));
  if (seat?.absent === "sitting_out" && !isHost(view) && (!inRound || seat.status === "packed")) return row(back);
  if (view.phase !== "playing") return betweenButtons(view);
  if (seat && !inRound && !seat.absent && !view.last_round)
    return row(h("p", { class: "awaited" }, h("span", {}, t("You’re in from the next round."))));
  return view.question ? questionButtons(view, view.question) : moveButtons(view);
}

function askForSeat() {
  page.watching = false;
  redraw();
}

/** What the round is waiting for, in a few words. */
export function turnText(/** @type {TableView} */ view) {
  if (!isLive()) return t("Waiting for the server…");
  if (view.paused) return t("Paused");
  if (view.question) return questionText(view, view.question);
  if (view.to_act === null) return "";
  const { name, status } = view.seats[view.to_act];
  const asker = view.asker === null ? null : view.seats[view.asker].name;
  if (isMyTurn(view) && !playsForOthers(view))
    return asker ? t("{name} asks you for a sideshow", { name: asker }) : t("Your turn");
  if (view.cards === "dealt" && asker && view.asker === view.you) return t("Waiting for {name}…", { name });
  if (asker) return t("{name}: accept the sideshow?", { name });
  return view.cards === "real"
    ? t("{name}’s turn · {status}", { name, status: statusText(status) })
    : t("{name}’s turn", { name });
}

/** @param {TableView} view */
export function turnLine(view) {
  const seconds = secondsLeft(view);
  const last = page.log.filter((event) => event.kind !== "chat").at(-1);
  const latest = last && translate(last.text);
  const onUndo = playsForOthers(view) && !isCrowded(view) && view.undoes && translate(view.undoes) === latest;
  return h(
    "p",
    { class: "turn" },
    h(
      "strong",
      {},
      h("span", {}, turnText(view)),
      seconds !== null && h("span", { class: ["clock", seconds <= 5 && "short"] }, t("{seconds} s", { seconds })),
    ),
    h("small", { class: "clipped" }, view.paused ? "" : (showdownReason(view) ?? (!onUndo && latest))),
  );
}

function showdownReason(/** @type {TableView} */ view) {
  const full = view.question?.kind === "showdown" && view.asker === null && view.pot >= (view.pot_limit ?? Infinity);
  return full ? t("The pot reached its limit, so everyone shows.") : null;
}

/** Buttons to carry on when the table is waiting for a player who is away. */
function absentPlayerButtons(/** @type {TableView} */ view) {
  if (!isSeated(view) || !isLive()) return null;
  const waitedFor = view.to_act === null ? undefined : view.seats[view.to_act];
  const stuck = view.cards === "dealt" && waitedFor && (isAway(waitedFor) || waitedFor.unclaimed);
  if (isHost(view))
    return (
      stuck &&
      button(t("Pack for them"), () => act("pack_for", { player: waitedFor.id, turn: view.turn }), { class: "small" })
    );
  const needsHost = stuck || view.paused || view.phase !== "playing" || waitedFor?.unclaimed;
  return takeOverButton(view, !!needsHost);
}

let byKeyboard = false;
for (const type of ["keydown", "pointerdown"])
  addEventListener(type, () => {
    byKeyboard = type === "keydown";
  });

/** A disabled button loses the keyboard focus, so move it to the next useful button. */
export function keepFocus() {
  const focused = document.activeElement;
  const lost = focused === document.body || focused?.matches(".dock :disabled");
  const main = app.querySelector('.dock [data-key="main"]:enabled');
  if (byKeyboard && lost && !hasPanel() && main instanceof HTMLElement) main.focus();
}

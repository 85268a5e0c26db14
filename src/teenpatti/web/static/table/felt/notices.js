// Explanations under the table: how the round ended, your sideshow, and the guide's next tip.

import { cardRow, unbrokenRanks } from "../../lib/cards.js";
import { button, iconButton } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t, translate } from "../../lib/language.js";
import { openPanel } from "../../lib/panels.js";
import { announcement } from "../announcement.js";
import { mySeat, page, redraw } from "../state.js";
import { isStaging } from "./showdown.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {Phrase} from "../../lib/language.js" */
/** @import {SeatView, TableView} from "../../lib/types.js" */

const HANDS_NAMED = 2;

let dismissedSideshow = "";

/** @param {TableView} view */
export function notices(view) {
  const tip = page.guide?.guideTip(view);
  const all = [
    tip && closable("guide", tip, t("End the guide"), () => page.guide?.endGuide()),
    view.result && result(view, view.result),
    announcement(view),
    sideshow(view),
    lastChange(view),
    view.withheld && view.phase === "playing" && h("p", { class: "notice", key: "withheld" }, withheldText(view)),
    waitingTopUp(view),
    firstRoundIsOpen(view) && h("p", { class: "notice", key: "open" }, t("Bots show their cards after the round")),
  ];
  return all.some(Boolean) && h("div", { class: "notices", tabindex: 0 }, all);
}

/** A game from the home page has no wait before its first deal, so it is told until the first bet instead. */
const firstRoundIsOpen = (/** @type {TableView} */ view) =>
  view.bots_show && view.phase === "playing" && view.played === 0 && mySeat(view)?.paid === view.boot;

/** @param {TableView} view */
function withheldText(view) {
  return view.offers.some((offer) => offer.move === "look")
    ? t("You’ve reached the blind limit. Look keeps you in at the seen price, but won’t show your old phone’s cards.")
    : t("These cards were dealt to your old phone, so they stay face down. You’ll see the next round’s.");
}

/** @param {TableView} view */
function waitingTopUp(view) {
  const points = mySeat(view)?.top_up_waiting;
  if (!points) return null;
  return h(
    "p",
    { class: "notice", key: "top-up" },
    t("Your top-up of {points} is waiting for this round to end.", { points }),
  );
}

/**
 * @param {string} kind
 * @param {Child} content
 * @param {string} label
 * @param {() => void} close
 */
function closable(kind, content, label, close) {
  const dismiss = () => {
    close();
    redraw();
  };
  return h("div", { class: ["notice", kind], key: kind }, h("div", {}, content), iconButton("close", label, dismiss));
}

/** Says what an undo or a quick score has just done, which nothing else shows between rounds. */
function lastChange(/** @type {TableView} */ view) {
  const last = page.log.filter((event) => event.kind !== "chat").at(-1);
  const unexplained = last?.kind === "undo" || (view.cards === "real" && view.played > 0 && !view.result);
  return (
    last && unexplained && view.phase !== "playing" && h("p", { class: "notice", key: "last" }, translate(last.text))
  );
}

/** @param {TableView} view */
function sideshow(view) {
  const lines = (view.sideshow ?? []).map(translate);
  const which = JSON.stringify([view.evening, view.played, lines]);
  // Hide it after the next move, because a shared phone is passed to the next player.
  if (view.cards === "real" && page.log.filter((event) => event.kind === "move").at(-1)?.move !== "beaten") return null;
  if (view.phase !== "playing" || lines.length === 0 || which === dismissedSideshow) return null;
  // The reason for the result comes first, since a full screen may have room for little else.
  const content = [
    h("p", { key: "why" }, h("b", {}, sideshowOutcome(view)), " · ", unbrokenRanks(lines.at(-1) ?? "")),
    lines.slice(0, -1).map((line) => h("p", { class: "why" }, unbrokenRanks(line))),
  ];
  return closable("sideshow", content, t("Close"), () => {
    dismissedSideshow = which;
  });
}

/** Whoever loses a sideshow is out of the round, so it was their latest. @param {TableView} view */
function sideshowOutcome(view) {
  if (view.cards === "real") return t("Sideshow");
  const last = page.log.filter(
    ({ kind, player, move }) => kind === "deal" || (move === "beaten" && player === view.your_id),
  );
  return last.at(-1)?.move === "beaten" ? t("You lose the sideshow") : t("You win the sideshow");
}

/**
 * @param {TableView} view
 * @param {NonNullable<TableView["result"]>} result
 */
function result(view, { shown, winners, reasons }) {
  const seats = shown.map((index) => view.seats[index]).filter((seat) => seat.hand);
  const lines = [
    headlines(view, winners).map((line, at) => h("p", { class: at ? "also-won" : "won" }, line)),
    reasons.length > 0 && h("p", { class: "why" }, unbrokenRanks(reasons.map(translate).join(" "))),
  ];
  /** @type {(seat: SeatView, hand?: Phrase) => HTMLElement} */
  const line = ({ name }, hand) =>
    h("p", { class: "named" }, unbrokenRanks(t("{name}: {hand}", { name, hand: hand ?? "" })));
  const named = (/** @type {SeatView} */ seat) => line(seat, seat.hand?.in_full);
  // The cards on the table show what each wild one stands for.
  const inBrief = (/** @type {SeatView} */ seat) =>
    line(seat, view.variation.high_low ? seat.hand?.in_full : seat.hand?.name);
  const mostTelling = view.variation.high_low ? seats.filter((seat) => seat.won) : seats.slice(0, HANDS_NAMED);
  const laidOut = (/** @type {SeatView} */ seat) =>
    h("div", { class: "laid-out" }, cardRow(seat.cards ?? [], seat.hand), named(seat));
  const board = () =>
    view.board.length > 0 && h("div", { class: "laid-out" }, cardRow(view.board), h("p", {}, t("Board")));
  const mine = mySeat(view);
  // Whatever lies face up, which includes a hand that you saw in a sideshow.
  const faceUp = view.seats.filter((seat) => seat.hand && (seat.showing || seat !== mine));
  const all = [...new Set([...seats, ...faceUp])];
  if (all.length > 0 && mine?.hand && !all.includes(mine)) all.push(mine);
  const title = seats.length > 0 ? t("The showdown") : t("All hands");
  const showAll = () => openPanel(title, () => [lines, all.map(laidOut), board()]);
  return h(
    "section",
    { class: ["notice result", hasWon(view) && !isStaging() && "mine"], key: "result", "aria-label": t("Result") },
    !page.tv && all.length > 0 && button(t("All hands"), showAll, { class: "all-hands", key: `all ${isStaging()}` }),
    h("div", {}, lines[0], page.tv ? seats.map(named) : mostTelling.map(inBrief), lines[1]),
    isStaging() && h("p", { class: "suspense" }, h("b", {}, t("The showdown")), !page.tv && t("Tap to skip")),
  );
}

/** With real cards one phone is often shared, so nobody is "you". Points merely taken back aren't a win. */
function hasWon(/** @type {TableView} */ view) {
  const seat = mySeat(view);
  return view.cards === "dealt" && !!seat && (seat.won ?? 0) > (seat.paid ?? 0);
}

/**
 * Who won each pot. A winner reads their own winnings first, and then only what others took or shared.
 * @param {TableView} view
 * @param {Phrase[]} winners a line for each pot
 */
function headlines(view, winners) {
  if (!hasWon(view)) return winners.map(translate);
  const { high_low } = view.variation; // there, a winner needs telling which half was theirs
  const others = winners.filter((_, pot) => high_low || view.pots[pot].winners.some((seat) => seat !== view.you));
  return [t("You win {points}", { points: mySeat(view)?.won ?? 0 }), ...others.map(translate)];
}

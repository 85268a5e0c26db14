// Real cards: saying who won a sideshow or a showdown.

import { button, toggle } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { openPanel } from "../../lib/panels.js";
import { wasDealt } from "../felt/seat.js";
import { act, current, ignoreTapsDuring, isHost, mySeat } from "../state.js";
import { dockButton } from "./moves.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {QuestionView, TableView} from "../../lib/types.js" */

/**
 * @param {TableView} view
 * @param {QuestionView} question
 */
export function questionText(view, { kind, pot, points }) {
  if (kind === "sideshow") return t("Sideshow: whose hand is better?");
  if (pot > 0) return t("Who wins the side pot of {points}?", { points });
  return points < view.pot ? t("Who wins the main pot of {points}?", { points }) : t("Who has the best hand?");
}

/**
 * @param {TableView} view
 * @param {QuestionView} question
 */
export function questionButtons(view, { seats }) {
  const seat = mySeat(view);
  const may = !view.paused && (isHost(view) || (!!seat && wasDealt(seat)));
  const declare = (/** @type {number[]} */ winners) => ignoreTapsDuring(act("declare", { turn: view.turn, winners }));
  const winner = (/** @type {number} */ index) =>
    dockButton(h("bdi", { class: "clipped" }, view.seats[index].name), may && (() => declare([index])), {
      look: "primary",
    });
  return [
    h(
      "div",
      { class: "dock-row minor" },
      dockButton(t("It’s a tie"), may && (() => (seats.length === 2 ? declare(seats) : openTie(view, seats)))),
      dockButton(t("Pick the cards"), may && (() => openPicker(view, seats))),
    ),
    h("div", { class: "dock-row names" }, seats.map(winner)),
  ];
}

/**
 * A panel that answers the question, and goes away if another phone answers first.
 * @param {TableView} view
 * @param {string} title
 * @param {(redraw: () => void) => Child} draw
 * @param {string} label
 * @param {() => Record<string, unknown> | false} answer false while it is incomplete
 */
function openAnswer(view, title, draw, label, answer) {
  openPanel(title, (panel) => {
    if (current().turn !== view.turn) panel.close();
    const send = () => act("declare", { turn: view.turn, ...answer() });
    return [draw(panel.redraw), button(label, send, { look: "primary", class: "pinned", disabled: !answer() })];
  });
}

/**
 * @param {TableView} view
 * @param {number[]} seats
 */
function openTie(view, seats) {
  /** @type {Set<number>} */
  const tied = new Set();
  const draw = (/** @type {() => void} */ redraw) =>
    seats.map((index) =>
      toggle(view.seats[index].name, tied.has(index), (on) => {
        on ? tied.add(index) : tied.delete(index);
        redraw();
      }),
    );
  openAnswer(view, t("Who tied for best?"), draw, t("They tied"), () => tied.size > 1 && { winners: [...tied] });
}

/** Cards picked for a sideshow, kept so that they needn't be picked again for that round's show. */
let pickedEarlier = {
  round: "",
  hands: /** @type {Record<string, string[]>} */ ({}),
  board: /** @type {string[]} */ ([]),
};

/**
 * @param {TableView} view
 * @param {number[]} seats
 */
async function openPicker(view, seats) {
  const round = `${view.evening} ${view.played}`;
  if (pickedEarlier.round !== round) pickedEarlier = { round, hands: {}, board: [] };
  const { handPicker } = await import("../../parts/picker.js");
  /** @type {Record<string, unknown> | false} */
  let answer = false;
  let redrawPanel = () => {};
  const picker = handPicker({
    labels: seats.map((index) => view.seats[index].name),
    cards: view.variation.cards,
    board: view.variation.board,
    start: {
      hands: seats.map((index) => pickedEarlier.hands[index] ?? []),
      board: pickedEarlier.board,
      complete: false,
    },
    onchange: ({ hands, board, complete }) => {
      for (const [at, index] of seats.entries()) pickedEarlier.hands[index] = hands[at];
      pickedEarlier.board = board;
      answer = complete && { hands: Object.fromEntries(seats.map((index, at) => [index, hands[at]])), board };
      redrawPanel();
    },
  });
  const draw = (/** @type {() => void} */ redraw) => {
    redrawPanel = redraw;
    return picker;
  };
  openAnswer(view, t("Pick the cards"), draw, t("Who wins?"), () => answer);
}

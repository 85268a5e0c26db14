// Real cards: saying who won a sideshow or a showdown.

import { api } from "../../lib/api.js";
import { button, toggle } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t, translate } from "../../lib/language.js";
import { latePart } from "../../lib/late-parts.js";
import { openPanel } from "../../lib/panels.js";
import { distinctName } from "../../parts/names.js";
import { wasDealt } from "../felt/seat.js";
import { act, current, isHost, mySeat } from "../state.js";
import { dockButton } from "./moves.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {Phrase} from "../../lib/language.js" */
/** @import {QuestionView, TableView} from "../../lib/types.js" */

/**
 * @param {TableView} view
 * @param {QuestionView} question
 */
export function questionText(view, { kind, pot, points, worst }) {
  if (kind === "sideshow") return t("Sideshow: whose hand is better?");
  if (worst) return pot > 0 ? t("Which of these hands is worst?") : t("Who has the worst hand?");
  if (view.variation.high_low) return pot > 0 ? t("Which of these hands is best?") : t("Who has the best hand?");
  if (pot > 0) return t("Who wins the side pot of {points}?", { points });
  return points < view.pot ? t("Who wins the main pot of {points}?", { points }) : t("Who has the best hand?");
}

/**
 * @param {TableView} view
 * @param {QuestionView} question
 */
export function questionButtons(view, { kind, seats }) {
  const seat = mySeat(view);
  const inRound = !!seat && wasDealt(seat) && !(kind === "sideshow" && seat.status === "packed");
  const may = !view.paused && (isHost(view) || inRound);
  const declare = (/** @type {number[]} */ winners) => act("declare", { turn: view.turn, winners });
  const winner = (/** @type {number} */ index) =>
    dockButton(distinctName(view.seats[index].name, view.seats), may && (() => declare([index])), {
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
  const title = view.question?.worst ? t("Who tied for worst?") : t("Who tied for best?");
  openAnswer(view, title, draw, t("They tied"), () => tied.size > 1 && { winners: [...tied] });
}

/** Cards picked for a sideshow, kept so that they needn't be picked again for that round's showdown. */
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
  const { handPicker } = await latePart(import("../../parts/picker.js"));
  /** @type {Record<string, unknown> | false} */
  let answer = false;
  let redrawPanel = () => {};
  /** @type {Child} */
  let explanation = null;
  // Whoever holds the phone next may open another sideshow's picker, so that one starts empty.
  const secret = view.question?.kind === "sideshow";
  const known = secret ? {} : pickedEarlier.hands;
  const picker = handPicker({
    labels: seats.map((index) => view.seats[index].name),
    cards: view.variation.cards,
    board: view.variation.board,
    jokers: view.variation.jokers,
    start: {
      hands: seats.map((index) => known[index] ?? []),
      board: pickedEarlier.board,
      complete: false,
    },
    onchange: async ({ hands, board, complete }) => {
      for (const [at, index] of seats.entries()) pickedEarlier.hands[index] = hands[at];
      pickedEarlier.board = board;
      answer = complete && { hands: Object.fromEntries(seats.map((index, at) => [index, hands[at]])), board };
      explanation = null;
      redrawPanel();
      const asked = answer;
      const lines = secret && complete && (await explainSideshow(view, seats, hands, board));
      if (!lines || asked !== answer) return;
      explanation = lines;
      redrawPanel();
    },
  });
  const draw = (/** @type {() => void} */ redraw) => {
    redrawPanel = redraw;
    return [picker, h("div", { role: "status", key: "why" }, explanation)];
  };
  openAnswer(view, t("Pick the cards"), draw, t("Who wins?"), () => answer);
}

/**
 * A shared phone is never sent a sideshow's hands, so they are explained while the two still have it.
 * If the request fails there is no explanation, and the table judges all the same.
 * @param {TableView} view
 * @param {number[]} seats
 * @param {string[][]} hands
 * @param {string[]} board
 */
async function explainSideshow(view, seats, hands, board) {
  const body = { rules: view.settings.rules, variation: view.variation.id, hands, board };
  /** @type {{reason: Phrase, hands: Array<{name: Phrase}>} | null} */
  const verdict = await api("/ui/verdict", { body }).catch(() => null);
  if (!verdict) return null;
  const named = (/** @type {number} */ seat, /** @type {number} */ at) =>
    h("p", {}, t("{name}: {hand}", { name: view.seats[seat].name, hand: verdict.hands[at].name }));
  return [
    seats.map(named),
    h("p", {}, h("b", {}, translate(verdict.reason))),
    h("small", {}, t("Only for these two. The cards aren’t shown again.")),
  ];
}

// A puzzle: the table as it stands, the move buttons, and afterwards the coach's reasons.

import { cardRow, unbrokenRanks } from "../lib/cards.js";
import { button } from "../lib/controls.js";
import { h, render } from "../lib/dom.js";
import { BOT_FACES, face } from "../lib/faces.js";
import { signed, t, translate } from "../lib/language.js";
import { chips, chipsFor } from "../parts/felt/art.js";
import { frame, outcome, showOutcome } from "./frame.js";
import { addAnswer, answers } from "./place.js";
import { mark, nextIn, noteAnswered } from "./progress.js";

/** @import {PuzzleChoice, PuzzleIndex, PuzzleMove, PuzzleSeat, PuzzleTheme, PuzzleView} from "../lib/types.js" */

/** Where a table's dock has them. */
const ROWS = [
  ["pack", "look", "sideshow", "show"],
  ["refuse", "raise", "accept", "chaal"],
];

/**
 * @param {HTMLElement} root
 * @param {PuzzleView} view
 * @param {{id: string, day: string | undefined, index: PuzzleIndex}} where
 */
export function drawDecision(root, view, where) {
  const { id, day, index } = where;
  const theme = /** @type {PuzzleTheme} */ (index.themes.find(({ key }) => key === view.theme));
  const number = day ? index.daily.indexOf(id) + 1 : 0;
  const following = number ? index.daily[number] : nextIn(theme, id);
  const next = following ? { puzzle: following, day: number ? day : undefined } : null;
  const title = number ? t("Puzzle {number} of {last}", { number, last: index.daily.length }) : translate(theme.title);
  const chosen = view.choices.find(({ move }) => move.button === answers()[0]);
  const choose = (/** @type {PuzzleChoice} */ { move, best }) => {
    addAnswer(move.button);
    if (day && number) mark(day, id, best);
    else noteAnswered(theme.key, id);
    drawDecision(root, view, where);
    showOutcome();
  };
  const beside = chosen ? outcome(chosen.best, reasons(view, chosen), next, figures(view)) : moveButtons(view, choose);
  render(root, frame(title, table(view), beside));
}

/** @param {PuzzleView} view */
function table(view) {
  const [you, ...rivals] = view.seats;
  // The cards show that you have just looked, and a lone “Look” would pass for a button.
  const earlier = you.moves.at(-1)?.button === "look" ? you.moves.slice(0, -1) : you.moves;
  return [
    h(
      "div",
      { class: "rivals-row", role: "group", "aria-label": t("Players"), dir: "ltr" },
      rivals.map((seat, at) => rival(seat, BOT_FACES[at], seat.name === view.asker)),
    ),
    middle(view),
    h(
      "div",
      { class: "yours", role: "group", "aria-label": t("You"), "data-part": "hand" },
      h("span", { class: "held" }, cardRow(view.cards, view.hand)),
      h(
        "div",
        { class: "about-yours" },
        h("b", { class: "holding" }, view.hand ? unbrokenRanks(translate(view.hand.name)) : t("Blind")),
        movesMade(earlier, t("Your moves")),
      ),
    ),
  ];
}

/**
 * @param {PuzzleSeat} seat
 * @param {string} faceId
 * @param {boolean} asks
 */
function rival({ name, status, moves }, faceId, asks) {
  const backs = [0, 1, 2].map((index) => h("span", { class: "card down", vars: { index } }));
  const words = status === "packed" ? t("Packed") : status === "seen" ? t("Seen") : t("Blind");
  return h(
    "div",
    { class: ["seat", asks && "compared"], "data-status": status, role: "group", "aria-label": translate(name) },
    h(
      "span",
      { class: "sitter", "aria-hidden": true },
      h("span", { class: "held" }, h("span", { class: "cards face-down", vars: { count: 3 } }, backs)),
      h("span", { class: "cameo" }, face(faceId)),
    ),
    h(
      "span",
      { class: "plate" },
      h("span", { class: "name" }, h("span", { class: "clipped", translate: "no" }, name)),
      h("span", { class: "facts" }, h("span", { class: ["tag", "clipped", status] }, words)),
    ),
    status !== "packed" && movesMade(moves),
  );
}

/**
 * Oldest first. A move that is made again and again is counted.
 * @param {PuzzleMove[]} moves
 * @param {string} [label]
 */
function movesMade(moves, label) {
  /** @type {Array<{move: PuzzleMove, times: number}>} */
  const runs = [];
  for (const move of moves) {
    const last = runs.at(-1);
    if (last?.move.button === move.button && last.move.price === move.price) last.times++;
    else runs.push({ move, times: 1 });
  }
  const item = (/** @type {typeof runs[0]} */ { move, times }) =>
    h(
      "li",
      { class: `says-${move.button}` },
      translate(move.label),
      move.price > 0 && ` ${move.price}`,
      times > 1 && [" ", h("bdi", { class: "times", dir: "ltr" }, `×${times}`)],
    );
  return runs.length > 0 && h("ol", { class: "made", "aria-label": label, dir: document.dir }, runs.map(item));
}

/** @param {PuzzleView} view */
function middle({ pot, pot_limit, stake, board, variation }) {
  return h(
    "div",
    { class: "middle" },
    h(
      "div",
      { class: "pot-pile" },
      chips(chipsFor(pot)),
      h(
        "div",
        { class: "pot", vars: { digits: 2 } },
        h("span", {}, t("Pot")),
        h("b", {}, pot),
        pot_limit && h("span", { class: "limit" }, t("limit {limit}", { limit: pot_limit })),
      ),
      h("p", { class: "stake" }, t("Stake {stake}", { stake })),
    ),
    variation.id !== "standard" && gameCard(variation, board),
  );
}

/**
 * The variation's name and rule, beside any cards in the middle.
 * @param {PuzzleView["variation"]} variation
 * @param {string[]} board
 */
export const gameCard = ({ title, rule }, board) =>
  h(
    "div",
    { class: "game-card" },
    board.length > 0 && h("div", { role: "group", "aria-label": t("Board") }, cardRow(board)),
    h("p", {}, h("b", {}, translate(title)), " · ", translate(rule)),
  );

/**
 * No button stands out, as that would look like advice.
 * @param {PuzzleView} view
 * @param {(choice: PuzzleChoice) => void} choose
 */
function moveButtons({ choices, asker }, choose) {
  const moveButton = (/** @type {PuzzleChoice} */ choice) => {
    const { button: move, label, price } = choice.move;
    const words = [h("span", {}, translate(label)), price > 0 && [" ", h("b", { class: "price" }, price)]];
    return button(words, () => choose(choice), { "data-move": move, look: move === "pack" ? "danger" : undefined });
  };
  const rows = ROWS.map((row) => row.flatMap((name) => choices.filter(({ move }) => move.button === name)));
  return h(
    "div",
    { class: "dock" },
    h("h2", {}, asker ? t("{name} asks you for a sideshow", { name: asker }) : t("What is your best move?")),
    (choices.length > 3 ? rows : [rows.flat()]).map((row) => h("div", { class: "dock-row" }, row.map(moveButton))),
  );
}

/**
 * @param {PuzzleView} view
 * @param {PuzzleChoice} chosen
 */
function reasons({ lines, choices }, chosen) {
  const [yours, better] = [chosen, choices.find(({ best }) => best) ?? chosen].map(({ move }) => move.label);
  return [
    !chosen.best && h("p", {}, t("Your choice: {yours}. The expert’s choice: {better}.", { yours, better })),
    h("p", {}, h("b", {}, translate(lines[0]))),
  ];
}

/** @param {PuzzleView} view */
function figures({ lines, choices }) {
  const row = (/** @type {PuzzleChoice} */ { move, gain, best }) =>
    h(
      "div",
      { class: [best && "best"] },
      h("dt", {}, translate(move.label)),
      h("dd", {}, signed(gain, gain.toFixed(gain ? 1 : 0))),
    );
  return [
    h(
      "figure",
      { class: "gains" },
      h("figcaption", {}, h("small", {}, t("Average points from here on, against experts"))),
      h("dl", {}, choices.map(row)),
    ),
    h(
      "details",
      {},
      h("summary", {}, t("The figures")),
      h("p", { class: "soft" }, lines.slice(1).map(translate).join(" ")),
    ),
  ];
}

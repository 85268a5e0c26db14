// The guided first round: the coach's advice, and each word explained when it first matters. It loads late.

import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t, tIn, translate } from "../../lib/language.js";
import { isLive, isMyTurn, mySeat, redraw } from "../state.js";
import { askCoach, positionOf } from "./hint.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {Hint, TableView} from "../../lib/types.js" */
/** @typedef {{position: string, move?: string, lead?: string, lessons?: Child[]}} Advice */

/** In the learning page's words, by each button's `data-move`. @type {Record<string, [string, string] | undefined>} */
const MOVES = {
  chaal: [t("Chaal"), t("Pay to stay in: the stake if you are blind, and twice the stake if you are seen.")],
  raise: [tIn("move", "Raise"), t("Pay more, up to double. The stake goes up for everyone.")],
  pack: [tIn("move", "Pack"), t("Leave the round. What you have paid stays in the pot.")],
  show: [tIn("move", "Show"), t("When only two are left, pay your chaal to turn both hands up. The better one wins.")],
  sideshow: [
    t("Sideshow"),
    t(
      "Pay your chaal and ask the player before you to compare cards in private. You must both be seen. They may refuse; if they accept, the weaker hand packs.",
    ),
  ],
};

/** @type {Advice} */
let advice = { position: "" };
let openingRead = false;
/** @type {Set<string>} */
const taught = new Set();

/** After a guided round, the way to the ladder. It stays when the tips have been closed. @param {TableView} view */
export function guideButton(view) {
  const alone = view.seats.every((seat) => seat.bot || seat.id === view.your_id);
  if (!alone || !view.result) return null;
  return h("a", { class: "button primary", href: "/rivals", key: "main" }, t("Play a rival"));
}

export function endGuide() {
  history.replaceState(null, "", location.pathname);
}

const isGuiding = (/** @type {TableView} */ view) =>
  location.hash === "#guide" && view.played <= (view.phase === "playing" ? 0 : 1);

/** @param {TableView} view @returns {Child} */
export function guideTip(view) {
  const seat = mySeat(view);
  if (!seat || !isGuiding(view)) return null;
  const say = (/** @type {string} */ words) => h("p", {}, words);
  if (view.phase === "lobby") return say(t("Tap Deal. Everyone puts the boot in the pot and gets three cards."));
  if (view.phase !== "playing") return say(t("That’s a whole round! Review it, or play your first rival."));
  if (seat.status === "packed") return say(t("You’re out of this round and pay nothing more. Watch how it ends."));
  if (!openingRead && seat.status === "blind" && seat.paid === view.boot) return opening(view);
  if (!isMyTurn(view)) return say(t("Wait for your turn."));
  const { lead = t("Your turn"), lessons } = adviceFor(view) ?? {};
  return [h("p", { class: "lead" }, lead), lessons];
}

/** It stays until it is put away, or the learner makes a move. @param {TableView} view */
function opening({ boot }) {
  const read = () => {
    openingRead = true;
    redraw();
  };
  return [
    h("p", {}, t("Everyone has paid {boot} into the pot: that is the boot.", { boot: boot ?? 0 })),
    h("p", {}, t("The best hand, or the last player left in, wins the pot.")),
    button(t("Got it"), read, { class: "small" }),
  ];
}

/**
 * The `data-move` of the button to light: "" until the coach has answered, and nothing if no turn is being guided.
 * @param {TableView} view
 */
export function advisedMove(view) {
  const now = isGuiding(view) && isMyTurn(view) ? adviceFor(view) : undefined;
  return now && (now.move ?? "");
}

/** The guide has no advice of its own. @param {TableView} view */
function adviceFor(view) {
  if (!view.coach || !isLive()) return undefined;
  const position = positionOf(view);
  if (advice.position !== position) {
    advice = { position };
    hear(advice, view);
  }
  return advice;
}

/** @param {Advice} asked @param {TableView} view */
async function hear(asked, view) {
  // If it fails the tip does without, and the Hint button says what went wrong.
  const hint = await askCoach().catch(() => null);
  if (!hint || asked !== advice) return;
  const [kind, amount] = hint.move.split(" ");
  const price = view.offers.find(({ move }) => move === "chaal")?.cost ?? 0;
  const move = kind === "chaal" && Number(amount) > price ? "raise" : kind;
  Object.assign(asked, { move, lead: translate(hint.lines[0]), lessons: newLessons(view, hint, move) });
  redraw();
}

/** What this turn needs explained, and no earlier one did. @type {(view: TableView, hint: Hint, move: string) => Child[]} */
function newLessons(view, hint, move) {
  const hand = hint.lines.slice(1).find(({ args }) => args?.hand);
  const explained = (/** @type {string} */ name) => {
    const [label, meaning] = MOVES[name] ?? [];
    return label && [h("b", {}, label), " · ", meaning];
  };
  /** @type {Record<string, Child>} */
  const lessons = {
    blind:
      mySeat(view)?.status === "blind" &&
      t("You are blind until you look at your cards, and seen after that. Playing blind costs half as much."),
    hand: hand && translate(hand),
    // It is the price that the advice for these speaks of.
    chaal: ["pack", "raise", "show", "sideshow"].includes(move) && explained("chaal"),
    [move]: explained(move),
  };
  const fresh = Object.keys(lessons).filter((topic) => lessons[topic] && !taught.has(topic));
  for (const topic of fresh) taught.add(topic);
  return fresh.map((topic) => h("p", { class: "why" }, lessons[topic]));
}

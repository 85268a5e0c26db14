// The move buttons. Each has its own place, and is there even when it can't be used.

import { button, iconButton } from "../../lib/controls.js";
import { find, h } from "../../lib/dom.js";
import { grouped, t, tIn, translate } from "../../lib/language.js";
import { confirmed } from "../../lib/panels.js";
import { waitDuring } from "../../lib/taps.js";
import { act, isHost, isLive, mySeat, page, redraw } from "../state.js";
import { withChoiceAhead } from "./ahead.js";
import { askToSwap } from "./swap.js";

/** @import {Child, Props} from "../../lib/dom.js" */
/** @import {Offer, TableView} from "../../lib/types.js" */

/** Ask before packing a hand that beats at least this share of all hands. */
const STRONG = 0.8;

let raise = { turn: -1, amount: 0 };

/** With real cards, the host's buttons play for whoever is to act. */
export const playsForOthers = (/** @type {TableView} */ view) => view.cards === "real" && isHost(view);

/**
 * A button of the dock, which is disabled while offline.
 * @param {Child} label
 * @param {(() => unknown) | false | undefined} tap
 * @param {Props} [props]
 */
export function dockButton(label, tap, props = {}) {
  return button(label, tap || (() => {}), { disabled: !tap || !isLive(), ...props });
}

/**
 * @param {string} move
 * @param {TableView} view the view that the player was looking at
 */
export function play(move, view) {
  const seat = playsForOthers(view) ? view.to_act : undefined;
  return act("move", { turn: view.turn, move, seat });
}

/** @param {TableView} view */
async function pack(view) {
  const hand = mySeat(view)?.hand;
  if (hand && (hand.standing ?? 0) >= STRONG) {
    const detail = t("You hold {hand}, which is a strong hand.", { hand: translate(hand.name) });
    if (!(await confirmed(t("Pack this hand?"), detail, tIn("move", "Pack")))) return;
  }
  await play("pack", view);
}

/**
 * Play it as a tap on its button would, so the dock waits for the answer and a strong hand asks first.
 * @param {"pack" | "chaal"} move
 * @param {TableView} view
 */
export function playChosenAhead(move, view) {
  const price = view.offers.find((offer) => offer.move === "chaal")?.cost;
  waitDuring(find(".dock"), move === "pack" ? pack(view) : play(`chaal ${price}`, view));
}

/** @param {TableView} view */
export function moveButtons(view) {
  const offers = view.paused ? [] : playsForOthers(view) ? view.offers_to_act : view.offers;
  const offer = (/** @type {string} */ move) => offers.find((each) => each.move === move);
  /** @type {(move: string, label: string, props?: Props) => HTMLElement} */
  const moveButton = (move, label, props) => {
    const found = offer(move);
    const spelled = move === "chaal" ? `chaal ${found?.cost}` : move;
    const tap = found && (move === "pack" ? () => pack(view) : () => play(spelled, view));
    const priced = ["chaal", "show", "sideshow", "all-in"].includes(move);
    return dockButton(withPrice(label, priced ? found?.cost : undefined), tap, moveProps(view, move, props));
  };
  const player = playsForOthers(view) && view.to_act !== null ? view.seats[view.to_act] : mySeat(view);
  const primary = { look: "primary", key: "main" };
  const two = view.seats.filter((seat) => seat.status === "blind" || seat.status === "seen").length === 2;
  const { high_low, looking, swaps } = view.variation;
  const sideshows = !two && view.settings.rules.sideshow !== "off" && !high_low && looking === "at_own";
  return [
    h(
      "div",
      { class: "dock-row thirds" },
      withChoiceAhead("pack", view, moveButton("pack", tIn("move", "Pack"), { look: "danger" })),
      swaps && player?.status === "seen"
        ? swapButton(view, offer("swap"))
        : looking === "at_own" && moveButton("look", tIn("move", "Look")),
      sideshows ? moveButton("sideshow", t("Sideshow")) : moveButton("show", tIn("move", "Show")),
    ),
    h(
      "div",
      { class: "dock-row halves" },
      offer("accept") ? moveButton("refuse", t("Refuse")) : raiseButtons(view, offer("chaal")),
      offer("accept")
        ? moveButton("accept", t("Accept"), primary)
        : offer("all-in")
          ? moveButton("all-in", t("All-in"), primary)
          : withChoiceAhead("chaal", view, moveButton("chaal", t("Chaal"), primary)),
    ),
  ];
}

/** In a guided round, the gold button is the advised one. @type {(view: TableView, move: string, props?: Props) => Props} */
function moveProps(view, move, props = {}) {
  const advised = page.guide?.advisedMove(view);
  const usual = advised !== undefined && props.look === "primary" ? undefined : props.look;
  return { ...props, "data-move": move, look: move === advised ? "primary" : usual };
}

/**
 * It takes Look's place once the player has looked.
 * @param {TableView} view
 * @param {Offer | undefined} swap
 */
function swapButton(view, swap) {
  const tap = swap && (() => askToSwap(view, swap.cost, (move) => play(move, view)));
  return dockButton(withPrice(t("Swap"), swap?.cost), tap, moveProps(view, "swap", { key: "swap" }));
}

/**
 * @param {string} label
 * @param {number | undefined} price
 */
function withPrice(label, price) {
  return [h("span", {}, label), price !== undefined && [" ", h("b", { class: "price" }, groupedByStyle(price))]];
}

/** The style sheet draws the separators, so that a button's text is its move as the protocol spells it. */
function groupedByStyle(/** @type {number} */ price) {
  const pieces = grouped(price).split(/(\D+)/);
  return pieces.map((piece, at) => (at % 2 ? h("span", { "data-separator": piece }) : piece));
}

/**
 * Raise, with a step down and up when the rules allow a range.
 * @param {TableView} view
 * @param {Offer | undefined} chaal
 */
function raiseButtons(view, chaal) {
  const { cost = 0, max = 0, step = 1 } = chaal ?? {};
  const least = cost + step;
  // Counted from the top, so that a look, which doubles the prices, can't leave an odd amount.
  const chosen = raise.turn === view.turn && (max - raise.amount) % step === 0 ? raise.amount : max;
  const amount = Math.max(least, Math.min(max, chosen));
  const open = max > cost;
  const main = dockButton(
    withPrice(tIn("move", "Raise"), open ? amount : undefined),
    open && (() => play(`chaal ${amount}`, view)),
    moveProps(view, "raise"),
  );
  if (view.settings.rules.raises !== "range") return main;
  const change = (/** @type {number} */ by) => () => {
    raise = { turn: view.turn, amount: amount + by };
    redraw();
  };
  return h(
    "div",
    { class: "stepper" },
    max > least && iconButton("minus", t("Raise by less"), change(-step), { disabled: amount <= least }),
    main,
    max > least && iconButton("plus", t("Raise by more"), change(step), { disabled: amount >= max }),
  );
}

// Picking real cards on screen.

import { randomId } from "../lib/api.js";
import { cardName, cardSvg, RANKS, SUIT_SIGNS, SUITS, suitName } from "../lib/cards.js";
import { iconButton } from "../lib/controls.js";
import { h, render } from "../lib/dom.js";
import { t } from "../lib/language.js";

/** @typedef {{hands: string[][], board: string[], complete: boolean}} Picked */
/** @typedef {{row: number, place: number, card: string | null}} Slot */

/**
 * A row of slots for each label and for the board, and a deck to fill them from. It redraws itself.
 * @param {object} options
 * @param {string[]} options.labels
 * @param {number} options.cards slots in each hand
 * @param {number} [options.board] slots on the board
 * @param {number} [options.jokers] printed jokers in the deck
 * @param {(picked: Picked) => unknown} options.onchange
 * @param {Picked} [options.start] cards to begin with; `onchange` is told at once which of them fit
 */
export function handPicker({ labels, cards, board = 0, jokers = 0, onchange, start }) {
  const element = h("div", { class: "pick", key: randomId(4) });
  const names = board ? [...labels, t("Board")] : labels;
  /** @type {Slot[]} */
  const slots = names.flatMap((_, row) => {
    const [length, held] = row < labels.length ? [cards, start?.hands[row]] : [board, start?.board];
    return Array.from({ length }, (_, place) => ({ row, place, card: held?.[place] ?? null }));
  });
  const holders = (/** @type {string} */ card) => slots.filter((slot) => slot.card === card);
  const copies = (/** @type {string} */ card) => (card === "Jo" ? jokers : 1);
  for (const slot of holders("Jo").slice(jokers)) slot.card = null;
  const empty = () => slots.filter((slot) => !slot.card);
  /** @type {Slot | undefined} */
  let active = empty()[0];
  let [suit, fault] = [SUITS[0], ""];

  const report = () => {
    const held = (/** @type {number} */ row) => slots.flatMap((s) => (s.row === row && s.card ? [s.card] : []));
    onchange({ hands: labels.map((_, row) => held(row)), board: held(labels.length), complete: !empty().length });
  };

  /** @param {Slot | undefined} slot */
  const moveTo = (slot, why = "") => {
    const focused = element.contains(document.activeElement);
    [active, fault] = [slot, why];
    draw();
    element.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
    // The deck is removed once every slot is filled, so move the keyboard focus to another button.
    if (focused && !slot) [...element.querySelectorAll("button")].at(-1)?.focus({ preventScroll: true });
  };

  /** @param {string} card */
  const pick = (card) => {
    if (!active) return;
    const holder = holders(card).filter((slot) => slot !== active)[copies(card) - 1];
    if (holder && card === "Jo")
      return moveTo(active, t("Printed jokers in this deck: only {most}.", { most: jokers }));
    if (holder) {
      const why = t("{card} is already picked ({name}). A deck has only one.", {
        card: cardName(card),
        name: names[holder.row],
      });
      return moveTo(active, why);
    }
    active.card = card;
    const at = slots.indexOf(active);
    moveTo(empty().find((slot) => slots.indexOf(slot) > at) ?? empty()[0]);
    report();
  };

  const takeBack = () => {
    const upToActive = slots.slice(0, active ? slots.indexOf(active) + 1 : undefined);
    const slot = upToActive.filter(({ card }) => card).at(-1);
    if (!slot) return;
    slot.card = null;
    moveTo(slot);
    report();
  };

  /** @param {Slot} slot */
  const slotButton = (slot) => {
    const about = { name: names[slot.row], number: slot.place + 1, card: slot.card ? cardName(slot.card) : t("empty") };
    const described = {
      "aria-label": t("{name}, card {number}: {card}", about),
      "aria-current": slot === active || null,
    };
    const onclick = () => moveTo(slot === active && !empty().length ? undefined : slot);
    return h("button", { type: "button", class: "pick-slot", onclick, ...described }, slot.card && cardSvg(slot.card));
  };

  /** @param {string} card */
  const key = (card) => {
    const taken = holders(card).length >= copies(card);
    const classes = ["pick-key", (card[1] === suit || card === "Jo") && "shown"];
    const face = cardSvg(card, { idle: taken });
    return h("button", { type: "button", class: classes, "data-pick": card, onclick: () => pick(card) }, face);
  };

  /** @param {string} one */
  const suitTab = (one) => {
    const onclick = () => {
      suit = one;
      draw();
    };
    const described = { "aria-label": suitName(one), "aria-pressed": one === suit };
    return h("button", { type: "button", class: `pick-${one}`, onclick, ...described }, `${SUIT_SIGNS[one]}\ufe0e`);
  };

  const deck = () =>
    h(
      "div",
      { class: "pick-deck", role: "group", "aria-label": t("The deck"), "data-quick": true },
      h("p", { class: "rule-fault", role: "alert" }, fault),
      h("div", { class: "segments pick-suits" }, SUITS.map(suitTab)),
      h(
        "div",
        { class: "pick-keys" },
        SUITS.map((one) => RANKS.map((rank) => key(rank + one))),
        jokers > 0 && key("Jo"),
        iconButton("undo", t("Take back a card"), takeBack),
      ),
    );

  function draw() {
    const row = (/** @type {string} */ name, /** @type {number} */ index) =>
      h(
        "div",
        { class: "pick-row" },
        h("b", {}, name),
        h("div", {}, slots.filter((slot) => slot.row === index).map(slotButton)),
      );
    render(element, h("div", { class: "pick-rows" }, names.map(row)), active && deck());
  }

  draw();
  if (start) report();
  return element;
}

// Your own place: your cards, large, with your points and what you hold.

import { api } from "../../lib/api.js";
import { unbrokenRanks } from "../../lib/cards.js";
import { iconButton } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t, translate } from "../../lib/language.js";
import { openPanel, toast } from "../../lib/panels.js";
import { dockButton, play } from "../dock/moves.js";
import { act, current, isLive, isMyTurn, isSeated, page } from "../state.js";
import { dealerMark, pointsAndStatus, seatCards, seatProps } from "./seat.js";

/** @import {Phrase} from "../../lib/language.js" */
/** @import {TableView} from "../../lib/types.js" */

/** Whether to draw your own hand. With real cards you get an ordinary seat instead. */
export const holdsHand = (/** @type {TableView} */ view) => view.you !== null && view.cards === "dealt";

/** @param {TableView} view */
export function myHand(view) {
  if (view.you === null || !holdsHand(view) || view.phase === "lobby") return null;
  const seat = view.seats[view.you];
  const canLook = isLive() && view.offers.some((offer) => offer.move === "look");
  const canShow = view.phase !== "playing" && isSeated(view) && seat.hand && !seat.showing;
  return h(
    "div",
    { ...seatProps(view, view.you, "hand"), "data-part": "hand" },
    h(
      "span",
      { class: "held", "data-tap": true, onclick: canLook && (() => play("look", view)) },
      seatCards(view, view.you),
    ),
    h(
      "div",
      { class: "about" },
      h("span", { class: "name" }, dealerMark(view, view.you), h("bdi", { class: "clipped" }, seat.name)),
      pointsAndStatus(view, seat),
      seat.hand && h("span", { class: "holding" }, unbrokenRanks(translate(seat.hand.name))),
    ),
    canShow && dockButton(t("Show my cards"), () => act("show_cards"), { class: "small show-mine" }),
  );
}

/** @param {TableView} view */
export function hintButton(view) {
  return view.coach && isMyTurn(view) && iconButton("bulb", t("Hint"), openHint, { disabled: !isLive() });
}

async function openHint() {
  const { turn } = current();
  try {
    /** @type {{lines: Phrase[]}} */
    const hint = await api(`/api/tables/${page.code}/hint`, { token: page.token });
    openPanel(t("Hint"), (panel) => {
      if (current().turn !== turn) panel.close();
      return hint.lines.map((line) => h("p", {}, translate(line)));
    });
  } catch (refusal) {
    toast(refusal);
  }
}

// Your own place: your cards, large, with your points and what you hold.

import { unbrokenRanks } from "../../lib/cards.js";
import { iconButton } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t, translate } from "../../lib/language.js";
import { isStandIn } from "../../profile/profile.js";
import { dockButton, play } from "../dock/moves.js";
import { openRename } from "../panels/menu.js";
import { act, isLive, isSeated } from "../state.js";
import { liftable } from "./lift.js";
import { plate, portrait, seatCards, seatProps } from "./seat.js";

/** @import {TableView} from "../../lib/types.js" */

/** Whether to draw your own hand. With real cards you get an ordinary seat instead. */
export const holdsHand = (/** @type {TableView} */ view) => view.you !== null && view.cards === "dealt";

const nameButton = () => iconButton("pencil", t("Add your name"), openRename, { class: "add-name" });

/** @param {TableView} view */
export function myHand(view) {
  if (view.you === null || !holdsHand(view) || view.phase === "lobby") return null;
  const seat = view.seats[view.you];
  const canLook = isLive() && view.offers.some((offer) => offer.move === "look");
  const canShow = view.phase !== "playing" && isSeated(view) && seat.hand && !seat.showing && !view.alone;
  const holding = seat.hand && h("span", { class: "holding" }, unbrokenRanks(translate(seat.hand.name)));
  const onForehead = view.variation.looking === "at_others" && seat.status === "blind" && !seat.cards;
  const held = canLook ? liftable(() => play("look", view)) : { class: "held" };
  return h(
    "div",
    { ...seatProps(view, view.you, "hand"), "data-part": "hand" },
    h("div", { class: "me" }, portrait(view, view.you), plate(view, seat), isStandIn(seat.name) && nameButton()),
    // The key keeps a press on one round's cards from lifting the next round's.
    h("span", { ...held, key: `held ${view.played + Number(view.phase === "playing")}` }, seatCards(view, view.you)),
    h(
      "div",
      { class: "about" },
      canShow ? dockButton(t("Show my cards"), () => act("show_cards"), { class: "small show-mine" }) : holding,
      onForehead && h("span", { class: "lift-tip" }, t("Only the others see your cards")),
      canLook && !holding && h("span", { class: "lift-tip", "aria-hidden": true }, t("Tap your cards to look")),
    ),
  );
}

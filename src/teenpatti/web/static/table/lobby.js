// Before the first deal: who is here, and how to get the others in.

import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { t, tCount } from "../lib/language.js";
import { othersCanOpen } from "../parts/inviting/reach.js";
import { invitation, tableCode } from "./panels/invite.js";
import { openRules, openSettings } from "./panels/menu.js";
import { playerList } from "./panels/players.js";
import { isHost } from "./state.js";

/** @import {TableView} from "../lib/types.js" */

/** @param {TableView} view */
export function lobby(view) {
  const real = view.cards === "real";
  const { rules, starting_points, rounds } = view.settings;
  const facts = [
    t("Boot {boot}", { boot: rules.boot }),
    tCount("{count} point each", "{count} points each", starting_points),
    rules.pot_limit ? t("Pot limit {limit}", { limit: rules.pot_limit }) : t("No pot limit"),
    view.choices && t("Dealer’s choice"),
    view.settings.anticlockwise && t("Play anticlockwise"),
    rounds && t("Rounds: {rounds}", { rounds }),
  ];
  const invite = h(
    "section",
    { class: "box stack", key: "invite" },
    h("h2", {}, real ? t("More phones, if you like") : t("Invite your family")),
    othersCanOpen() &&
      h(
        "p",
        { class: "soft" },
        real
          ? t("One phone is enough, but anyone can claim their seat on their own.")
          : t("Scan the code, or send the link. All they need is a name."),
      ),
    invitation(),
    tableCode(),
  );
  const players = h("section", { class: "box stack", key: "players" }, h("h2", {}, t("Players")), playerList(view));
  const settings = h(
    "section",
    { class: "box stack", key: "settings" },
    h("h2", {}, t("House rules")),
    h(
      "ul",
      { class: "chips" },
      facts.map((fact) => fact && h("li", {}, fact)),
    ),
    isHost(view)
      ? button([icon("sliders"), t("Change the rules")], openSettings)
      : button(t("Read the rules"), openRules),
  );
  return h(
    "div",
    { class: "lobby" },
    isHost(view) && !real && !view.group ? [invite, players, settings] : [players, settings, invite],
  );
}

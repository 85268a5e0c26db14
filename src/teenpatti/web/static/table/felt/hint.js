// The coach's hint, which the Hint button and the guided round both show.

import { api } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t, translate } from "../../lib/language.js";
import { openPanel, toast } from "../../lib/panels.js";
import { dockButton } from "../dock/moves.js";
import { current, isMyTurn, page } from "../state.js";

/** @import {Hint, TableView} from "../../lib/types.js" */

/** What a hint is for. A look or a swap changes the advice, though the turn stays the same. */
export const positionOf = (/** @type {TableView} */ view) =>
  JSON.stringify([view.turn, view.pot, view.seats.map((seat) => seat.status)]);

/** @returns {Promise<Hint>} */
export const askCoach = () => api(`/api/tables/${page.code}/hint`, { token: page.token });

/** @param {TableView} view */
export function hintButton(view) {
  return view.coach && isMyTurn(view) && dockButton([icon("bulb"), t("Hint")], openHint, { class: "small hint" });
}

async function openHint() {
  const position = positionOf(current());
  try {
    const [lead, ...figures] = (await askCoach()).lines;
    openPanel(t("Hint"), (panel) => {
      if (positionOf(current()) !== position) panel.close();
      return [
        h("p", {}, h("b", {}, translate(lead))),
        h(
          "details",
          {},
          h("summary", {}, t("The figures")),
          h("p", { class: "soft" }, figures.map(translate).join(" ")),
        ),
      ];
    });
  } catch (refusal) {
    toast(refusal);
  }
}

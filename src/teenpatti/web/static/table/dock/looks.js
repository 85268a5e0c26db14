// Real cards: the host records that someone looked at their cards before their turn.

import { button } from "../../lib/controls.js";
import { t } from "../../lib/language.js";
import { openPanel } from "../../lib/panels.js";
import { distinctName } from "../../parts/names.js";
import { act, current } from "../state.js";
import { dockButton } from "./moves.js";

/** @import {TableView} from "../../lib/types.js" */

/** The blind seats, while moves can be made. */
function blindSeats(/** @type {TableView} */ view) {
  if (view.to_act === null || view.paused) return [];
  return view.seats.flatMap((seat, index) => (seat.status === "blind" ? [index] : []));
}

/** @param {TableView} view */
export function whoLookedButton(view) {
  const others = blindSeats(view).some((seat) => seat !== view.to_act);
  return others && dockButton(t("Who looked?"), openWhoLooked, { class: "small", key: "looked" });
}

function openWhoLooked() {
  openPanel(t("Who looked at their cards?"), (panel) => {
    const view = current();
    const choice = (/** @type {number} */ seat) => {
      const { id, name } = view.seats[seat];
      const look = async () => (await act("move", { turn: view.turn, move: "look", seat })) && panel.close();
      return button(distinctName(name, view.seats), look, { key: id, "data-move": "look" });
    };
    if (blindSeats(view).length === 0) panel.close();
    return blindSeats(view).map(choice);
  });
}

// The host's list of rivals to seat.

import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { t } from "../lib/language.js";
import { openPanel } from "../lib/panels.js";
import { act, current } from "../table/state.js";
import { CAST } from "./cast.js";
import { introduction } from "./portrait.js";

/** @import {Rival} from "./cast.js" */

export function openRivalList() {
  const isFree = (/** @type {Rival} */ { id }) =>
    !current().seats.some((seat) => seat.rival === id && seat.absent !== "left");
  openPanel(t("Add a bot"), (panel) => {
    const row = (/** @type {Rival} */ rival) => {
      const onclick = async () => (await act("add_bot", { level: rival.id })) && panel.close();
      const props = { type: "button", class: "rival", onclick };
      return h("li", { key: rival.id }, h("button", props, introduction(rival), icon("plus")));
    };
    return h("ol", { class: "rivals" }, CAST.filter(isFree).map(row));
  });
}

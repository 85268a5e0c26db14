// Real cards: someone who tapped another player's name gives the seat back, and chooses again.

import { t } from "../../lib/language.js";
import { forgetTable, remember } from "../../lib/memory.js";
import { confirmed } from "../../lib/panels.js";
import { act, page, redraw } from "../state.js";

/** @param {string} name */
export async function giveBackSeat(name) {
  const detail = t("{name} keeps the seat, the hand and the points.", { name });
  if (!(await confirmed(t("Choose another name?"), detail, t("Choose again")))) return;
  if (!(await act("give_back_seat"))) return;
  forgetTable(page.code);
  remember("name", "");
  Object.assign(page, { token: null, view: null, watching: false, problem: "" });
  page.connection?.connect(null);
  redraw();
}

// Real cards: someone who tapped another player's name gives the seat back, and chooses again.

import { t } from "../../lib/language.js";
import { confirmed } from "../../lib/panels.js";
import { rememberName } from "../../profile/profile.js";
import { act, page, redraw } from "../state.js";

/** @param {string} name */
export async function giveBackSeat(name) {
  const detail = t("{name} keeps the seat, the hand and the points.", { name });
  if (!(await confirmed(t("Choose another name?"), detail, t("Choose again")))) return;
  if (!(await act("give_back_seat"))) return;
  // The token has died, so the page is back at the names, and needs no word about why.
  Object.assign(page, { watching: false, problem: "" });
  rememberName("");
  redraw();
}

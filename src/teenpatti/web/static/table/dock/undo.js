// Real cards: Undo, which says what it will take back, and Redo while there is something to bring back.

import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t, translate } from "../../lib/language.js";
import { act } from "../state.js";
import { dockButton } from "./moves.js";

/** @import {TableView} from "../../lib/types.js" */

/** Many names to choose a winner from leave Undo no room for a row of its own. */
export const isCrowded = (/** @type {TableView} */ view) => (view.question?.seats.length ?? 0) > 4;

/** @param {TableView} view */
export function undoButtons(view) {
  const { can_undo, undoes, redoes, turn } = view;
  const what = undoes && [" ", h("small", { class: [isCrowded(view) && "unseen"] }, translate(undoes))];
  const label = [icon("undo"), h("span", { class: "undone" }, t("Undo"), what)];
  const undo = dockButton(label, can_undo && (() => act("undo", { turn })), { class: "small undo", key: "undo" });
  const named = redoes && t("Redo: {what}", { what: redoes });
  const redo =
    named &&
    dockButton(t("Redo"), () => act("redo", { turn }), {
      class: "small",
      key: "redo",
      "aria-label": named,
      title: named,
    });
  // Redo comes after it, so that a second tap on Undo stays on Undo.
  return [undo, redo];
}

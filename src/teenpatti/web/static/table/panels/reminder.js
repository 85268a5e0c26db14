// A panel covers the dock, so it says when the table has begun to wait for its reader.

import { t } from "../../lib/language.js";
import { callFromBehind } from "../../lib/panels.js";
import { turnText } from "../dock/dock.js";
import { secondsLeft } from "../felt/seat.js";
import { isHost, isLive, isMyTurn, page } from "../state.js";

/** @import {TableView} from "../../lib/types.js" */

/** The table when the latest panel was opened, which its reader had seen. @type {TableView | null} */
let seen = null;
addEventListener("panelopen", () => {
  seen = page.view;
});

/** Call after drawing. */
export function remindInPanels() {
  callFromBehind(page.view && isLive() && news(page.view));
}

/** @param {TableView} view */
function news(view) {
  // Chat has its own reminder, beside the keyboard.
  if (isMyTurn(view) && view.turn !== seen?.turn && !document.querySelector(".chat-panel")) {
    const seconds = secondsLeft(view);
    return seconds === null ? turnText(view) : `${turnText(view)} · ${t("{seconds} s", { seconds })}`;
  }
  const request = isHost(view) && view.requests.find(({ id }) => !seen?.requests.some((old) => old.id === id));
  return request && t("{name} asks to join", { name: request.name });
}

// Calling the next round's game and boot.

import { segments } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { secondsLeft } from "../felt/seat.js";
import { act, current, send } from "../state.js";
import { settingsPart } from "./menu.js";

/** @import {Panel} from "../../lib/panels.js" */
/** @import {TableView, VariationView} from "../../lib/types.js" */

/** How many times the usual boot the round in play, or else the next, has. */
export const bootTimes = (/** @type {TableView} */ view) => (view.boot ? view.boot / view.settings.rules.boot : 1);

export async function openCall() {
  const { choices, settings, turn } = current();
  const choose = (/** @type {VariationView["id"]} */ variation) => {
    const view = current();
    const boot_times = view.boot_choices.includes(bootTimes(view)) ? bootTimes(view) : 1;
    return send("choose_variation", { variation, boot_times, turn: view.turn });
  };
  const heading = (/** @type {Panel} */ panel) => {
    const view = current();
    if (view.turn !== turn) panel.close();
    const seconds = secondsLeft(view);
    return [seconds !== null && h("p", { class: "soft" }, t("Dealing in {seconds} s", { seconds })), boots(view)];
  };
  const madeUp = !choices || settings.made_up_games;
  await (await settingsPart()).openVariationChooser(choose, { choices, madeUp, heading });
}

/** Only the boots that everyone can pay. A tap counts at once, so it works without a new game too. */
function boots(/** @type {TableView} */ view) {
  if (view.boot_choices.length < 2 && bootTimes(view) === 1) return null;
  const choices = view.boot_choices.map((times) => /** @type {[number, string]} */ ([times, `×${times}`]));
  return segments(t("Boot"), choices, bootTimes(view), (boot_times) =>
    act("choose_variation", { variation: view.next_variation?.id, boot_times, turn: view.turn }),
  );
}

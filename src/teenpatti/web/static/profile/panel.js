// Your profile: a name that can be changed in place, and the little that this browser remembers of your play.

import { api } from "../lib/api.js";
import { cardRow, highestFirst } from "../lib/cards.js";
import { button, field } from "../lib/controls.js";
import { h, onSubmit } from "../lib/dom.js";
import { face } from "../lib/faces.js";
import { icon } from "../lib/icons.js";
import { grouped, t } from "../lib/language.js";
import { confirmed, openPanel } from "../lib/panels.js";
import { errorLine } from "../parts/switches.js";
import { CAST } from "../rivals/cast.js";
import { nextRival } from "../rivals/ladder.js";
import { beatenRivals, clearProfile, givenName, keepSpare, myName, myProfile, rememberName } from "./profile.js";

/** @import {Child} from "../lib/dom.js" */

keepSpare();

/** Your name, or an offer to give one. @param {() => void} changed */
export function profileButton(changed) {
  const name = givenName();
  const label = name ? h("bdi", { class: "clipped" }, name) : t("Add your name");
  return button([icon(name ? "face" : "pencil"), label], () => openProfile(changed), {
    look: "quiet",
    class: "profile-button",
    "aria-label": name ? `${t("Your profile")}: ${name}` : null,
  });
}

/** @param {() => void} changed */
function openProfile(changed) {
  let fault = "";
  const save = async (/** @type {Record<string, string>} */ typed) => {
    try {
      rememberName((await api("/ui/profile/name", { body: { name: typed.name } })).name);
      panel.close();
    } catch (refusal) {
      fault = /** @type {Error} */ (refusal).message;
      panel.redraw();
    }
  };
  const clear = async () => {
    const detail = t("This browser forgets your name, evenings, best hands and place on the ladder.");
    if (!(await confirmed(t("Clear your profile?"), detail, t("Forget")))) return;
    await clearProfile();
    panel.close();
  };
  const draw = () => {
    const [value, { evenings, hands }] = [givenName(), myProfile()];
    const played = evenings > 0 || beatenRivals().length > 0;
    const typing = { name: "name", value, placeholder: myName(), autocomplete: "nickname", dir: "auto" };
    return [
      h(
        "form",
        { class: "joining profile-name", onsubmit: onSubmit(save) },
        field(t("Your name"), h("input", { ...typing, autofocus: !value && !played })),
        h("button", { class: "button primary" }, t("Save")),
        errorLine(fault),
      ),
      played &&
        h(
          "dl",
          { class: "profile-facts" },
          fact(t("Evenings"), grouped(evenings)),
          fact(t("Rivals"), ladderPlace()),
          hands.length > 0 && fact(t("Best hands in Standard"), bestHands(hands)),
        ),
      h("small", {}, t("Your profile is kept only in this browser.")),
      (value || played) && button(t("Clear your profile"), clear, { look: "quiet" }),
    ].filter(Boolean);
  };
  const panel = openPanel(t("Your profile"), draw, { onclose: changed });
}

/** @type {(label: string, value: Child) => HTMLElement} */
const fact = (label, value) => h("div", {}, h("dt", {}, label), h("dd", {}, value));

function ladderPlace() {
  const next = nextRival();
  const place = next
    ? t("Rival {number} of {count}", { number: CAST.indexOf(next) + 1, count: CAST.length })
    : t("You have beaten them all!");
  return h("a", { href: "/rivals" }, next && face(next.id), place);
}

const bestHands = (/** @type {string[]} */ hands) =>
  hands.map((hand) => cardRow(hand.split(" ").slice(1).sort(highestFirst))).reverse();

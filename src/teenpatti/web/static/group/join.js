// What a group's link opens on a phone that the group doesn't know: a name, asked once.

import { api } from "../lib/api.js";
import { button, field } from "../lib/controls.js";
import { h, onSubmit } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { recall, remember, rememberGroup } from "../lib/memory.js";
import { languageButtons } from "../lib/preferences.js";
import { fromLink } from "../parts/inviting/keys.js";
import { errorLine } from "../parts/switches.js";
import { group, personWith, present, redraw } from "./state.js";
import { peopleCount, portrait } from "./words.js";

/** @import {GroupView} from "../lib/types.js" */

const FACES_SHOWN = 6;

const pass = fromLink("pass");

export const visitor = {
  /** Why they aren't in. */
  problem: "",
  /** They chose to see the scores without joining. */
  looking: false,
};

/**
 * @param {GroupView} view
 * @param {(token: string) => void} joined
 */
export function joinForm(view, joined) {
  const people = present(view);
  const unclaimed = view.locked && !pass ? [] : people.filter(({ phone }) => !phone);
  const organiser = personWith(view.organiser)?.name ?? "";
  const join = async (/** @type {string} */ name) => {
    try {
      const { token } = await api(`/api/groups/${group.code}/people`, { body: { name, pass } });
      remember("name", name);
      rememberGroup(group.code, { token, title: view.title });
      visitor.problem = "";
      joined(token);
    } catch (error) {
      visitor.problem = /** @type {Error} */ (error).message;
      redraw();
    }
  };
  const look = () => {
    visitor.looking = true;
    redraw();
  };
  const typing = { name: "name", value: recall("name", ""), required: true, autocomplete: "nickname", dir: "auto" };
  return h(
    "div",
    { class: "join stack" },
    h("div", { class: "huddle" }, people.slice(0, FACES_SHOWN).map(portrait)),
    h("h1", {}, view.title),
    h(
      "p",
      { class: "soft" },
      t("{name} invites you to Teen Patti", { name: organiser }),
      " · ",
      peopleCount(people.length),
    ),
    h(
      "form",
      { class: "box stack", onsubmit: onSubmit(({ name }) => join(name)) },
      field(t("Your name"), h("input", { ...typing, autocapitalize: "words" })),
      visitor.problem
        ? errorLine(visitor.problem)
        : view.locked &&
            !pass &&
            h("p", { class: "soft" }, t("This group is locked. Ask the organiser for a one-time link.")),
      h("button", { class: "button primary" }, t("Join the group")),
    ),
    unclaimed.length > 0 &&
      h(
        "div",
        { class: "field", role: "group", "aria-label": t("Is one of these you?") },
        h("span", {}, t("Is one of these you?")),
        h(
          "div",
          { class: "buttons", "data-together": true },
          unclaimed.map(({ id, name }) => button(name, () => join(name), { key: id })),
        ),
      ),
    button(t("Just watch"), look, { look: "quiet" }),
    languageButtons(),
    h("small", {}, t("Played for points, never for money.")),
  );
}

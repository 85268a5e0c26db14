// What a group's link opens on a phone that the group doesn't know: a name, asked once.

import { api } from "../lib/api.js";
import { button, field } from "../lib/controls.js";
import { h, onSubmit } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { recall, remember, rememberGroup } from "../lib/memory.js";
import { languageButtons } from "../lib/preferences.js";
import { fromLink } from "../parts/inviting/keys.js";
import { errorLine } from "../parts/switches.js";
import { givenName, rememberName } from "../profile/profile.js";
import { group, personWith, present, redraw } from "./state.js";
import { peopleCount, portrait } from "./words.js";

/** @import {Refusal} from "../lib/api.js" */
/** @import {GroupView} from "../lib/types.js" */

const FACES_SHOWN = 6;

const pass = fromLink("pass");

export const visitor = {
  /** Why they aren't in. */
  problem: "",
  /** They chose to see the scores without joining. */
  looking: false,
  /** The name under which they were kept out, so that they can ask the organiser. */
  refusedName: "",
};

// A request outlives a reload, or the organiser would let in a phone that no longer has its token.
const askedKey = () => `asked.groups.${group.code}`;
const asked = () => recall(askedKey(), /** @type {{token: string, request: string} | null} */ (null));

/** Once the organiser has answered, the token to try: it either works or it doesn't. @param {GroupView} view */
export function answeredToken(view) {
  const waiting = asked();
  if (!waiting || view.requests.some(({ id }) => id === waiting.request)) return null;
  remember(askedKey(), null);
  return waiting.token;
}

/**
 * @param {GroupView} view
 * @param {(token: string | null) => void} joined with null, they have only asked
 */
export function joinForm(view, joined) {
  const people = present(view);
  const unclaimed = view.locked && !pass ? [] : people.filter(({ phone }) => !phone);
  const organiser = personWith(view.organiser)?.name ?? "";
  const join = async (/** @type {string} */ name, ask = view.locked) => {
    try {
      const { token, request } = await api(`/api/groups/${group.code}/people`, { body: { name, pass, ask } });
      rememberName(name);
      visitor.problem = visitor.refusedName = "";
      if (request) remember(askedKey(), { token, request });
      else rememberGroup(group.code, { token, title: view.title });
      joined(request ? null : token);
    } catch (error) {
      const { message, code, phrase } = /** @type {Refusal} */ (error);
      const mayAsk = code === "removed" || (code === "name_taken" && phrase?.args?.name !== organiser);
      Object.assign(visitor, { problem: message, refusedName: mayAsk ? name : "" });
      redraw();
    }
  };
  const { refusedName } = visitor;
  const ask = t("Ask the organiser to let you in");
  const buttons = [
    refusedName && button(ask, () => join(refusedName, true), { look: "primary", key: "ask" }),
    h("button", { class: ["button", !refusedName && "primary"] }, view.locked && !pass ? ask : t("Join the group")),
  ];
  const look = () => {
    visitor.looking = true;
    redraw();
  };
  const typing = { name: "name", value: givenName(), autocomplete: "nickname", dir: "auto" };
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
      visitor.problem && errorLine(visitor.problem),
      asked() ? h("p", { role: "status" }, t("Waiting for the organiser to let you in…")) : buttons,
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

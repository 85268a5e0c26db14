// The screen that an invite opens, which asks for a name.

import { api } from "../lib/api.js";
import { cardRow } from "../lib/cards.js";
import { button, field } from "../lib/controls.js";
import { h, onSubmit } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { recall, remember, rememberTable } from "../lib/memory.js";
import { page, redraw } from "./state.js";
import { connectionBanner } from "./top-bar.js";

/** @import {TableView} from "../lib/types.js" */

let joining = false;

/** @param {string} name */
async function join(name) {
  if (joining) return;
  joining = true;
  try {
    const { token } = await api(`/api/tables/${page.code}/players`, { body: { name } });
    rememberTable(page.code, { token });
    remember("name", name);
    Object.assign(page, { token, view: null });
    page.connection?.connect(token);
    page.problem = "";
  } catch (refusal) {
    page.problem = /** @type {Error} */ (refusal).message;
  }
  joining = false;
  redraw();
}

function watch() {
  page.watching = true;
  redraw();
}

/** @param {TableView} view */
export function joinScreen(view) {
  const present = view.seats.filter((seat) => seat.absent !== "left");
  const unclaimed = present.filter((seat) => seat.unclaimed);
  const host = view.seats.find((seat) => seat.id === view.host);
  const name = h("input", {
    name: "name",
    value: recall("name", ""),
    required: true,
    autocomplete: "nickname",
    enterkeyhint: "go",
  });
  return h(
    "main",
    { class: "join stack" },
    connectionBanner(),
    h("div", { class: "fan", "aria-hidden": true }, cardRow(["As", "Ah", "Ad"])),
    h("h2", {}, host ? t("{name} invites you to play", { name: host.name }) : t("Come and play")),
    present.length > 1 &&
      h("p", { class: "soft" }, t("At the table: {names}", { names: present.map((seat) => seat.name) })),
    unclaimed.length > 0 &&
      h(
        "section",
        { class: "box stack" },
        h("h3", {}, t("Is one of these you?")),
        h(
          "div",
          { class: "buttons" },
          unclaimed.map((seat) => button(seat.name, () => join(seat.name))),
        ),
      ),
    h(
      "form",
      { class: "box stack", key: "form", onsubmit: onSubmit((fields) => join(fields.name)) },
      field(t("Your name"), name),
      page.problem && h("p", { class: "loss", role: "alert" }, page.problem),
      h("button", { class: "button primary" }, t("Join the table")),
    ),
    button(t("Just watch"), watch, { look: "quiet" }),
    h("small", {}, t("Played for points, never for money.")),
  );
}

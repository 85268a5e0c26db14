// The screen that an invite opens, which asks for a name.

import { cardRow } from "../lib/cards.js";
import { button, field } from "../lib/controls.js";
import { h, onSubmit } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { languageButtons } from "../lib/preferences.js";
import { givenName } from "../profile/profile.js";
import { asking, join, MOST_SEATS, pass } from "./joining/asking.js";
import { page, redraw } from "./state.js";
import { connectionBanner } from "./top-bar.js";

/** @import {TableView} from "../lib/types.js" */

function watch() {
  page.watching = true;
  redraw();
}

/** @param {TableView} view */
export function joinScreen(view) {
  const { refusedName, isReturning, waiting } = asking;
  const present = view.seats.filter((seat) => seat.absent !== "left");
  const unclaimed = present.filter((seat) => seat.unclaimed);
  const host = view.seats.find((seat) => seat.id === view.host);
  const full = present.length >= MOST_SEATS || view.queue.length > 0;
  const name = h("input", {
    name: "name",
    value: givenName(),
    autocomplete: "nickname",
    enterkeyhint: "go",
  });
  return h(
    "main",
    { class: "join stack", "data-together": true },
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
      view.locked &&
        !pass &&
        !page.problem &&
        !waiting &&
        h("p", { class: "soft" }, t("The table is locked, so the host will have to let you in.")),
      full &&
        !page.problem &&
        h("p", { class: "soft" }, t("Every seat is taken. You can watch while you wait for the next one.")),
      waiting && h("p", { role: "status" }, t("Waiting for the host to let you in…")),
      refusedName &&
        button(
          isReturning ? t("That’s me: ask for my seat") : t("Ask the host to let you in"),
          () => join(refusedName, true),
          { look: "primary" },
        ),
      !waiting &&
        h(
          "button",
          { class: ["button", !refusedName && "primary"], key: "join" },
          full ? t("Queue for a seat") : t("Join the table"),
        ),
    ),
    button(t("Just watch"), watch, { look: "quiet" }),
    languageButtons(),
    h("small", {}, t("Played for points, never for money.")),
  );
}

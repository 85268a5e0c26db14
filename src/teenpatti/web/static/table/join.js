// The screen that an invite opens, which asks for a name.

import { api } from "../lib/api.js";
import { cardRow } from "../lib/cards.js";
import { button, field } from "../lib/controls.js";
import { h, onSubmit } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { recall, remember, rememberTable } from "../lib/memory.js";
import { fromLink } from "./seat-token.js";
import { page, redraw } from "./state.js";
import { connectionBanner } from "./top-bar.js";

/** @import {Refusal} from "../lib/api.js" */
/** @import {TableEvent, TableView} from "../lib/types.js" */

const pass = fromLink("pass");
/** The name under which they were kept out, so that they can ask the host. */
let refusedName = "";
// The request outlives a reload, or the host would let in a phone that no longer has its token.
const ASKED = `asked.${page.code}`;
let waiting = recall(ASKED, /** @type {{token: string, request: string} | null} */ (null));

/** @param {string} name @param {boolean} [ask] wait for the host if need be */
async function join(name, ask) {
  try {
    const { token, request } = await api(`/api/tables/${page.code}/players`, { body: { name, pass, ask } });
    remember("name", name);
    page.problem = refusedName = "";
    if (request) {
      waiting = { token, request };
      remember(ASKED, waiting);
      // The view that lists the request may have come before this answer, so get a fresh one.
      page.connection?.connect(null);
    } else sitDown(token);
  } catch (error) {
    const refusal = /** @type {Refusal} */ (error);
    page.problem = refusal.message;
    refusedName = ["table_locked", "removed"].includes(refusal.code) ? name : "";
  }
  redraw();
}

/** @param {string} token */
function sitDown(token) {
  rememberTable(page.code, { token });
  Object.assign(page, { token, view: null });
  page.connection?.connect(token);
}

/** Once the host has answered, the token either works or it doesn't. @param {TableView} view */
export function followRequest(view) {
  if (!waiting || view.requests.some(({ id }) => id === waiting?.request)) return;
  const { token } = waiting;
  waiting = null;
  remember(ASKED, null);
  if (page.token) return; // they got in another way
  page.asked = true;
  sitDown(token);
}

/** @type {{id: string, token: string} | null} */
let lostSeat = null;

/** Keep the seat whose token has just died, since undoing a Remove brings it back to life. */
export function noteLostSeat() {
  if (page.token && page.view?.your_id) lostSeat = { id: page.view.your_id, token: page.token };
}

/**
 * @param {TableView} view
 * @param {TableEvent[]} events
 */
export function followUndo(view, events) {
  const seat = view.seats.find(({ id }) => id === lostSeat?.id);
  const isBack = seat && seat.absent !== "left" && !seat.unclaimed && events.some(({ kind }) => kind === "undo");
  if (!lostSeat || page.token || !isBack) return;
  const { token } = lostSeat;
  lostSeat = null;
  page.problem = "";
  sitDown(token);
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
      waiting && h("p", { role: "status" }, t("Waiting for the host to let you in…")),
      refusedName && button(t("Ask the host to let you in"), () => join(refusedName, true), { look: "primary" }),
      !waiting && h("button", { class: ["button", !refusedName && "primary"], key: "join" }, t("Join the table")),
    ),
    button(t("Just watch"), watch, { look: "quiet" }),
    h("small", {}, t("Played for points, never for money.")),
  );
}

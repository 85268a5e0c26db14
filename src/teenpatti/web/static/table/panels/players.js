// Who is at the table, and what the host can do about it.

import { button, field, iconButton } from "../../lib/controls.js";
import { h, onSend, onSubmit } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { plainDigits, t, tCount, tIn } from "../../lib/language.js";
import { latePart } from "../../lib/late-parts.js";
import { confirmed, openPanel } from "../../lib/panels.js";
import { isAway, statusText } from "../felt/seat.js";
import { isOwner } from "../hosting.js";
import { MOST_SEATS } from "../joining/asking.js";
import { groupPart } from "../joining/group.js";
import { act, current, isHost, isLive } from "../state.js";
import { openFaces, portrait } from "./faces.js";

/** @import {Panel} from "../../lib/panels.js" */
/** @import {RequestView, SeatView, TableView} from "../../lib/types.js" */

/** @returns {Record<string, string>} */
const levels = () => ({ easy: t("Easy"), medium: t("Medium"), expert: t("Expert") });
const present = (/** @type {TableView} */ view) => view.seats.filter((seat) => seat.absent !== "left");

export function openPlayers() {
  openPanel(t("Players"), () => playerList(current()));
}

/** @param {TableView} view */
export function playerList(view) {
  const seats = present(view);
  const adding = isHost(view) && seats.length < MOST_SEATS;
  return [
    h(
      "ol",
      { class: "players" },
      seats.map((seat) => playerRow(view, seat)),
    ),
    adding && (view.cards === "real" ? addName() : addBot()),
    view.queue.length > 0 && queueList(view),
  ];
}

/** @param {TableView} view */
function queueList(view) {
  const row = (/** @type {RequestView} */ { id, name }) =>
    h(
      "li",
      { key: id },
      h("span", { class: "who" }, h("bdi", { class: "clipped" }, name)),
      isHost(view) && iconButton("close", t("Remove {name}", { name }), () => act("turn_away", { request: id })),
    );
  return [h("h3", {}, t("Waiting for a seat")), h("ol", { class: "players", key: "queue" }, view.queue.map(row))];
}

/**
 * @param {TableView} view
 * @param {SeatView} seat
 */
function playerRow(view, seat) {
  const roles = [
    tCount("{count} point", "{count} points", seat.points),
    seat.top_up_waiting && t("top-up of {points} waiting", { points: seat.top_up_waiting }),
    seat.id === view.your_id && t("You"),
    seat.id === view.host && (seat.id === view.owner ? t("Host") : t("Stand-in host")),
    seat.id === view.owner && seat.id !== view.host && t("Owner"),
    seat.bot && t("{level} bot", { level: levels()[seat.bot] ?? seat.bot }),
    seat.program && t("bot"),
    seat.absent && statusText(seat.absent),
    isAway(seat) && t("away"),
    view.cards === "dealt" && seat.unclaimed && t("Seat free to claim"),
  ];
  return h(
    "li",
    { key: seat.id },
    portrait(view, seat),
    h(
      "span",
      { class: "who" },
      h("bdi", { class: "clipped" }, seat.name),
      h("small", {}, roles.filter(Boolean).join(" · ")),
    ),
    isHost(view) && seat.absent === "no_points" && button(t("Top up"), () => openTopUp(seat), { class: "small" }),
    isHost(view) && iconButton("more", t("Manage {name}", { name: seat.name }), () => openPlayer(seat)),
  );
}

const openRivalList = async () => (await latePart(import("../../rivals/seating.js"))).openRivalList();

function addBot() {
  const level = (/** @type {[string, string]} */ [level, label]) =>
    button(label, () => act("add_bot", { level }), { disabled: !isLive() });
  return h(
    "div",
    { class: "field", role: "group", "aria-label": t("Add a bot") },
    h("span", {}, t("Add a bot")),
    h(
      "div",
      { class: "buttons" },
      Object.entries(levels()).map(level),
      button(t("Rivals"), openRivalList, { disabled: !isLive() }),
    ),
  );
}

function addName() {
  const add = onSend(async (name) =>
    current().group ? (await groupPart()).addPerson(name) : act("add_player", { name }),
  );
  return h(
    "form",
    { class: "inline-form", onsubmit: add },
    field(t("Add a player"), h("input", { name: "name", autocomplete: "off" })),
    h("button", { class: "button" }, t("Add")),
  );
}

/** @param {SeatView} seat */
function openTopUp({ id, name }) {
  const points = current().settings.starting_points;
  openPanel(t("Top up {name}", { name }), (panel) =>
    h(
      "form",
      {
        class: "stack",
        onsubmit: onSubmit(
          async (typed) => (await act("top_up", { player: id, points: plainDigits(typed.points) })) && panel.close(),
        ),
      },
      field(
        t("Points"),
        h("input", { name: "points", inputmode: "numeric", value: points, required: true }),
        t("A top-up is written on the score sheet, and doesn’t count as winnings."),
      ),
      h("button", { class: "button primary" }, t("Give the top-up")),
    ),
  );
}

/** @param {SeatView} seat */
function openRename({ id, name }) {
  openPanel(t("Rename {name}", { name }), (panel) =>
    h(
      "form",
      {
        class: "inline-form",
        onsubmit: onSubmit(async (typed) => (await act("rename", { player: id, name: typed.name })) && panel.close()),
      },
      field(t("Name"), h("input", { name: "name", value: name, required: true, autocomplete: "off", dir: "auto" })),
      h("button", { class: "button primary" }, t("Save")),
    ),
  );
}

/** @param {SeatView} chosen */
function openPlayer(chosen) {
  openPanel(chosen.name, (panel) => {
    const view = current();
    const seat = present(view).find(({ id }) => id === chosen.id);
    if (seat && isHost(view))
      return h("div", { class: "stack tools" }, seatingTools(view, seat), playerTools(view, seat, panel));
    panel.close();
    return null;
  });
}

/**
 * @param {TableView} view
 * @param {SeatView} seat
 */
function seatingTools(view, seat) {
  const order = present(view).map(({ id }) => id);
  const at = order.indexOf(seat.id);
  const shift = (/** @type {number} */ by) => () => {
    const players = order.filter((id) => id !== seat.id);
    players.splice(at + by, 0, seat.id);
    return act("reorder", { players, turn: view.turn });
  };
  const fixed = view.phase === "playing";
  return [
    h("p", { class: "soft" }, t("Seat {number} of {count}, clockwise", { number: at + 1, count: order.length })),
    h(
      "div",
      { class: "buttons" },
      button([icon("up"), tIn("in the order of seats", "Earlier")], shift(-1), { disabled: fixed || at === 0 }),
      button([icon("down"), tIn("in the order of seats", "Later")], shift(1), {
        disabled: fixed || at === order.length - 1,
      }),
    ),
  ];
}

/**
 * @param {TableView} view
 * @param {SeatView} seat
 * @param {Panel} panel
 */
function playerTools(view, seat, panel) {
  const { name, id: player } = seat;
  /** @type {(label: string, type: string, warning?: string) => HTMLElement} */
  const tool = (label, type, warning) => {
    const use = async () => {
      if (warning && !(await confirmed(label, warning, t("Yes")))) return;
      if (await act(type, { player, turn: type === "pack_for" ? turnToPack(view, seat) : undefined })) panel.close();
    };
    return button(label, use, { key: type, look: type === "remove" ? "danger" : undefined });
  };
  const instead = (/** @type {(seat: SeatView) => void} */ open) => () => {
    panel.close();
    open(seat);
  };
  const other = player !== view.your_id;
  const hasPhone = other && !seat.bot && !seat.unclaimed;
  const betting = view.phase === "playing" && (seat.status === "blind" || seat.status === "seen");
  const owner = player === view.owner;
  const handingOver = isOwner(view)
    ? t("The table becomes {name}’s. They will deal and manage it, and only they can give it back.", { name })
    : t("{name} will deal and manage the table instead of you.", { name });
  const freeing = t(
    "Their old phone stops working, and they join again by name. The new phone won’t see cards already dealt.",
  );
  return [
    button(t("Top up"), instead(openTopUp)),
    other && button(t("Rename"), instead(openRename)),
    other &&
      !seat.bot &&
      button(
        t("Change their face"),
        instead(() => openFaces(player)),
      ),
    view.phase !== "playing" && !seat.absent && tool(t("Deals next"), "choose_dealer"),
    betting &&
      other &&
      tool(t("Pack for them"), "pack_for", t("{name} packs now, and sits out until they are back.", { name })),
    seat.absent === "sitting_out" ? tool(t("Deal them in again"), "sit_in") : tool(t("Sit them out"), "sit_out"),
    hasPhone && tool(t("Make them the host"), "hand_over", handingOver),
    hasPhone && !owner && !view.group && tool(t("Free their seat for a new phone"), "free_seat", freeing),
    other &&
      !owner &&
      tool(t("Remove from the table"), "remove", t("{name} leaves the table but stays on the score sheet.", { name })),
  ];
}

/**
 * Packing for someone is void once they have moved or the round is over, but not because others have moved.
 * @param {TableView} view what the host saw before confirming
 * @param {SeatView} seat
 */
function turnToPack(view, seat) {
  const now = current();
  const wasToAct = view.to_act !== null && view.seats[view.to_act].id === seat.id;
  return wasToAct || now.played !== view.played ? view.turn : now.turn;
}

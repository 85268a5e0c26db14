// Tonight's tables, each a small cloth with its people on it, and those who have no seat.

import { button, iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { brief, signed, t, translate } from "../lib/language.js";
import { confirmed, openPanel } from "../lib/panels.js";
import { distinctName } from "../parts/names.js";
import { move, openPerson } from "./person.js";
import { act, current, me, organises, personWith, present } from "./state.js";
import { portrait, roundCount, tableName } from "./words.js";

/** @import {TableSummary, GroupView} from "../lib/types.js" */
/** @typedef {{id: string, name: string, face?: string | null, in_round?: boolean}} Sitter */

/**
 * @param {GroupView} view
 * @param {Sitter[]} sitters
 * @param {{table?: TableSummary, tv?: boolean}} where
 */
function faces(view, sitters, { table, tv }) {
  const tile = (/** @type {Sitter} */ sitter) => {
    const person = personWith(sitter.id, view);
    const role = person?.moving
      ? t("Moving")
      : person?.phone === false
        ? t("No phone")
        : table?.host === sitter.id && t("Host");
    const classes = [
      "sitter",
      sitter.id === view.you && "own",
      table?.to_act === sitter.id && "acting",
      table?.in_round && !sitter.in_round && "out",
    ];
    const tapped = person && !tv && { type: "button", onclick: () => openPerson(sitter.id) };
    return h(
      "li",
      { key: sitter.id },
      h(
        tapped ? "button" : "div",
        { class: classes, ...tapped },
        portrait(sitter),
        // A name of several words takes a line for each, so that the last one is never lost.
        sitter.name.includes(" ") ? h("bdi", {}, sitter.name) : distinctName(sitter.name, view.people),
        person && person.tonight !== 0 && h("small", { key: "net" }, signed(person.tonight, brief(person.tonight))),
        role && h("small", {}, role),
      ),
    );
  };
  return h("ul", { class: "sitters" }, sitters.map(tile));
}

/** @param {TableSummary} table */
function progress({ in_round, played, pot, variation }) {
  if (!in_round) return played > 0 && roundCount(played);
  return [translate(variation), t("Pot {pot}", { pot })].join(" · ");
}

/**
 * @param {GroupView} view
 * @param {TableSummary} table
 */
export function tableCard(view, table, tv = false) {
  const [name, own] = [tableName(table), me(view)?.table === table.code];
  const phones = table.seats.some(({ id }) => personWith(id, view)?.phone);
  const facts = [
    table.cards === "real" && t("Real cards"),
    phones ? progress(table) : t("Needs someone with a phone"),
  ].filter(Boolean);
  const [label, href] = own ? [t("Play"), `/t/${table.code}`] : [t("Watch"), `/t/${table.code}#watch`];
  return h(
    "section",
    { class: ["small-table", table.cards], key: table.code, "aria-label": name },
    h(
      "div",
      { class: "small-head" },
      h("div", {}, h("h2", {}, name), h("small", {}, facts.join(" · "))),
      !tv && h("a", { class: "button", href, "aria-label": `${label}: ${name}` }, label),
      organises(view) && iconButton("more", t("Manage {name}", { name }), () => openTable(table)),
    ),
    faces(view, table.seats, { table, tv }),
  );
}

/** Those who wait for a seat, and those who aren't playing. @param {GroupView} view */
export function unseated(view, tv = false) {
  const standing = present(view).filter(({ table }) => !table);
  /** @type {(title: string, people: Sitter[]) => HTMLElement | false} */
  const section = (title, people) =>
    people.length > 0 &&
    h("section", { class: "box standing", key: title }, h("h2", {}, title), faces(view, people, { tv }));
  const waiting = standing.filter(({ playing }) => playing);
  const away = standing.filter(({ playing }) => !playing);
  return [
    section(view.tables.length ? t("Waiting for a seat") : t("Playing tonight"), waiting),
    !tv && section(t("Not playing tonight"), away),
  ];
}

/** @param {TableSummary} chosen */
function openTable(chosen) {
  openPanel(tableName(chosen), (panel) => {
    const table = current().tables.find(({ code }) => code === chosen.code);
    if (!table) return void panel.close();
    const people = table.seats.filter(({ bot }) => !bot).map(({ id }) => id);
    const other = table.cards === "real" ? "dealt" : "real";
    const callOff = async () => {
      const detail = t("Nobody wins it, and everyone gets back what they put in.");
      if (await confirmed(t("Call off the round?"), detail, t("Call off the round")))
        (await act("call_off_round", { table: table.code })) && panel.close();
    };
    return [
      h("p", { class: "soft" }, t("To move one person, tap their face.")),
      button(
        [icon("cards"), other === "real" ? t("Change to real cards") : t("Change to dealt cards")],
        async () => (await move(people, { new: other })) && panel.close(),
      ),
      table.in_round && button(t("Call off the round"), callOff, { look: "danger" }),
    ];
  });
}

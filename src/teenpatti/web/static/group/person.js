// One person: their scores and chart, and what they or the organiser can do about them.

import { button, field } from "../lib/controls.js";
import { h, onSend, onSubmit } from "../lib/dom.js";
import { signed, t, tCount } from "../lib/language.js";
import { confirmed, openPanel, toast } from "../lib/panels.js";
import { gainOrLossClass } from "../parts/sheet.js";
import { menu } from "../parts/switches.js";
import { loadedHistory, personChart } from "./history.js";
import { act, current, group, organises, personWith, tableOf } from "./state.js";
import { portrait, tableName } from "./words.js";

/** @import {Panel} from "../lib/panels.js" */
/** @import {GroupView, PersonView} from "../lib/types.js" */

/**
 * Move people to a `table`, to a `new` one, or off their own. Anyone in a round finishes it first.
 * @param {string[]} people
 * @param {{table?: string, new?: string}} where
 */
export async function move(people, where) {
  group.arranging = true;
  const moved = await act("move", { people, ...where, wait: true });
  if (moved && people.some((id) => personWith(id)?.moving)) toast(t("They move when their round is over."));
  return moved;
}

/** @param {string} id */
export function openPerson(id) {
  openPanel(personWith(id)?.name ?? "", (panel) => {
    const [view, person] = [current(), personWith(id)];
    if (!person) return void panel.close();
    return [
      summary(view, person),
      organises(view) && !person.removed && places(view, person, panel),
      personChart(person),
      tools(view, person, panel),
    ];
  });
}

/**
 * @param {GroupView} view
 * @param {PersonView} person
 */
function summary(view, person) {
  const history = loadedHistory();
  const thisYear = history?.this_year.find(({ id }) => id === person.id)?.net ?? 0;
  const table = tableOf(person);
  const roles = [
    person.id === view.organiser && t("Organiser"),
    person.removed ? t("Removed") : !person.phone && t("No phone"),
    table && tableName(table),
    person.points !== null && tCount("{count} point", "{count} points", person.points),
  ].filter(Boolean);
  /** @type {(label: string, net: number | null) => HTMLElement} */
  const figure = (label, net) =>
    h("div", {}, h("dt", {}, label), h("dd", { class: [gainOrLossClass(net ?? 0)] }, net === null ? "…" : signed(net)));
  return [
    h(
      "div",
      { class: "person-figures" },
      portrait(person),
      h(
        "dl",
        {},
        figure(t("Tonight"), person.tonight),
        figure(t("This year"), history && thisYear),
        figure(t("All time"), person.net),
      ),
    ),
    roles.length > 0 && h("p", { class: "soft" }, roles.join(" · ")),
  ];
}

/** @type {(view: GroupView, person: PersonView) => boolean} */
function keepsOnlyPhone(view, person) {
  const others = view.people.filter(({ id, table }) => table && table === person.table && id !== person.id);
  return person.phone && others.length > 0 && !others.some(({ phone }) => phone);
}

/**
 * @param {GroupView} view
 * @param {PersonView} person
 * @param {Panel} panel
 */
function places(view, person, panel) {
  /** @type {(label: string, where: {table?: string, new?: string}) => HTMLElement} */
  const place = (label, where) =>
    button(
      label,
      async () => {
        const detail = t("Nobody else at their table has a phone to keep its score.");
        if (
          keepsOnlyPhone(view, person) &&
          !(await confirmed(t("Move {name}?", { name: person.name }), detail, t("Yes")))
        )
          return;
        panel.close();
        await move([person.id], where);
      },
      { key: label, look: where.table ? undefined : "quiet" },
    );
  const others = view.tables.filter(({ code, cards }) => code !== person.table && (person.phone || cards === "real"));
  const choices = [
    ...others.map((table) => place(tableName(table), { table: table.code })),
    person.phone && place(t("A new table"), { new: "dealt" }),
    person.table && place(t("No table"), {}),
  ].filter(Boolean);
  return (
    choices.length > 0 &&
    h(
      "div",
      { class: "field", role: "group", "aria-label": t("Move to") },
      h("span", {}, t("Move to")),
      h("div", { class: "buttons" }, choices),
      !person.phone && h("small", {}, t("People without a phone sit where the cards are real.")),
    )
  );
}

/**
 * @param {GroupView} view
 * @param {PersonView} person
 * @param {Panel} panel
 */
function tools(view, person, panel) {
  const { id, name, phone, removed, playing } = person;
  const [own, organiser] = [id === view.you, organises(view)];
  if (!own && !organiser) return null;
  /** @type {(label: string, type: string, fields: Record<string, unknown>, warning?: string) => HTMLElement} */
  const tool = (label, type, fields, warning) => {
    const use = async () => {
      if (warning && !(await confirmed(name, warning, label))) return;
      if (await act(type, fields)) panel.close();
    };
    return button(label, use, { key: type, look: type === "remove" ? "danger" : undefined });
  };
  /** @type {(label: string, open: (person: PersonView) => void) => HTMLElement} */
  const form = (label, open) =>
    button(label, () => {
      panel.close();
      open(person);
    });
  const warnings = {
    hand_over: t("The group becomes {name}’s. They will manage it, and only they can give it back.", { name }),
    free_seat: t("Their old phone stops working. The next person to join as {name} takes up their scores.", { name }),
    remove: t("{name} leaves the group and can’t join again by its link. Their scores stay.", { name }),
    give_back: t("This phone stops being {name}’s, and you can join under your own name.", { name }),
  };
  const managed = organiser && !own && !removed;
  const attendance = playing ? t("Not playing tonight") : t("Playing tonight");
  return h(
    "div",
    { class: "stack tools" },
    removed
      ? tool(t("Bring them back"), "add_person", { name })
      : tool(attendance, "set_playing", { people: [id], playing: !playing }),
    form(t("Rename"), openRename),
    organiser && view.people.length > 1 && form(t("Merge with another name"), openMerge),
    own && !organiser && tool(t("I’m not {name}", { name }), "free_seat", { person: id }, warnings.give_back),
    managed && phone && tool(t("Free their name for a new phone"), "free_seat", { person: id }, warnings.free_seat),
    managed && phone && tool(t("Make them the organiser"), "hand_over", { person: id }, warnings.hand_over),
    managed && tool(t("Remove from the group"), "remove", { person: id }, warnings.remove),
  );
}

/**
 * A panel that asks for one line of text.
 * @param {{title: string, label: string, value: string}} asked
 * @param {(text: string) => Promise<boolean>} save
 */
export function askForText({ title, label, value }, save) {
  openPanel(title, (panel) =>
    h(
      "form",
      { class: "inline-form", onsubmit: onSubmit(async ({ text }) => (await save(text)) && panel.close()) },
      field(label, h("input", { name: "text", value, required: true, autocomplete: "off", dir: "auto" })),
      h("button", { class: "button primary" }, t("Save")),
    ),
  );
}

/** @param {PersonView} person */
function openRename({ id, name }) {
  askForText({ title: t("Rename {name}", { name }), label: t("Name"), value: name }, (name) =>
    act("rename", { person: id, name }),
  );
}

/** @param {PersonView} person */
function openMerge({ id, name }) {
  let into = "";
  openPanel(t("Merge {name}", { name }), (panel) => {
    const others = current().people.filter((other) => other.id !== id);
    /** @type {Array<[string, string]>} */
    const choices = others.map((other) => [other.id, other.name]);
    const merge = async () => {
      const names = { name, kept: personWith(into)?.name ?? "" };
      const phones = current().people.filter((each) => each.phone && [id, into].includes(each.id));
      const [lost] = phones.length > 1 ? phones.filter((each) => each.id !== current().organiser) : [];
      const detail = [
        t("All of {name}’s scores become {kept}’s. This can’t be undone.", names),
        lost && t("The phone that joined as {name} stops working.", { name: lost.name }),
      ]
        .filter(Boolean)
        .join(" ");
      if (!(await confirmed(t("Merge {name} into {kept}?", names), detail, t("Merge")))) return;
      if (await act("merge", { person: id, into })) panel.close();
    };
    return [
      h("p", {}, t("For one person who joined twice. Their scores are added up, and the newer phone is kept.")),
      menu(t("The name to keep"), [["", ""], ...choices.sort(([, a], [, b]) => a.localeCompare(b))], into, (chosen) => {
        into = chosen;
        panel.redraw();
      }),
      button(t("Merge"), merge, { look: "primary", disabled: !into }),
    ];
  });
}

export function openAddPerson() {
  openPanel(t("Add people without a phone"), () => {
    const added = current().people.filter(({ phone, removed }) => !phone && !removed);
    return [
      h("p", {}, t("They play with real cards, and their table’s host keeps their score.")),
      h(
        "form",
        { class: "inline-form", onsubmit: onSend((name) => act("add_person", { name })) },
        field(t("Name"), h("input", { name: "name", autocomplete: "off", dir: "auto", autofocus: true })),
        h("button", { class: "button primary" }, t("Add")),
      ),
      h(
        "ul",
        { class: "chips", "aria-live": "polite" },
        added.map(({ id, name }) => h("li", { key: id }, name)),
      ),
    ];
  });
}

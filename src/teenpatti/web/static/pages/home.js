// The home page: three ways to start, joining by code, and this browser's groups and tables.

import "./site.js";
import { api } from "../lib/api.js";
import { button, field, iconButton, segments } from "../lib/controls.js";
import { find, h, onSubmit, render } from "../lib/dom.js";
import { face } from "../lib/faces.js";
import { icon } from "../lib/icons.js";
import { CLOCK, locale, plainDigits, t, translate } from "../lib/language.js";
import { forgetGroup, forgetTable, knownGroups, knownTables, recall, remember } from "../lib/memory.js";
import { confirmed, toast } from "../lib/panels.js";
import { errorLine } from "../parts/switches.js";
import { profileButton } from "../profile/panel.js";
import { CAST } from "../rivals/cast.js";
import { nextRival } from "../rivals/ladder.js";
import { openNewGroup, openNewTable } from "./new-table.js";
import { playWithBots } from "./start.js";

/** @import {IconName} from "../lib/icons.js" */
/** @import {KnownGroup, KnownTable} from "../lib/memory.js" */

const TABLES_AT_FIRST = 4;
let [joinFault, allTables] = ["", false];

function draw() {
  render(find("#profile"), profileButton(draw));
  render(
    find("#choices"),
    botsOption(),
    startOption("people", t("Start a table for friends"), t("They join by a link or QR code"), () =>
      openNewTable("dealt"),
    ),
    startOption("cards", t("We have real cards"), t("Phones keep the bets and the score"), () => openNewTable("real")),
    button([icon("invite"), t("A big party? Start a group")], () => openNewGroup(), { look: "quiet", class: "party" }),
    groups(),
    tables(),
    joinForm(),
    h(
      "div",
      { class: "buttons" },
      h("a", { class: "button quiet", href: "/puzzles" }, icon("puzzle"), t("Puzzles")),
      h("a", { class: "button quiet", href: "/who-wins" }, icon("flag"), t("Who wins?")),
    ),
  );
}

function botsOption() {
  const level = recall("level", "medium");
  /** @type {Array<[string, string]>} */
  const levels = [
    ["easy", t("Easy")],
    ["medium", t("Medium")],
    ["expert", t("Expert")],
  ];
  return h(
    "div",
    { class: "bots" },
    button([icon("play"), t("Play with bots")], () => playWithBots(level).catch(toast), { look: "primary" }),
    segments(t("How good are the bots?"), levels, level, (chosen) => {
      remember("level", chosen);
      draw();
    }),
    h(
      "div",
      { class: "buttons" },
      h("a", { class: "button quiet", href: "/learn" }, icon("bulb"), t("Learn to play")),
      h("a", { class: "button quiet", href: "/rivals" }, face((nextRival() ?? CAST[CAST.length - 1]).id), t("Rivals")),
    ),
  );
}

/**
 * @param {IconName} picture
 * @param {string} title
 * @param {string} about
 * @param {() => unknown} onclick
 */
function startOption(picture, title, about, onclick) {
  const words = h("span", {}, h("b", {}, title), h("small", {}, about));
  return h("button", { type: "button", class: "way", onclick }, h("i", {}, icon(picture)), words);
}

function joinForm() {
  const join = async (/** @type {Record<string, string>} */ { code }) => {
    // People paste the whole invitation, too. The server passes over whatever follows the code.
    const words = plainDigits(/\/[tg]\/(.+)/i.exec(code)?.[1] ?? code).match(/[a-z\d]+/gi) ?? [];
    const typed = words.join("-").slice(0, 40);
    try {
      if (!typed) throw new Error(t("Type the code from the invitation."));
      const group = async () => `/g/${(await api(`/ui/groups/${typed}`)).group}`;
      const table = async () => `/t/${(await api(`/ui/tables/${typed}`)).table}`;
      location.assign(
        await (/\/g\//i.test(code) ? group() : table().catch((why) => group().catch(() => Promise.reject(why)))),
      );
    } catch (error) {
      joinFault = /** @type {Error} */ (error).message;
      draw();
    }
  };
  const input = h("input", { name: "code", autocomplete: "off", autocapitalize: "characters", spellcheck: "false" });
  return h(
    "form",
    { class: "joining", onsubmit: onSubmit(join) },
    field(t("Have a table code?"), input),
    h("button", { class: "button" }, t("Join")),
    errorLine(joinFault),
  );
}

function groups() {
  const known = Object.entries(knownGroups()).sort(([, a], [, b]) => b.visited - a.visited);
  const row = (/** @type {[string, KnownGroup]} */ [code, { title, visited }]) => {
    const forget = async () => {
      const detail = t("It leaves this list. The group and its scores stay, and its link still opens it.");
      if (!(await confirmed(t("Forget this group?"), detail, t("Forget")))) return;
      forgetGroup(code);
      draw();
    };
    return placeRow(`/g/${code}`, title, lastVisit(visited), forget);
  };
  return (
    known.length > 0 &&
    h("section", { class: "tables", key: "groups" }, h("h2", {}, t("Your groups")), h("ul", {}, known.map(row)))
  );
}

function tables() {
  const known = Object.entries(knownTables()).sort(([, a], [, b]) => b.visited - a.visited);
  const shown = allTables ? known : known.slice(0, TABLES_AT_FIRST);
  const more = () => {
    allTables = true;
    draw();
  };
  return (
    known.length > 0 &&
    h(
      "section",
      { class: "tables" },
      h("h2", {}, t("Your tables")),
      h("ul", {}, shown.map(tableRow)),
      shown.length < known.length && button(t("Show all"), more, { look: "quiet" }),
    )
  );
}

/** @param {[string, KnownTable]} table */
function tableRow([code, { names, cards, token, visited }]) {
  const name = names?.length ? translate(names) : code;
  const forget = async () => {
    const detail = t("It leaves this list, and this phone gives up its seat. The table and its scores stay.");
    if (token && !(await confirmed(t("Forget this table?"), detail, t("Forget")))) return;
    forgetTable(code);
    draw();
  };
  return placeRow(`/t/${code}`, name, lastVisit(visited) + (cards === "real" ? ` · ${t("Real cards")}` : ""), forget);
}

const lastVisit = (/** @type {number} */ visited) =>
  new Date(visited).toLocaleString(locale, {
    day: "numeric",
    month: "short",
    ...CLOCK,
  });

/** @type {(href: string, name: string, about: string, forget: () => unknown) => HTMLElement} */
function placeRow(href, name, about, forget) {
  return h(
    "li",
    { key: href },
    h("a", { href }, h("b", { class: "clipped", translate: "no" }, name), h("small", {}, about)),
    iconButton("close", t("Forget {name}", { name }), forget),
  );
}

draw();
addEventListener("pageshow", draw);
addEventListener("storage", draw);

// The form for a table of people, with dealt cards or real ones.

import { api } from "../lib/api.js";
import { button, field, iconButton, toggle } from "../lib/controls.js";
import { h, onSubmit } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { t, tCount } from "../lib/language.js";
import { latePart, NotLoaded } from "../lib/late-parts.js";
import { recall, remember } from "../lib/memory.js";
import { openPanel } from "../lib/panels.js";
import {
  allVariations,
  dealersChoice,
  rememberedSettings,
  rememberSettings,
  shortened,
  withRulebook,
} from "../parts/rulebook.js";
import { errorLine } from "../parts/switches.js";
import { givenName, rememberName } from "../profile/profile.js";
import { startTable } from "./start.js";

/** @import {Values} from "../parts/rulebook.js" */

const MOST_PLAYERS = 10;

/** @param {string[]} [names] */
export const openNewGroup = async (names) => (await latePart(import("../group/new-group.js"))).openNewGroup(names);

/** @param {Values} settings */
function aboutDealersChoice({ variation_choice, variations, made_up_games }) {
  if (variation_choice !== "dealer") return t("Each dealer in turn calls the game, such as Muflis or AK47.");
  return made_up_games
    ? tCount(
        "Each dealer calls the {count} game or makes one up. House rules has the list.",
        "Each dealer calls any of {count} games or makes one up. House rules has the list.",
        variations.length,
      )
    : tCount(
        "Each dealer calls the {count} game. House rules has the list.",
        "Each dealer calls any of {count} games. House rules has the list.",
        variations.length,
      );
}

/** @param {"dealt" | "real"} cards */
export function openNewTable(cards) {
  const real = cards === "real";
  const others = real ? recall("players", ["", ""]) : [];
  let rows = [givenName(), ...others].map((name, key) => ({ name, key }));
  let [settings, fault, keys] = [rememberedSettings(cards), "", rows.length];
  const inputs = () => [...panel.element.querySelectorAll("input")].filter((input) => input.type === "text");

  const start = async () => {
    const [name, ...typed] = rows.map((row) => row.name.trim());
    const players = typed.filter(Boolean);
    try {
      if (real && name && !players.length) throw new Error(t("Type the name of at least one more player."));
      await choosing;
      await startTable({ name, cards, players, settings });
      rememberName(name);
      if (real) remember("players", players);
    } catch (error) {
      if (error instanceof NotLoaded) throw error;
      fault = /** @type {Error} */ (error).message;
      panel.redraw();
    }
  };

  const editRules = () =>
    withRulebook(async (book) => {
      await choosing;
      const { openSettings } = await latePart(import("../parts/settings.js"));
      const save = async (/** @type {Values} */ changes) => {
        settings = (await api("/ui/settings", { body: await shortened({ ...settings, ...changes }) })).settings;
        fault = "";
        panel.redraw();
      };
      await openSettings({ settings: { ...book.defaults, ...settings }, cards, save });
    });

  /** Turning the switch on may have to fetch the games, which a quick Start must wait for. */
  let choosing = Promise.resolve();
  const letDealersChoose = (/** @type {boolean} */ on) => {
    choosing = choosing.then(() =>
      withRulebook(async (book) => {
        const listed = settings.variations ?? book.defaults.variations;
        // Turning it off keeps the list, whose first game is then played.
        const changes = on ? dealersChoice(listed, await allVariations()) : { variation_choice: "fixed" };
        settings = { ...settings, ...changes };
        rememberSettings(changes);
        panel.redraw();
      }),
    );
  };

  const toGroup = () => {
    const [own, ...others] = rows.map((row) => row.name.trim());
    return openNewGroup([own, ...others.filter(Boolean)]);
  };

  const addRow = () => {
    rows.push({ name: "", key: keys++ });
    panel.redraw();
    inputs().at(-1)?.focus();
  };

  /**
   * @param {{name: string, key: number}} row
   * @param {number} index
   */
  const nameRow = (row, index) => {
    const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => {
      row.name = target.value;
    };
    const typing = { value: row.name, autocomplete: "off", autocapitalize: "words", dir: "auto", oninput };
    if (index === 0) return field(t("Your name"), h("input", { ...typing, autofocus: !row.name }));
    const name = t("Player {number}", { number: index + 1 });
    const remove = () => {
      rows = rows.filter((other) => other !== row);
      panel.redraw();
    };
    return h(
      "div",
      { class: "name-row", key: row.key },
      h("input", { ...typing, "aria-label": name, placeholder: name }),
      iconButton("close", t("Remove {name}", { name }), remove, { disabled: rows.length < 3 }),
    );
  };

  const panel = openPanel(real ? t("We have real cards") : t("Start a table for friends"), () => {
    const [own, ...rest] = rows.map(nameRow);
    return h(
      "form",
      { class: "stack", onsubmit: onSubmit(start) },
      h(
        "p",
        { class: "soft" },
        real
          ? t("You deal the cards, and this phone keeps the bets and the score.")
          : t("You’ll get a link and a QR code. The others need only a name."),
      ),
      own,
      real && h("div", { class: "field name-rows" }, h("span", {}, t("The others, clockwise from you")), rest),
      real && rows.length < MOST_PLAYERS && button([icon("plus"), t("Add a name")], addRow, { look: "quiet" }),
      toggle(
        h("span", {}, h("b", {}, t("Dealer’s choice")), h("small", {}, aboutDealersChoice(settings))),
        settings.variation_choice === "dealer",
        letDealersChoose,
      ),
      h(
        "div",
        { class: "buttons" },
        rows.length === MOST_PLAYERS &&
          button(t("More than 10? Start a group"), toGroup, { look: "quiet", key: "group" }),
        button([icon("rules"), t("House rules")], editRules, { look: "quiet", key: "rules" }),
      ),
      settings.rules && h("small", {}, t("This table will use the house rules that you last saved.")),
      h(
        "div",
        { class: "rule-foot" },
        errorLine(fault),
        h("button", { class: "button primary" }, t("Start the table")),
      ),
    );
  });

  // Enter moves down the list, and doesn't start the table with half of the names.
  panel.element.addEventListener("keydown", (event) => {
    const at = inputs().indexOf(/** @type {HTMLInputElement} */ (event.target));
    if (!real || event.key !== "Enter" || event.isComposing || at < 0) return;
    const last = at === rows.length - 1;
    if (last && (!rows[at].name.trim() || rows.length === MOST_PLAYERS)) return;
    event.preventDefault();
    if (last) addRow();
    else inputs()[at + 1].focus();
  });
}

// Real cards: typing in what each player gained or lost, for a new round or an earlier one.

import { button } from "../../lib/controls.js";
import { h, onSubmit } from "../../lib/dom.js";
import { plainDigits, signed, t } from "../../lib/language.js";
import { openPanel, toast } from "../../lib/panels.js";
import { act, current } from "../state.js";
import { openPlayers } from "./players.js";

/** A phone's number pad has no minus, so the sign is a button, though a typed one counts too. */
/** @typedef {{id: string, name: string, lost: boolean, typed: string, was: number}} Entry */

/** @param {Entry} entry */
function amount({ lost, typed }) {
  const [, sign, digits] = /^([-−+]?)(\d{0,12})$/.exec(plainDigits(typed)) ?? [];
  if (digits === undefined) return Number.NaN;
  return (sign ? sign !== "+" : lost) ? 0 - Number(digits) : Number(digits);
}

/**
 * @param {number} [round] an earlier round to correct
 * @param {Record<string, number>} [gains] what that round now says
 */
export function openQuickScore(round, gains = {}) {
  const view = current();
  const present = view.seats.filter((seat) => !seat.absent);
  const players = round
    ? [...present, ...(view.standings ?? []).filter(({ id }) => !present.some((s) => s.id === id))]
    : present;
  /** @type {Entry[]} */
  const entries = players.map(({ id, name }) => ({
    id,
    name,
    lost: !(gains[id] > 0),
    typed: `${Math.abs(gains[id]) || ""}`,
    was: gains[id] ?? 0,
  }));
  const title = round
    ? t("Correct round {number}", { number: round })
    : t("Score round {number}", { number: view.played + 1 });
  const help = round
    ? t("Enter what each player really won or lost in this round. It replaces the old figures.")
    : t("Type what each player lost, then tap “The rest” for the winner.");
  let { turn } = view;
  openPanel(title, (panel) => {
    const total = entries.reduce((sum, entry) => sum + amount(entry), 0);
    const changed = entries.some((entry) => amount(entry) !== entry.was);
    const ready = total === 0 && changed;
    const short = current().seats.some((seat) =>
      entries.some((entry) => entry.id === seat.id && seat.points + amount(entry) - entry.was < 0),
    );
    const save = async () => {
      if (!ready) return;
      const typed = Object.fromEntries(entries.map((entry) => [entry.id, amount(entry)]));
      const saved = await (round
        ? act("correct", { round, gains: typed, turn })
        : act("quick_score", { gains: typed, turn }));
      const now = current();
      const scored = !round && now.played > view.played;
      if (saved || scored || now.evening !== view.evening) panel.close();
      if (!saved && scored)
        toast(t("Round {number} has already been scored, so this wasn’t added.", { number: view.played + 1 }));
      // They have been told that the table moved on, and may send the same figures again.
      if (now.played === view.played) turn = now.turn;
    };
    return h(
      "form",
      { class: "stack quick-score", onsubmit: onSubmit(save) },
      h("small", {}, help),
      entries.map((entry) => entryRow(entry, total, panel.redraw, !!round)),
      h(
        "p",
        { class: ["balance", total !== 0 && "loss"], role: "status" },
        round && !changed ? t("Nothing is changed yet.") : balanceText(total),
      ),
      short && button(t("Top up"), openPlayers, { look: "quiet", key: "top-up" }),
      h("button", { class: "button primary pinned", disabled: !ready }, t("Save")),
    );
  });
}

/** @param {number} total */
function balanceText(total) {
  if (Number.isNaN(total)) return t("Points must be whole numbers.");
  return total
    ? t("Off by {total}. Gains and losses must add up to 0.", { total: signed(total) })
    : t("It adds up to 0.");
}

/**
 * @param {Entry} entry
 * @param {number} total
 * @param {() => void} redraw
 * @param {boolean} correcting
 */
function entryRow(entry, total, redraw, correcting) {
  const { name } = entry;
  const change = (/** @type {Partial<Entry>} */ changes) => {
    Object.assign(entry, changes);
    redraw();
  };
  const lost = amount(entry) ? amount(entry) < 0 : entry.lost;
  const flip = () => change({ lost: !lost, typed: entry.typed.replace(/^\s*[-−+]/, "") });
  const rest = amount(entry) - total;
  return h(
    "div",
    { class: "entry", key: entry.id },
    h(
      "span",
      { class: "entry-name" },
      h("bdi", { class: "clipped" }, name),
      correcting && h("small", { class: "clipped" }, t("was {points}", { points: signed(entry.was) })),
    ),
    button(lost ? t("Lost") : t("Won"), flip, {
      class: ["small", "sign", lost ? "loss" : "gain"],
      "aria-label": lost ? t("{name} lost", { name }) : t("{name} won", { name }),
      key: "sign",
    }),
    h("input", {
      inputmode: "numeric",
      autocomplete: "off",
      placeholder: "0",
      value: entry.typed,
      "aria-label": t("Points for {name}", { name }),
      "aria-invalid": Number.isNaN(amount(entry)),
      // Typing replaces the old figure, instead of adding digits to it.
      onfocus: (/** @type {{target: HTMLInputElement}} */ event) => event.target.select(),
      oninput: (/** @type {{target: HTMLInputElement}} */ event) => change({ typed: event.target.value }),
    }),
    button(t("The rest"), () => change({ lost: rest < 0, typed: `${Math.abs(rest)}` }), {
      class: "small",
      disabled: !total,
      "aria-label": t("The rest to {name}", { name }),
    }),
  );
}

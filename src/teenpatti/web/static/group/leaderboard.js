// People in order of their scores: tonight's, an evening's, or a year's.

import { h } from "../lib/dom.js";
import { signed, t } from "../lib/language.js";
import { gainOrLossClass } from "../parts/sheet.js";
import { current, personWith, tableOf } from "./state.js";
import { portrait, tableName } from "./words.js";

/** @import {GroupView} from "../lib/types.js" */
/** @typedef {{id: string, name: string, place: number, net: number, about?: string}} Placed */

const MEDALS = ["#e5a512", "#9aa0ad", "#b9713f"];

/**
 * @param {Placed[]} rows
 * @param {(id: string) => unknown} [choose] without it, the rows aren't buttons
 */
export function ranking(rows, choose) {
  const row = (/** @type {Placed} */ { id, name, place, net, about }) => {
    const own = id === current().you;
    const colour = (net > 0 && MEDALS[place - 1]) || "var(--line)";
    const tapped = choose && { type: "button", onclick: () => choose(id) };
    return h(
      "li",
      { key: id },
      h(
        choose ? "button" : "div",
        { ...tapped, "aria-current": own || null, vars: { colour } },
        h("span", { class: "score-place" }, place),
        portrait(personWith(id) ?? { id }),
        h(
          "span",
          { class: "score-name" },
          h("b", { class: "clipped", title: name }, name),
          h("small", {}, [own && t("You"), about].filter(Boolean).join(" · ")),
        ),
        h("b", { class: ["score-net", gainOrLossClass(net)] }, signed(net)),
      ),
    );
  };
  return h("ol", { class: "score-standings" }, rows.map(row));
}

/**
 * Everyone who has been dealt in tonight, at whichever tables.
 * @param {GroupView} view
 * @param {(id: string) => unknown} [choose]
 */
export function leaderboard(view, choose) {
  const rows = view.people.flatMap((person) => {
    const { id, name, place, tonight } = person;
    const table = tableOf(person, view);
    return place === null ? [] : [{ id, name, place, net: tonight, about: table && tableName(table) }];
  });
  if (!rows.length) return h("p", { class: "score-empty" }, t("The scores will be here after the first round."));
  return ranking(
    rows.sort((a, b) => a.place - b.place),
    choose,
  );
}

// A variation's example hand in pictures. The server works it out, so it is true of a made-up game too.

import { api } from "../../lib/api.js";
import { cardRow, rankText, unbrokenRanks } from "../../lib/cards.js";
import { h, render } from "../../lib/dom.js";
import { t, translate } from "../../lib/language.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {Phrase} from "../../lib/language.js" */
/** @import {VariationId} from "../rulebook.js" */
/** @typedef {{cards: string[], board: string[], wild: string[], plays_as: string[], stand_ins: string[], name: Phrase}} Example */

/** The one last asked for in each place on the page. @type {Map<string, {asked: string, element: HTMLElement}>} */
const shown = new Map();

/**
 * An element that fills itself in when the server answers.
 * @param {string} place
 * @param {VariationId} variation
 * @param {string} a23
 */
export function exampleHand(place, variation, a23) {
  const body = { variation, rules: { a23 } };
  const [asked, old] = [JSON.stringify(body), shown.get(place)];
  if (old?.asked === asked) return old.element;
  const element = h("div", { class: "example", key: asked, role: "group", "aria-label": t("For example") });
  shown.set(place, { asked, element });
  // The rule is there in words, so a missing picture needs no apology.
  api("/ui/example", { body }).then(
    (example) => render(element, pictures(example)),
    () => element.classList.add("missing"),
  );
  return element;
}

/**
 * The cards in the order of the ranks in their name, such as A-K-Q.
 * @param {string[]} cards
 * @param {Phrase} name
 */
function asNamed(cards, name) {
  const ranks = translate(name).split(/[ -]/);
  const place = (/** @type {string} */ [rank]) => ranks.indexOf(rankText(rank));
  return [...cards].sort((one, other) => place(one) - place(other));
}

/** @param {Example} example */
function pictures({ cards, board, wild, plays_as, stand_ins, name }) {
  const changes = String([...cards].sort()) !== String([...plays_as].sort());
  const named = unbrokenRanks(translate(name));
  const played = asNamed(plays_as, name);
  const count = board.length + cards.length + (changes ? plays_as.length : 0);
  /** @type {(row: HTMLElement, caption: Child) => HTMLElement} */
  const figure = (row, caption) => h("figure", { vars: { pictured: count } }, row, h("figcaption", {}, caption));
  return [
    board.length > 0 && figure(cardRow(board, { wild }), t("Board")),
    changes ? figure(cardRow(cards, { wild }), t("If you hold")) : figure(cardRow(played, { wild }), named),
    changes && [
      h("span", { class: "becomes", "aria-hidden": true }, "→"),
      figure(cardRow(played, { wild: stand_ins }), named),
    ],
  ];
}

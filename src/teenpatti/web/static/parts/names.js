// Names in tight places. Where two start alike, it is the middle that is cut, and the difference stays.

import { h } from "../lib/dom.js";
import { botName, letters } from "../lib/language.js";

/** The fewest letters that the narrowest place for a name shows. */
const ALWAYS_SHOWN = 4;

/** @type {Map<string, [string, string]>} */
let cuts = new Map();
let cutFor = "";

/**
 * A name that is shortened to fit, but never to the same text as another.
 * @param {string} given
 * @param {Array<{name: string}>} everyone
 */
export function distinctName(given, everyone) {
  const [name, names] = [botName(given), everyone.map((each) => botName(each.name))];
  if (cutFor !== JSON.stringify(names)) [cutFor, cuts] = [JSON.stringify(names), cutAll(names)];
  const [start, end] = cuts.get(name) ?? [name, ""];
  const props = { class: "distinct", translate: "no", title: name, dir: "auto" };
  if (!end) return h("span", props, h("b", { class: "clipped" }, start));
  // Where there is room, the word that differs stays whole.
  const word = /^[ (]/.test(end) ? -1 : start.lastIndexOf(" ");
  return h(
    "span",
    { ...props, role: "img", "aria-label": start + end },
    h("b", { class: "clipped start" }, word > 0 ? start.slice(0, word) : start),
    word > 0 && h("b", { class: "clipped" }, start.slice(word)),
    h("b", { class: "clipped end" }, end),
  );
}

/** Each name as a start that may be shortened, and an end that sets it apart. */
function cutAll(/** @type {string[]} */ names) {
  const spelled = names.map(letters);
  const pieces = spelled.map((own) => {
    const alike = Math.max(0, ...spelled.filter((other) => other !== own).map((other) => sharedStart(own, other)));
    if (alike < ALWAYS_SHOWN) return [own, []];
    // Begin with the whole word, if the difference comes early in it.
    const word = own.lastIndexOf(" ", alike);
    const cut = word > 0 && alike - word < ALWAYS_SHOWN ? word : alike;
    return [own.slice(0, cut), own.slice(cut)];
  });
  const seen = pieces.map(([start, end]) => start[0] + end.slice(0, ALWAYS_SHOWN).join(""));
  return new Map(
    pieces.map(([start, end], at) => {
      // Among three or more, two may differ from the rest in the same way. Those are numbered.
      const twin = end.length > 0 && seen.indexOf(seen[at]) !== seen.lastIndexOf(seen[at]);
      /** @type {[string, string]} */
      const cut = twin ? [names[at], ` (${at + 1})`] : [start.join(""), end.join("")];
      return [names[at], cut];
    }),
  );
}

/** @type {(one: string[], other: string[]) => number} */
function sharedStart(one, other) {
  const differs = one.findIndex((letter, at) => letter !== other[at]);
  return differs < 0 ? one.length : differs;
}

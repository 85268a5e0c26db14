// Living with a browser that translates the page: it must leave names, codes and cards alone, and it
// rewrites text nodes, so the page can't read its own words back from them.

const CARDS = "(?:10|[2-9AKQJ])(?:[♠♥♦♣]|(?:-(?:10|[2-9AKQJ])){2})";
const EDGE = "[^\\p{L}\\p{M}\\p{N}]";

/** @type {Set<string>} */
const names = new Set();
let pattern = patternOfNames();

function patternOfNames() {
  const longestFirst = [...names].sort((a, b) => b.length - a.length);
  const escaped = longestFirst.map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return new RegExp(`(^|${EDGE})(${[...escaped, CARDS].join("|")})(?=$|${EDGE})`, "gu");
}

/** From now on, mark these as not to be translated wherever they are drawn. */
export function neverTranslate(/** @type {string[]} */ words) {
  const known = names.size;
  for (const word of words) if (word) names.add(word);
  if (names.size > known) pattern = patternOfNames();
}

/** Text cut into pieces, of which the second, the fourth and so on are names, codes or cards. */
export function cutAtNames(/** @type {string} */ text) {
  const pieces = [];
  let done = 0;
  for (const { 1: edge, 2: name, index } of text.matchAll(pattern)) {
    pieces.push(text.slice(done, index + edge.length), name);
    done = index + edge.length + name.length;
  }
  return [...pieces, text.slice(done)];
}

/** What the page put in each element that has text of its own. @type {WeakMap<Node, Array<string | Node>>} */
export const written = new WeakMap();

/**
 * @param {Element} parent
 * @param {Node[]} children
 */
export function noteWritten(parent, children) {
  const parts = children.map((child) => (child instanceof Text ? child.data : child));
  if (parts.some((part) => typeof part === "string" && part)) written.set(parent, parts);
  else written.delete(parent);
}

/**
 * A node's text as the page wrote it, whatever it has been translated to.
 * @param {string | Node} node
 * @returns {string}
 */
export function writtenText(node) {
  if (typeof node === "string") return node;
  return node.nodeValue ?? (written.get(node) ?? [...node.childNodes]).map(writtenText).join("");
}

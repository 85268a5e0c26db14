// Building elements, and updating them in place so that focus, scrolling and animations survive.
// Strings only ever become text nodes, so nobody's name can be markup.

import { botName } from "./language.js";
import { waitDuring } from "./taps.js";
import { cutAtNames, noteWritten, written } from "./translators.js";

/** @typedef {Node | string | number | null | undefined | false | Children} Child */
/** @typedef {Array<Child>} Children */
/** @typedef {Record<string, any>} Props */

const HANDLERS = /** @type {const} */ (["onclick", "oninput", "onchange", "onsubmit"]);

/**
 * An element. Props are attributes, but for the handlers above, and `vars`, which sets CSS variables.
 * A `class` may be a list with false in it. `render` replaces an element whose `key` has changed.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Props} [props]
 * @param {Children} children
 */
export function h(tag, props = {}, ...children) {
  const element = document.createElement(tag);
  const content = nodes(children);
  const [before, name, after, more] =
    content.length === 1 && content[0] instanceof Text ? cutAtNames(content[0].data) : [];
  // A name may be shortened to fit, and then only its <bdi> says what it is.
  if (tag === "bdi" || (name && !before && !after && !more)) element.translate = false;
  const plain = !element.translate || props.translate === "no" || tag === "option" || tag === "textarea";
  return fill(element, props, plain ? content : content.map(withNamesMarked));
}

/** A sentence with its names marked for translators. It stays one node, so that no layout pulls it apart. */
function withNamesMarked(/** @type {Node} */ node) {
  const pieces = node instanceof Text ? cutAtNames(node.data) : [];
  if (pieces.length < 2) return node;
  const span = (/** @type {Props} */ props, /** @type {Children} */ children) =>
    fill(document.createElement("span"), { class: "as-written", ...props }, children);
  return span(
    {},
    pieces.map((piece, index) => (index % 2 ? span({ translate: "no" }, [piece]) : piece || null)),
  );
}

/**
 * @param {string} tag
 * @param {Props} [props]
 * @param {Children} children
 */
export function svg(tag, props = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Props} props
 * @param {Children} children
 */
function fill(element, props, children) {
  for (const [name, value] of Object.entries(props)) {
    if (name.startsWith("aria-") && typeof value === "boolean") element.setAttribute(name, String(value));
    else if (value === null || value === undefined || value === false) continue;
    else if (name === "onclick" || name === "onsubmit") Object.assign(element, { [name]: oneAtATime(value) });
    else if (name.startsWith("on")) Object.assign(element, { [name]: value });
    else if (name === "key") element.dataset.key = value;
    else if (name === "class") element.setAttribute(name, [value].flat().filter(Boolean).join(" "));
    else if (name === "vars") for (const key in value) element.style.setProperty(`--${key}`, value[key]);
    else element.setAttribute(name, value === true ? "" : value);
  }
  const content = nodes(children);
  element.append(...content);
  noteWritten(element, content);
  return element;
}

/** The control that was tapped waits for the promise that its handler returns. */
function oneAtATime(/** @type {(event: Event) => unknown} */ handler) {
  return (/** @type {Event} */ event) => {
    const control = (event instanceof SubmitEvent && event.submitter) || event.currentTarget;
    waitDuring(/** @type {Element} */ (control), handler(event));
  };
}

/**
 * @param {Child} child
 * @param {Node[]} found
 */
function nodes(child, found = []) {
  if (Array.isArray(child)) for (const each of child) nodes(each, found);
  else if (child !== null && child !== undefined && child !== false)
    found.push(child instanceof Node ? child : document.createTextNode(botName(String(child))));
  return found;
}

/** What each stand-in from `drawnFrom` stands for. @type {WeakMap<Node, {recipe: string, make: () => Element}>} */
const standIns = new WeakMap();
/** What each such element was last drawn from. @type {WeakMap<Node, string | undefined>} */
const recipes = new WeakMap();

/**
 * A stand-in for `draw(...inputs)`, which `render` calls only if the inputs have changed. So `draw`
 * must read nothing else that changes, and the inputs must be plain data.
 * @template {unknown[]} Inputs
 * @param {(...inputs: Inputs) => Element} draw
 * @param {Inputs} inputs
 */
export function drawnFrom(draw, ...inputs) {
  const standIn = document.createElement("stand-in");
  standIns.set(standIn, { recipe: draw.name + JSON.stringify(inputs), make: () => draw(...inputs) });
  return standIn;
}

/**
 * The element that a stand-in stands for, which is `present` if that will do. Any other node is itself.
 * @param {Node} node
 * @param {Node} [present]
 */
function real(node, present) {
  const standIn = standIns.get(node);
  if (!standIn) return node;
  if (present && recipes.get(present) === standIn.recipe) return present;
  const element = standIn.make();
  recipes.set(element, standIn.recipe);
  return element;
}

/** A new node, with every stand-in inside it drawn. */
function completed(/** @type {Node} */ node) {
  if (!(node instanceof Element)) return node;
  for (const standIn of node.querySelectorAll("stand-in")) standIn.replaceWith(completed(real(standIn)));
  return node;
}

/**
 * Make `parent` hold `children`, keeping the elements that it can. What someone has typed stays
 * unless the field's `value`, `checked` or `selected` prop changes. An element that is passed
 * again is left as it is.
 * @param {Element} parent
 * @param {Children} children
 */
export function render(parent, ...children) {
  const present = childrenOf(parent);
  const wanted = nodes(children).map((node, at) => real(node, present[at]));
  if (updateAroundText(parent, wanted)) return;
  const spare = present.filter((old, at) => old !== wanted[at]);
  const kept = wanted.map((node, place) => {
    if (node === present[place]) return node;
    const at = spare.findIndex((old) => canBecome(old, node));
    return at < 0 ? completed(node) : update(spare.splice(at, 1)[0], node);
  });
  for (const old of spare) old.remove();
  let next = parent.firstChild;
  for (const node of kept)
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  noteWritten(parent, kept);
}

/**
 * If `parent`'s own text is as it was, update only its elements, so that a translation of the text stays.
 * @param {Element} parent
 * @param {Node[]} wanted
 */
function updateAroundText(parent, wanted) {
  const before = written.get(parent);
  const same = (/** @type {string | Node} */ old, /** @type {number} */ at) =>
    typeof old === "string" ? old === wanted[at].nodeValue : parent.contains(old) && canBecome(old, wanted[at]);
  if (before?.length !== wanted.length || !before.every(same)) return false;
  for (const [at, old] of before.entries()) if (typeof old !== "string") update(old, wanted[at]);
  return true;
}

/** Much quicker than spreading `childNodes`. */
function childrenOf(/** @type {Node} */ parent) {
  const children = [];
  for (let child = parent.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/** @param {Node} node */
function kindOf(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return `${node.nodeName} ${node.getAttribute("data-key") ?? node.getAttribute("class")?.split(" ", 1)[0]}`;
}

/** @type {(old: Node, next: Node) => boolean} */
const canBecome = (old, next) => old === next || (!next.isConnected && kindOf(old) === kindOf(next));

/**
 * @param {Node} old
 * @param {Node} next
 */
function update(old, next) {
  if (old === next) return old;
  if (!isElement(old) || !isElement(next)) {
    if (old.nodeValue !== next.nodeValue) old.nodeValue = next.nodeValue;
    return old;
  }
  for (const name of new Set([...old.getAttributeNames(), ...next.getAttributeNames()])) {
    const value = next.getAttribute(name);
    if (value === old.getAttribute(name) || name === "open") continue;
    // The Content-Security-Policy refuses style attributes, though not the style object.
    if (name === "style") old.style.cssText = next.style.cssText;
    else if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
    if (["value", "checked", "selected"].includes(name)) Reflect.set(old, name, Reflect.get(next, name));
  }
  for (const name of HANDLERS) if (old[name] !== next[name]) Reflect.set(old, name, next[name]);
  recipes.set(old, recipes.get(next));
  render(old, childrenOf(next));
  return old;
}

/**
 * @param {Node} node
 * @returns {node is HTMLElement | SVGElement}
 */
function isElement(node) {
  return node instanceof HTMLElement || node instanceof SVGElement;
}

/**
 * The element that the page is known to have.
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export function find(selector, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return element;
}

/**
 * A submit handler that gets the form's fields as text.
 * @param {(fields: Record<string, string>, form: HTMLFormElement) => unknown} handle
 */
export function onSubmit(handle) {
  return (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.currentTarget);
    return handle(/** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form))), form);
  };
}

/**
 * A submit handler for a form with one field, which is emptied at once so that the next thing can be
 * typed. If `send` fails, the text goes back in front of whatever has been typed since.
 * @param {(text: string) => Promise<boolean>} send
 */
export function onSend(send) {
  return onSubmit((_, form) => {
    const input = /** @type {HTMLInputElement} */ (find("input", form));
    const text = input.value;
    if (!text.trim()) return input.focus();
    input.value = "";
    send(text).then((sent) => {
      if (!sent) input.value = [text, input.value].filter(Boolean).join(" ");
    });
  });
}

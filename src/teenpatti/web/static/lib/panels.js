// Panels that slide over the page, confirmations, and toasts.

import { button, iconButton } from "./controls.js";
import { find, h, render } from "./dom.js";
import { t } from "./language.js";

/** @import {Child} from "./dom.js" */
/** @typedef {{close: () => void, redraw: () => void, element: HTMLDialogElement}} Panel */

/** @type {Set<Panel>} */
const open = new Set();

/**
 * Open a modal panel. `draw` is called again on each `redraw`, so its content can stay live.
 * @param {string} title
 * @param {(panel: Panel) => Child} draw
 * @param {{wide?: boolean, onclose?: () => void}} [options]
 */
export function openPanel(title, draw, { wide, onclose } = {}) {
  const body = h("div", { class: "panel-body", tabindex: 0, role: "group", "aria-label": title });
  const element = h("dialog", { class: ["panel", wide && "wide"], "aria-label": title });
  const close = () => {
    if (!open.delete(panel)) return;
    element.close();
    element.remove();
    onclose?.();
  };
  /** @type {Panel} */
  const panel = { close, redraw: () => render(body, draw(panel)), element };
  const head = [h("h2", {}, title), h("div", { class: "panel-call" }), iconButton("close", t("Close"), close)];
  element.append(h("div", { class: "panel-head" }, head), body);
  element.addEventListener("close", close);
  // A stray tap outside mustn't throw away what someone has typed or picked.
  element.addEventListener(
    "click",
    (event) => event.target === element && !body.querySelector("form, .pick") && close(),
  );
  open.add(panel);
  panel.redraw();
  if (open.has(panel)) {
    document.body.append(element);
    element.showModal();
    dispatchEvent(new Event("panelopen"));
    // Otherwise the Close button would show a focus ring, even in a panel that opened by itself.
    if (document.activeElement?.closest(".panel-head")) body.focus();
  }
  return panel;
}

export function redrawPanels() {
  for (const panel of open) panel.redraw();
}

/**
 * In place of the top panel's title, a button that closes them all, for when the page behind needs its reader.
 * @param {Child} label nothing brings the title back
 */
export function callFromBehind(label) {
  const call = () => label && button(label, closePanels, { look: "primary" });
  for (const { element } of open) render(find(".panel-call", element), element === [...open].at(-1)?.element && call());
}

export function closePanels() {
  for (const panel of open) panel.close();
}

export const hasPanel = () => open.size > 0;

/**
 * Ask before something that can't be taken back.
 * @param {string} question
 * @param {string} detail
 * @param {string} yes
 * @param {"danger" | "primary"} [look]
 * @returns {Promise<boolean>}
 */
export function confirmed(question, detail, yes, look = "danger") {
  return new Promise((answer) => {
    const agree = (/** @type {Panel} */ panel) => {
      answer(true);
      panel.close();
    };
    const draw = (/** @type {Panel} */ panel) => [
      h("p", {}, detail),
      h(
        "div",
        { class: "buttons" },
        button(yes, () => agree(panel), { look }),
        button(t("Cancel"), panel.close),
      ),
    ];
    openPanel(question, draw, { onclose: () => answer(false) });
  });
}

/**
 * Show a message, or an error's, for a few seconds.
 * @param {unknown} message
 */
export function toast(message) {
  const failed = message instanceof Error;
  const text = failed ? message.message : String(message);
  const element = h("p", { class: ["toast", failed && "failed"], role: "alert" }, text);
  document.querySelector(".toast")?.remove();
  // Anything outside the top panel would be behind it.
  ([...open].at(-1)?.element ?? document.body).append(element);
  setTimeout(() => element.remove(), 3000 + 40 * text.length);
}

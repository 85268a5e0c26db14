// The log of the evening, with chat and quick reactions.

import { h, onSend } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t, translate } from "../../lib/language.js";
import { closePanels, openPanel } from "../../lib/panels.js";
import { act, isLive, isSeated, page, redraw } from "../state.js";

/** @import {TableEvent} from "../../lib/types.js" */

/** @returns {Array<[string, string]>} */
const reactions = () => [
  ["👏", t("Well played")],
  ["😂", t("Ha ha")],
  ["😮", t("Wow")],
  ["😢", t("Oh no")],
  ["🙏", t("Thank you")],
  ["🪔", t("Best wishes")],
];

/** The last event that each log on screen has scrolled to. @type {WeakMap<Element, TableEvent | undefined>} */
const lastEventShown = new WeakMap();

export function logList() {
  const line = (/** @type {TableEvent} */ { kind, text }) =>
    kind === "chat"
      ? h(
          "li",
          { class: "chat" },
          h("b", {}, h("bdi", {}, `${text.args?.name}`)),
          " ",
          h("bdi", {}, `${text.args?.text}`),
        )
      : h("li", { class: `log-${kind}` }, translate(text));
  return h("ol", { class: "log", tabindex: 0, "aria-label": t("Log and chat") }, page.log.map(line));
}

function composer() {
  if (!isSeated()) return null;
  const disabled = !isLive();
  const react = (/** @type {[string, string]} */ [emoji, label]) => {
    const onclick = () => act("react", { emoji }).then(closePanels);
    return h(
      "button",
      { type: "button", class: "icon-button", "aria-label": label, title: label, disabled, onclick },
      emoji,
    );
  };
  const say = onSend((text) => act("chat", { text }));
  return [
    h("div", { class: "reactions" }, reactions().map(react)),
    h(
      "form",
      { class: "inline-form", onsubmit: say },
      h("input", {
        name: "text",
        autocomplete: "off",
        enterkeyhint: "send",
        placeholder: t("Say something"),
        "aria-label": t("Say something"),
      }),
      h("button", { class: "button", "aria-label": t("Send"), disabled }, icon("send")),
    ),
  ];
}

/** Beside the table, on screens that have room. */
export const logColumn = () => h("section", { class: "column", "aria-label": t("Log") }, logList(), composer());

export function openChat() {
  page.unread = 0;
  openPanel(t("Log and chat"), () => h("div", { class: "chat-panel" }, logList(), composer()), { onclose: redraw });
  redraw();
}

/** Scroll each log to its newest line, unless its reader has gone back in it. */
export function followLog() {
  for (const log of document.querySelectorAll(".log")) {
    if (!log.clientHeight) continue;
    page.unread = 0;
    const reading = lastEventShown.has(log) && log.scrollHeight - log.scrollTop - log.clientHeight > 200;
    if (!reading && lastEventShown.get(log) !== page.log.at(-1)) log.scrollTop = log.scrollHeight;
    lastEventShown.set(log, page.log.at(-1));
  }
}

// The log of the evening, with chat and quick reactions.

import { button, iconButton } from "../../lib/controls.js";
import { h, onSend } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t, tCount, translate } from "../../lib/language.js";
import { closePanels, openPanel } from "../../lib/panels.js";
import { givenName, rememberName } from "../../profile/profile.js";
import { turnText } from "../dock/dock.js";
import { secondsLeft } from "../felt/seat.js";
import { markRead, unreadCount } from "../log.js";
import { act, current, isLive, isMyTurn, isSeated, page, redraw } from "../state.js";
import { callButton } from "./video-call.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {TableEvent, TableView} from "../../lib/types.js" */

/** @returns {Array<[string, string]>} */
const reactions = () => [
  ["👏", t("Well played")],
  ["😂", t("Ha ha")],
  ["😮", t("Wow")],
  ["😢", t("Oh no")],
  ["🙏", t("Thank you")],
  ["🪔", t("Best wishes")],
];

/** Each log's last event and height when it was last followed. @type {WeakMap<Element, {event?: TableEvent, height: number}>} */
const lastShown = new WeakMap();

const MOST_COUNTED = 99;

let watcherName = givenName();

export function logList() {
  const line = (/** @type {TableEvent} */ { kind, text, watcher }) =>
    kind === "chat"
      ? h(
          "li",
          { class: ["chat", watcher && "from-watcher"] },
          watcher && [h("span", { class: "watcher-mark" }, t("Watcher")), " "],
          h("b", {}, h("bdi", {}, `${text.args?.name}`)),
          " ",
          h("bdi", { translate: "yes" }, `${text.args?.text}`),
        )
      : h("li", { class: `log-${kind}` }, translate(text));
  return h("ol", { class: "log", tabindex: 0, "aria-label": t("Log and chat") }, page.log.map(line));
}

/**
 * @param {"chat" | "react"} type
 * @param {Record<string, string>} fields
 */
async function remark(type, fields) {
  if (page.token) return act(type, fields);
  const name = watcherName;
  const sent = await act(type, { ...fields, name });
  if (sent) rememberName(name);
  return sent;
}

function watcherNameField() {
  const oninput = (/** @type {{target: HTMLInputElement}} */ event) => {
    watcherName = event.target.value;
  };
  const input = h("input", { value: watcherName, autocomplete: "nickname", dir: "auto", oninput });
  return h("label", { class: "watcher-name" }, t("Your name"), input);
}

/** @param {Child} [turn] goes just above the field */
function composer(turn) {
  if (page.token && !isSeated()) return turn;
  if (!page.token && !current().watchers_chat)
    return [turn, h("p", { class: "soft" }, t("Only players can chat at this table."))];
  const disabled = !isLive();
  const react = (/** @type {[string, string]} */ [emoji, label]) => {
    const onclick = () => remark("react", { emoji }).then((sent) => sent && page.token && closePanels());
    return h(
      "button",
      { type: "button", class: "icon-button", "aria-label": label, title: label, disabled, onclick },
      emoji,
    );
  };
  const say = onSend((text) => remark("chat", { text }));
  return [
    !page.token && watcherNameField(),
    h("div", { class: "reactions" }, reactions().map(react)),
    turn,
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

/** No narrower screen shows the column, so a phone is spared drawing the whole log at every move. */
const wideScreen = matchMedia("(min-width: 78rem)");
wideScreen.addEventListener("change", redraw);

/** Beside the table, on screens that have room. */
export const logColumn = () =>
  wideScreen.matches && h("section", { class: "column", "aria-label": t("Log") }, logList(), composer());

/**
 * The chat's panel covers the dock, so it repeats whose turn it is and the clock.
 * @param {TableView} view
 */
function turnReminder(view) {
  if (view.phase !== "playing") return null;
  const [mine, seconds] = [isMyTurn(view) && isLive(), secondsLeft(view)];
  return h(
    "div",
    { class: ["chat-turn", mine && "mine"] },
    h("strong", {}, turnText(view)),
    seconds !== null && h("span", { class: ["clock", seconds <= 5 && "short"] }, t("{seconds} s", { seconds })),
    mine && button(t("Go and play"), closePanels, { look: "primary", class: "small" }),
  );
}

/** For the top bar, with the number of unread lines. */
export function chatButton() {
  const unread = document.querySelector(".chat-panel") ? 0 : unreadCount();
  const label = unread ? tCount("Log and chat, {count} new", "Log and chat, {count} new", unread) : t("Log and chat");
  const opener = iconButton("chat", label, openChat, {
    class: ["opens-chat", unread && "unread"],
    "data-word": t("Chat"),
  });
  if (unread) opener.append(h("span", { class: "unread-count" }, Math.min(unread, MOST_COUNTED)));
  return opener;
}

function openChat() {
  markRead();
  const draw = () =>
    h("div", { class: "chat-panel" }, callButton(current()), logList(), composer(turnReminder(current())));
  openPanel(t("Log and chat"), draw, { onclose: redraw });
  redraw();
}

/** Scroll each log to its newest line, unless its reader has gone back in it. */
export function followLog() {
  for (const log of document.querySelectorAll(".log")) {
    if (!log.clientHeight) continue;
    markRead();
    const [before, now] = [lastShown.get(log), { event: page.log.at(-1), height: log.clientHeight }];
    const reading = before && log.scrollHeight - log.scrollTop - before.height > 200;
    if (!reading && (before?.event !== now.event || before?.height !== now.height)) log.scrollTop = log.scrollHeight;
    lastShown.set(log, now);
  }
}

addEventListener("resize", followLog);

// The page's copy of the log, and how much of its chat is unread.

import { recall, remember } from "../lib/memory.js";
import { page } from "./state.js";

/** @import {TableEvent, ViewMessage} from "../lib/types.js" */

const LINES_KEPT = 300;
const WATCHER_LINES_KEPT = 40;

/** The chat lines that have arrived, as fingerprints, and how many are unread. Only the latest table's are stored. */
const stored = recall("chat", { code: "", lines: /** @type {number[]} */ ([]), unread: 0 });
let chat = stored.code === page.code ? stored : null;

const isChat = (/** @type {TableEvent} */ event) => event.kind === "chat";
const fingerprint = (/** @type {TableEvent} */ { player, text }) =>
  [...`${player} ${text.args?.name} ${text.args?.text}`].reduce((sum, c) => (sum * 31 + c.charCodeAt(0)) | 0, 0);

export const unreadCount = () => chat?.unread ?? 0;

export function markRead() {
  if (chat?.unread) keepChat(0);
}

/** @param {ViewMessage} message */
export function keepLog({ view, events, log }) {
  const fresh = log ? missedChat(log) : events.filter(isChat);
  const all = log ?? [...page.log, ...events.filter((event) => event.kind !== "reaction")];
  // Watchers' lines push out only each other.
  const kept = new Set([
    ...all.filter((event) => !event.watcher).slice(-LINES_KEPT),
    ...all.filter((event) => event.watcher && view.watchers_chat).slice(-WATCHER_LINES_KEPT),
  ]);
  page.log = all.filter((event) => kept.has(event));
  if (fresh.length > 0 || page.log.filter(isChat).length !== chat?.lines.length)
    keepChat(unreadCount() + fresh.filter((event) => event.player !== view.your_id).length);
}

function keepChat(/** @type {number} */ unread) {
  const lines = page.log.filter(isChat).map(fingerprint);
  chat = { code: page.code, lines, unread: Math.min(unread, lines.length) };
  remember("chat", chat);
}

/** What was said while the page was offline or closed. On first arriving, nothing is news. */
function missedChat(/** @type {TableEvent[]} */ log) {
  if (!chat) return [];
  const known = [...chat.lines];
  return log.filter(isChat).filter((event) => {
    const at = known.indexOf(fingerprint(event));
    if (at >= 0) known.splice(at, 1);
    return at < 0;
  });
}

// The page's copy of the log, and how much of its chat is unread.

import { page } from "./state.js";

/** @import {TableEvent, ViewMessage} from "../lib/types.js" */

const LINES_KEPT = 300;
const WATCHER_LINES_KEPT = 40;

/** Call this before the page takes the message's view. */
export function keepLog(/** @type {ViewMessage} */ { view, events, log }) {
  const fresh = log ? missedChat(log) : events;
  page.unread += fresh.filter((event) => event.kind === "chat" && event.player !== view.your_id).length;
  const all = log ?? [...page.log, ...events.filter((event) => event.kind !== "reaction")];
  // Watchers' lines push out only each other.
  const kept = new Set([
    ...all.filter((event) => !event.watcher).slice(-LINES_KEPT),
    ...all.filter((event) => event.watcher && view.watchers_chat).slice(-WATCHER_LINES_KEPT),
  ]);
  page.log = all.filter((event) => kept.has(event));
  page.unread = Math.min(page.unread, page.log.filter((event) => event.kind === "chat").length);
}

/** What was said while the page was offline. On arriving, nothing is news. */
function missedChat(/** @type {TableEvent[]} */ log) {
  if (!page.view) return [];
  const spell = (/** @type {TableEvent} */ { player, text }) => `${player} ${text.args?.name} ${text.args?.text}`;
  const known = page.log.filter((event) => event.kind === "chat").map(spell);
  return log.filter((event) => {
    const at = known.indexOf(spell(event));
    if (at >= 0) known.splice(at, 1);
    return at < 0;
  });
}

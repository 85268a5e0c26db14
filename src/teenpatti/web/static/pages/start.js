// Making a table and going to it.

import { api } from "../lib/api.js";
import { t } from "../lib/language.js";
import { recall, rememberTable } from "../lib/memory.js";
import { waitDuring } from "../lib/taps.js";

const BOTS = 3;
const LEAVING_MS = 10_000;

/**
 * The whole page waits until the table opens, so that a second tap can't make another.
 * @param {{name: string, cards?: string, players?: string[]} & Record<string, unknown>} wanted
 */
export async function startTable(wanted, fragment = "") {
  const made = api("/api/tables", { body: wanted });
  waitDuring(
    document.body,
    made.then(leaving, () => {}),
  );
  const { table, token } = await made;
  rememberTable(table, { token, cards: wanted.cards ?? "dealt", names: [wanted.name, ...(wanted.players ?? [])] });
  location.assign(`/t/${table}${fragment}`);
}

/** Over when someone comes back to this page, or has stopped the next one from loading. */
function leaving() {
  return new Promise((over) => {
    addEventListener("pageshow", over, { once: true });
    setTimeout(over, LEAVING_MS);
  });
}

/**
 * @param {string} level
 * @param {boolean} [guided] a guided round waits for its learner before dealing the next
 */
export function playWithBots(level, guided = false) {
  const name = recall("name", "") || t("Guest");
  const wanted = { name, bots: Array(BOTS).fill(level), deal: true, settings: { auto_deal: !guided } };
  return startTable(wanted, guided ? "#guide" : "");
}

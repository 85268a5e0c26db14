// Making a table and going to it.

import { api } from "../lib/api.js";
import { t } from "../lib/language.js";
import { recall, rememberTable } from "../lib/memory.js";

const BOTS = 3;

let starting = false;
addEventListener("pageshow", () => {
  starting = false;
});

/**
 * A second tap while the first is on its way does nothing.
 * @param {{name: string, cards?: string, players?: string[]} & Record<string, unknown>} wanted
 */
export async function startTable(wanted, fragment = "") {
  if (starting) return;
  starting = true;
  try {
    const { table, token } = await api("/api/tables", { body: wanted });
    rememberTable(table, { token, cards: wanted.cards ?? "dealt", names: [wanted.name, ...(wanted.players ?? [])] });
    location.assign(`/t/${table}${fragment}`);
  } catch (error) {
    starting = false;
    throw error;
  }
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

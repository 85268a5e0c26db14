// Making a table and going to it.

import { api, Refusal } from "../lib/api.js";
import { rememberTable } from "../lib/memory.js";
import { waitDuring } from "../lib/taps.js";
import { rememberedSettings, shortened } from "../parts/rulebook.js";
import { myName } from "../profile/profile.js";

const BOTS = 3;
const LEAVING_MS = 10_000;

/**
 * The whole page waits until the table opens, so that a second tap can't make another.
 * @param {{name: string, cards?: string, players?: string[], settings: Record<string, unknown>} & Record<string, unknown>} wanted
 */
export async function startTable(wanted, fragment = "") {
  const made = shortened(wanted.settings).then((settings) => api("/api/tables", { body: { ...wanted, settings } }));
  waitDuring(
    document.body,
    made.then(leaving, () => {}),
  );
  const { table, token } = await made;
  rememberTable(table, { token, cards: wanted.cards ?? "dealt", names: [wanted.name, ...(wanted.players ?? [])] });
  location.assign(`/t/${table}${fragment}`);
}

/** Open another page, while this one takes no taps. @param {string} path */
export function goTo(path) {
  waitDuring(document.body, leaving());
  location.assign(path);
}

/** Over when someone comes back to this page, or has stopped the next one from loading. */
function leaving() {
  return new Promise((over) => {
    addEventListener("pageshow", over, { once: true });
    setTimeout(over, LEAVING_MS);
  });
}

/** The settings that every game alone with bots starts with, as last chosen in a table's menu. */
export function soloPace() {
  const { speed = "normal", bots_show = true } = rememberedSettings("dealt");
  return { speed, bots_show, auto_deal: true };
}

/**
 * A table by the family's rules. If their pot limit leaves no room for so many boots, it has fewer bots.
 * @param {string} level
 * @param {boolean} [guided] a guided round teaches the plain game, and waits for its learner before the next
 * @returns {Promise<void>}
 */
export async function playWithBots(level, guided = false, bots = BOTS) {
  const name = myName();
  const settings = guided ? { speed: "slow" } : { ...rememberedSettings("dealt"), ...soloPace() };
  try {
    await startTable({ name, bots: Array(bots).fill(level), deal: true, settings }, guided ? "#guide" : "");
  } catch (error) {
    if (bots === 1 || !(error instanceof Refusal) || error.code !== "bad_rule") throw error;
    await playWithBots(level, guided, bots - 1);
  }
}

// This browser's key to a table or a group: from a link, from storage, or from the cookie that outlives storage.
// A `place` is such as `tables/CODE` or `groups/CODE`.

import { api } from "../../lib/api.js";
import { t } from "../../lib/language.js";
import { confirmed } from "../../lib/panels.js";

/** A secret from the address, which is then taken out of it. Chat apps may add a sentence's last stop. */
export function fromLink(/** @type {string} */ name) {
  const secret = new URLSearchParams(location.hash.slice(1)).get(name)?.match(/^[\w-]+/)?.[0];
  if (secret) history.replaceState(null, "", location.pathname);
  return secret;
}

/**
 * @param {string[]} places
 * @returns {Promise<string | null>}
 */
async function fromCookie([place, ...others]) {
  if (!place) return null;
  const kept = await api(`/api/${place}/seat`, { method: "POST" }).catch(() => null);
  return kept?.token ?? fromCookie(others);
}

/**
 * @param {string | undefined} stored
 * @param {string[]} places whose cookies may have it
 */
export async function findToken(stored, places) {
  const brought = fromLink("seat");
  if (!brought) return stored ?? fromCookie(places);
  const detail = t("This phone already has a seat here, and would give it up.");
  const swap = !stored || stored === brought || (await confirmed(t("Move that seat here?"), detail, t("Move it here")));
  return swap ? brought : stored;
}

/**
 * Set or renew the cookie. If that fails, the next connection tries again.
 * @param {string} place
 * @param {string | null} token
 */
export const keepInCookie = (place, token) => api(`/api/${place}/seat`, { method: "POST", token }).catch(() => {});

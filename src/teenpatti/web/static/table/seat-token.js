// This browser's key to its seat: from a link, from storage, or from the cookie that outlives storage.

import { api } from "../lib/api.js";
import { t } from "../lib/language.js";
import { knownTables } from "../lib/memory.js";
import { confirmed } from "../lib/panels.js";
import { page } from "./state.js";

const SEAT = `/api/tables/${page.code}/seat`;

/** A secret from the address, which is then taken out of it. Chat apps may add a sentence's last stop. */
export function fromLink(/** @type {string} */ name) {
  const secret = new URLSearchParams(location.hash.slice(1)).get(name)?.match(/^[\w-]+/)?.[0];
  if (secret) history.replaceState(null, "", location.pathname);
  return secret;
}

/** @returns {Promise<string | null>} */
const fromCookie = () =>
  api(SEAT, { method: "POST" }).then(
    ({ token }) => token,
    () => null,
  );

/** @returns {Promise<string | null>} */
export async function findToken() {
  const brought = fromLink("seat");
  const stored = knownTables()[page.code]?.token;
  if (!brought) return stored ?? fromCookie();
  const detail = t("This phone already has a seat at this table, and would give it up.");
  const swap = !stored || stored === brought || (await confirmed(t("Move that seat here?"), detail, t("Move it here")));
  return swap ? brought : stored;
}

/** Set or renew the cookie. If that fails, the next connection tries again. */
export const keepInCookie = () => api(SEAT, { method: "POST", token: page.token }).catch(() => {});

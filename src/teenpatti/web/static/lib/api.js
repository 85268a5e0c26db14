// Requests to the server, and its refusals.

import { t, translate } from "./language.js";

/** @import {Phrase} from "./language.js" */

export class Refusal extends Error {
  /** @param {{code: string, message: string, phrase?: Phrase}} error */
  constructor(error) {
    super(error.phrase ? translate(error.phrase) : error.message);
    this.code = error.code;
    this.phrase = error.phrase;
  }
}

export const unreachable = () =>
  new Refusal({ code: "offline", message: t("Can’t reach the server. Check your connection and try again.") });

/** Longer than the server waits for its database, so that a slow 503 is still heard. */
const HEALTH_MS = 7000;

/** Whether the server is there, even if it can't save. 502, 504 and above are a proxy saying that it isn't. */
export const serverAnswers = () =>
  fetch("/healthz", { cache: "no-store", signal: AbortSignal.timeout(HEALTH_MS) }).then(
    ({ status }) => status < 502 || status === 503,
    () => false,
  );

/** `crypto.randomUUID` is withheld on plain http, but this isn't. */
export function randomId(bytes = 16) {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @typedef {{method?: string, body?: unknown, token?: string | null}} Options */

/**
 * Keys of requests whose answer was lost. Asking again sends the same key, so nothing happens twice.
 * @type {Map<string, string>}
 */
const unanswered = new Map();

/**
 * A request, by default a GET, or a POST if it has a body. It throws a `Refusal` unless it succeeds.
 * @param {string} path
 * @param {Options} [options]
 */
export async function request(path, { method, body, token } = {}) {
  const sent = body === undefined || body instanceof Blob ? body : JSON.stringify(body);
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  const identity = `${path} ${sent}`;
  if (typeof sent === "string") {
    unanswered.set(identity, unanswered.get(identity) ?? randomId());
    headers.set("Idempotency-Key", String(unanswered.get(identity)));
    headers.set("Content-Type", "application/json");
  }
  const answer = await fetch(path, { method: method ?? (sent ? "POST" : "GET"), headers, body: sent }).catch(() => {
    throw unreachable();
  });
  if (answer.status < 500) unanswered.delete(identity);
  if (answer.ok) return answer;
  const { error } = await answer.json().catch(() => ({}));
  throw error ? new Refusal(error) : unreachable();
}

/**
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function api(path, options) {
  return (await request(path, options)).json();
}

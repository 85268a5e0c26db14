// The reader's language. The server chose it, and its catalogue maps English templates to theirs.

/** @typedef {{text: string, args?: Record<string, Gap>}} Phrase */
/** @typedef {string | number | Phrase | Array<string | number | Phrase>} Gap */

export const language = document.documentElement.lang;

/** @type {Record<string, string>} */
const catalogue =
  language === "en"
    ? {}
    : await fetch(`/languages/${language}.json`)
        .then((answer) => answer.json())
        .catch(() => ({}));

/**
 * Translate a literal, and fill its `{gaps}`.
 * @param {string} text
 * @param {Record<string, Gap>} [args]
 */
export function t(text, args) {
  return told({ text, args });
}

/**
 * A phrase from the server, in the reader's language.
 * @param {Gap} phrase
 * @returns {string}
 */
export function told(phrase) {
  if (Array.isArray(phrase)) return phrase.map(told).join(", ");
  if (typeof phrase !== "object") return isolated(String(phrase));
  const template = Object.hasOwn(catalogue, phrase.text) ? catalogue[phrase.text] : phrase.text;
  return template.replace(/\{(\w+)\}/g, (_, gap) => told(phrase.args?.[gap] ?? ""));
}

/** Keeps a name in Urdu from turning round the sentence that holds it. */
const isolated = (/** @type {string} */ text) => (/[\u0590-\u08ff]/.test(text) ? `\u2068${text}\u2069` : text);

/** A gain or loss, with its sign. */
export const signed = (/** @type {number} */ points, written = `${points}`) =>
  points > 0 ? `+${written}` : written.replace("-", "−");

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** Points for a tight spot: exact up to 9999, and then such as 12.5K. */
export const brief = (/** @type {number} */ points) =>
  Math.abs(points) < 10_000 ? `${points}` : compact.format(points);

/** What someone typed, with Devanagari digits as 0 to 9. */
export const plainDigits = (/** @type {string} */ typed) =>
  typed.trim().replace(/[०-९]/g, (digit) => String(digit.charCodeAt(0) - 0x966));

/** @param {string} code */
export function chooseLanguage(code) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs https
  document.cookie = `language=${code}; path=/; max-age=34560000; samesite=lax`;
  location.reload();
}

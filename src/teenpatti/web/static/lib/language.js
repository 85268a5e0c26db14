// The reader's language. The server chose it, and its catalogue maps English templates to theirs.

/** @typedef {{text: string, args?: Record<string, Gap>}} Phrase */
/** @typedef {string | number | Phrase | Array<string | number | Phrase>} Gap */

export const language = document.documentElement.lang;

/** A plural has a template for each form. @type {Record<string, string | Record<string, string>>} */
const catalogue =
  language === "en"
    ? {}
    : await fetch(`/static/languages/${language}.json`)
        .then((answer) => answer.json())
        .catch(() => ({}));

/**
 * Translate a literal, and fill its `{gaps}`.
 * @param {string} text
 * @param {Record<string, Gap>} [args]
 */
export function t(text, args) {
  return translate({ text, args });
}

/**
 * Translate a sentence whose wording depends on `count`, given its two English forms.
 * @param {string} one
 * @param {string} other
 * @param {number} count
 * @param {Record<string, Gap>} [args]
 */
export function tCount(one, other, count, args) {
  return translate({ text: count === 1 ? one : other, args: { count, ...args } });
}

/**
 * Translate English that has more than one meaning. Only translators see `context`.
 * @param {string} context
 * @param {string} text
 * @param {Record<string, Gap>} [args]
 */
export function tIn(context, text, args) {
  return translate({ text, args: { _context: context, ...args } });
}

/**
 * A phrase from the server, in the reader's language.
 * @param {Gap} phrase
 * @returns {string}
 */
export function translate(phrase) {
  if (Array.isArray(phrase)) return phrase.map(translate).join(", ");
  if (typeof phrase === "number") return grouped(phrase);
  if (typeof phrase !== "object") return isolated(String(phrase));
  return templateFor(phrase).replace(/\{(\w+)\}/g, (_, gap) => translate(phrase.args?.[gap] ?? ""));
}

const plurals = new Intl.PluralRules(language);

/** @param {Phrase} phrase */
function templateFor({ text, args }) {
  const key = args?._context ? `${args._context}\u0004${text}` : text;
  const found = Object.hasOwn(catalogue, key) ? catalogue[key] : text;
  if (typeof found === "string") return found;
  if (typeof args?.count !== "number") return text;
  return found[plurals.select(args.count)] ?? found.other;
}

/** Wraps right-to-left text, such as an Urdu name, so that it can't reorder the sentence around it. */
function isolated(/** @type {string} */ text) {
  if (!RIGHT_TO_LEFT.test(text)) return text;
  // A score is saved with its name, as in "Zoya +5", and its number belongs to the sentence.
  const [score] = / [+−]\d+$/.exec(text) ?? [""];
  return `\u2068${text.slice(0, text.length - score.length)}\u2069${score}`;
}

/** The blocks that Unicode keeps for right-to-left scripts, and its marks for that direction. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\u202b\u202e\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** The browser's locale knows whether its reader counts in lakhs. Digits stay 0 to 9, like those on the cards. */
const exact = new Intl.NumberFormat(undefined, { numberingSystem: "latn" });
/** In the English of the reader's country, since most languages' words for thousands don't fit a seat. */
const compact = new Intl.NumberFormat(
  `en-${new Intl.Locale(exact.resolvedOptions().locale).maximize().region ?? "US"}`,
  {
    notation: "compact",
    maximumSignificantDigits: 3,
  },
);

/** A number, grouped from five digits up, as in 12,500 or 1,25,000. */
export const grouped = (/** @type {number} */ number) =>
  Math.abs(number) < 10_000 ? `${number}` : exact.format(number);

/** A gain or loss, with its sign. */
export const signed = (/** @type {number} */ points, written = grouped(points)) =>
  points > 0 ? `+${written}` : written.replace("-", "−");

/** Points for a tight spot: exact up to 9999, and then such as 12.5K. */
export const brief = (/** @type {number} */ points) =>
  Math.abs(points) < 10_000 ? `${points}` : compact.format(points);

/** What someone typed, with any script's digits as 0 to 9, and without direction marks. */
export const plainDigits = (/** @type {string} */ typed) =>
  typed
    .replace(/\p{Bidi_Control}/gu, "")
    .trim()
    .replace(/\p{Nd}/gu, digitValue);

/** Unicode keeps each script's digits in a run from 0 to 9, so count back to where the run starts. */
function digitValue(/** @type {string} */ digit) {
  const point = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(point - before - 1))) before++;
  return String(before % 10);
}

/** Text as the letters that a reader sees, so that a syllable or a family emoji is never cut in two. */
export const letters = (/** @type {string} */ text) =>
  Intl.Segmenter
    ? Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment)
    : (text.match(ROUGH_LETTER) ?? []);

/** For Firefox before 125: a flag, or a character with its marks and whatever a joiner or virama ties on. */
const ROUGH_LETTER = /\p{RI}{2}|.(?:[\u094d\u200d].|[\p{M}\p{Emoji_Modifier}])*/gsu;

/** A name's first letter that can be seen. */
export const initialOf = (/** @type {string} */ name) =>
  letters(name).find((letter) => /[^\s\p{Default_Ignorable_Code_Point}]/u.test(letter));

/** @param {string} code */
export function chooseLanguage(code) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs https
  document.cookie = `language=${code}; path=/; max-age=34560000; samesite=lax`;
  location.reload();
}

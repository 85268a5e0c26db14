// The reader's language. The server chose it, and its catalogue maps English templates to theirs.

/** @typedef {{text: string, args?: Record<string, Gap>}} Phrase */
/** @typedef {string | number | Phrase | Array<string | number | Phrase>} Gap */

export const language = document.documentElement.lang;
const readsRightToLeft = document.dir === "rtl";
/** Dates and figures in the reader's language, with the digits that are on the cards. English is their browser's. */
export const locale = language === "en" ? undefined : `${language}-u-nu-latn`;
/** A time of day. Without `dayPeriod`, most of India's languages would borrow "pm". @type {Intl.DateTimeFormatOptions} */
export const CLOCK = { hour: "numeric", minute: "2-digit", dayPeriod: locale ? "short" : undefined };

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
  if (Array.isArray(phrase)) return phrase.map(translate).join(readsRightToLeft ? "، " : ", ");
  if (typeof phrase === "number") return grouped(phrase);
  if (typeof phrase !== "object") return isolated(botName(String(phrase)));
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

/** The server names bots in English. */
const BOTS = new Map(
  Object.entries({
    Laddoo: tIn("a sweet or snack, as a bot’s name", "Laddoo"),
    Jalebi: tIn("a sweet or snack, as a bot’s name", "Jalebi"),
    Barfi: tIn("a sweet or snack, as a bot’s name", "Barfi"),
    Kulfi: tIn("a sweet or snack, as a bot’s name", "Kulfi"),
    Peda: tIn("a sweet or snack, as a bot’s name", "Peda"),
    Gujiya: tIn("a sweet or snack, as a bot’s name", "Gujiya"),
    Halwa: tIn("a sweet or snack, as a bot’s name", "Halwa"),
    Chakli: tIn("a sweet or snack, as a bot’s name", "Chakli"),
    Samosa: tIn("a sweet or snack, as a bot’s name", "Samosa"),
    Mathri: tIn("a sweet or snack, as a bot’s name", "Mathri"),
    Rasgulla: tIn("a sweet or snack, as a bot’s name", "Rasgulla"),
    Mirchi: tIn("a sweet or snack, as a bot’s name", "Mirchi"),
    Bhujia: tIn("a sweet or snack, as a bot’s name", "Bhujia"),
    Pakora: tIn("a sweet or snack, as a bot’s name", "Pakora"),
    Papad: tIn("a sweet or snack, as a bot’s name", "Papad"),
    Kaju: tIn("a sweet or snack, as a bot’s name", "Kaju"),
    Imli: tIn("a sweet or snack, as a bot’s name", "Imli"),
    Kesar: tIn("a sweet or snack, as a bot’s name", "Kesar"),
  }),
);

/** A bot's name, which may have a number or a score after it, in the reader's script. Other text is left as it is. */
export const botName = (/** @type {string} */ text) =>
  text.replace(/^[A-Z][a-z]+(?=(?: [+−]?\d+)*$)/, (name) => BOTS.get(name) ?? name);

/** Wraps a name or a card that may run the other way, so that it can't reorder the sentence around it. */
function isolated(/** @type {string} */ text) {
  if (!text || !(readsRightToLeft || RIGHT_TO_LEFT.test(text))) return text;
  // A score is saved with its name, as in "Zoya +5", and its number belongs to the sentence.
  const [score] = / [+−]\d+$/.exec(text) ?? [""];
  return `\u2068${text.slice(0, text.length - score.length)}\u2069${score && ` ${signFirst(score.trim())}`}`;
}

/** In Urdu, a sign would otherwise be drawn after its number. */
const signFirst = (/** @type {string} */ number) => (readsRightToLeft ? `\u2066${number}\u2069` : number);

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
  signFirst(points > 0 ? `+${written}` : written.replace("-", "−"));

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

/** A page takes a one-time link's pass out of its address, and needs it again after a reload. */
const opened = location.hash.includes("pass=") ? location.hash : null;

/** @param {string} code */
export function chooseLanguage(code) {
  if (opened) history.replaceState(null, "", opened);
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs https
  document.cookie = `language=${code}; path=/; max-age=34560000; samesite=lax`;
  location.reload();
}

// The house rules: the host's editor, and the summary that everyone can read.

import { api } from "../lib/api.js";
import { button, iconButton, segments } from "../lib/controls.js";
import { h, onSubmit } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { t, translate } from "../lib/language.js";
import { openPanel, toast } from "../lib/panels.js";
import { download } from "./download.js";
import {
  allVariations,
  DEALT_ONLY,
  dealersChoice,
  forgetVariation,
  rememberedSettings,
  rememberSettings,
  rememberVariation,
  sameJson,
  shortened,
  withoutRepeats,
  withRulebook,
} from "./rulebook.js";
import { errorLine, menu, numberError, switchControl, valueText } from "./switches.js";
import { differences, isEmpty, keepEdits, restoredLine, unsavedEdits } from "./unsaved.js";
import { makeButton, variationText } from "./variations.js";

export { openVariationChooser } from "./calling/chooser.js";

/** @import {VariationView} from "../lib/types.js" */
/** @import {Rulebook, Switch, Values, VariationId} from "./rulebook.js" */

const ABOUT_GAMES = ["variation_choice", "made_up_games"];

/**
 * @typedef {object} Editor
 * @property {Rulebook} book
 * @property {Values} draft the settings as they are being changed
 * @property {VariationView[]} variations all that can be chosen
 * @property {Values} saved the settings as they were
 * @property {Values} loaded what a file has set
 * @property {(fault?: string) => void} changed
 */

/** @param {{settings: Values, cards: string, save: (changes: Values) => Promise<unknown>}} table */
export function openSettings({ settings, cards, save }) {
  return withRulebook(async (book) => {
    const form = `settings ${location.pathname} ${cards}`;
    const edits = unsavedEdits(form);
    /** @type {Values} */
    const draft = { ...settings, ...edits, rules: { ...settings.rules, ...edits.rules } };
    const variations = await allVariations([...settings.variations, ...draft.variations]);
    const ofGames = book.evening.filter(({ key }) => ABOUT_GAMES.includes(key));
    const evening = book.evening.filter(
      (one) => !ofGames.includes(one) && !(cards === "real" && DEALT_ONLY.includes(one.key)),
    );
    let [fault, restored] = ["", !isEmpty(editsIn(draft, settings))];
    const changed = (why = "") => {
      fault = why;
      keepEdits(form, editsIn(draft, settings));
      panel.redraw();
    };
    /** @type {Editor} */
    const editor = { book, draft, variations, saved: settings, loaded: {}, changed };
    const discard = () => {
      Object.assign(draft, structuredClone(settings));
      [editor.loaded, restored] = [{}, false];
      changed();
    };

    const submit = async () => {
      const wanted = tidied(draft);
      const changes = differences(settings, wanted);
      try {
        checkNumbers(book.rules, draft.rules);
        checkNumbers(evening, draft);
        if (!isEmpty(changes)) await save(await shortened(changes));
      } catch (error) {
        return changed(/** @type {Error} */ (error).message);
      }
      keepEdits(form, {});
      await rememberEdits(editor, wanted);
      panel.close();
    };
    const panel = openPanel(t("House rules"), () =>
      h(
        "form",
        { class: "stack rule-editor", onsubmit: onSubmit(submit) },
        restored && restoredLine(discard),
        presets(editor),
        switches(book.rules, draft.rules, editor, t("More rules")),
        h("h3", {}, t("Variations")),
        whoChooses(editor, ofGames),
        draft.variation_choice === "fixed" ? oneVariation(editor) : manyVariations(editor),
        makeButton(book, (variation) => add(editor, variation)),
        h("h3", {}, t("The evening")),
        switches(evening, draft, editor, t("More settings")),
        h("h3", {}, t("Keep these rules")),
        ruleFile(editor, evening),
        h("div", { class: "rule-foot" }, errorLine(fault), h("button", { class: "button primary" }, t("Save"))),
      ),
    );
  });
}

/**
 * What differs, down to the single house rule.
 * @param {Values} draft
 * @param {Values} saved
 * @returns {Values}
 */
function editsIn(draft, saved) {
  const { rules: _, ...edits } = differences(saved, draft);
  const rules = differences(saved.rules, draft.rules);
  return isEmpty(rules) ? edits : { ...edits, rules };
}

/**
 * A draft keeps its ticks while one variation is chosen, in case the host goes back to a list.
 * @param {Values} draft
 * @returns {Values}
 */
const tidied = (draft) =>
  draft.variation_choice === "fixed" ? { ...draft, variations: draft.variations.slice(0, 1) } : draft;

/**
 * Only what was changed goes into the family's rules, since this table may not have started from them.
 * @param {Editor} editor
 * @param {Values} wanted
 */
async function rememberEdits({ saved, loaded }, wanted) {
  const { rules, variations, variation_choice, made_up_games } = wanted;
  const games = { variations, variation_choice, made_up_games };
  const family = { rules, ...games, ...rememberedSettings("dealt"), ...loaded };
  const edits = editsIn(wanted, { ...saved, ...loaded });
  const gamesChanged = Object.keys(games).some((key) => key in edits);
  /** @type {Values} */
  const merged = { ...family, ...edits, ...(gamesChanged && games), rules: { ...family.rules, ...edits.rules } };
  try {
    // A boot that suits this table may not suit the family's pot limit.
    await api("/ui/settings", { body: { rules: merged.rules, starting_points: merged.starting_points } });
    rememberSettings(merged);
  } catch {
    toast(t("Saved for this table only."));
  }
}

/**
 * @param {Switch[]} rules
 * @param {Values} values
 */
function checkNumbers(rules, values) {
  const fault = rules.map((rule) => numberError(rule, values[rule.key])).find(Boolean);
  if (fault) throw new Error(fault);
}

/**
 * A preset sets only the rules that presets disagree on, and never a number that has just been typed.
 * @param {Editor} editor
 */
function presets({ book, draft, saved, changed }) {
  const valuesOf = (/** @type {string} */ key) => book.presets.map((preset) => preset.rules[key]);
  const typed = (/** @type {string} */ key) =>
    draft.rules[key] !== saved.rules[key] && !valuesOf(key).includes(draft.rules[key]);
  const keys = book.rules
    .filter(({ key, choices }) => new Set(valuesOf(key)).size > 1 && (choices.length || !typed(key)))
    .map(({ key }) => key);
  const chosen = book.presets.find((preset) => keys.every((key) => preset.rules[key] === draft.rules[key]));
  const choices = book.presets.map(
    (preset) => /** @type {[typeof chosen, string]} */ ([preset, translate(preset.title)]),
  );
  const whole = chosen && sameJson(chosen.rules, draft.rules);
  return h(
    "div",
    { class: "field" },
    segments(t("Start from"), choices, chosen, (preset) => {
      for (const key of keys) draft.rules[key] = preset?.rules[key];
      changed();
    }),
    h("small", {}, whole ? translate(chosen.about) : t("You are using your own rules.")),
  );
}

/**
 * @param {Editor} editor
 * @param {Switch[]} ofGames
 */
function whoChooses({ draft, variations, changed }, [choice, madeUp]) {
  const chosen = () => {
    if (draft.variation_choice === "dealer") Object.assign(draft, dealersChoice(draft.variations, variations));
    changed();
  };
  return [
    switchControl(choice, draft, chosen),
    draft.variation_choice === "dealer" && [
      h("small", {}, t("Each dealer in turn calls one of the games ticked below. The host calls the first.")),
      switchControl(madeUp, draft, changed),
    ],
  ];
}

/**
 * @param {Switch[]} rules
 * @param {Values} values
 * @param {Editor} editor
 * @param {string} more
 */
function switches(rules, values, { changed }, more) {
  const controls = (/** @type {boolean} */ rare) =>
    rules.filter((rule) => rule.rare === rare).map((rule) => switchControl(rule, values, changed));
  const folded = h("details", {}, h("summary", {}, more), h("div", { class: "stack" }, controls(true)));
  return h("div", { class: "stack", key: more }, controls(false), folded);
}

/**
 * @param {VariationView[]} variations
 * @param {VariationId} id
 */
const withId = (variations, id) => variations.filter((variation) => sameJson(variation.id, id))[0];

/** @param {Editor} editor */
function oneVariation(editor) {
  const chosen = withId(editor.variations, editor.draft.variations[0]);
  const choices = editor.variations.map((one) => /** @type {[VariationView, string]} */ ([one, translate(one.title)]));
  return h(
    "div",
    { class: "field", key: "one" },
    menu(t("Variation"), choices, chosen, (variation) => add(editor, variation)),
    h("small", {}, translate(chosen.rule)),
  );
}

/** @param {Editor} editor */
function manyVariations({ draft, variations, changed }) {
  const option = (/** @type {VariationView} */ variation) => {
    const others = draft.variations.filter((/** @type {VariationId} */ id) => !sameJson(id, variation.id));
    const checked = others.length < draft.variations.length;
    const onclick = () => {
      if (!others.length) return changed(t("Keep at least one variation."));
      draft.variations = checked ? others : [...others, variation.id];
      changed();
    };
    const forget = () => {
      forgetVariation(variation.id);
      variations.splice(variations.indexOf(variation), 1);
      changed();
    };
    const own = typeof variation.id !== "string" && !checked;
    return h(
      "div",
      { class: "rule-own" },
      h(
        "button",
        { type: "button", class: "rule-option", role: "checkbox", "aria-checked": checked, onclick },
        variationText(variation),
      ),
      own && iconButton("close", t("Forget {name}", { name: variation.title }), forget),
    );
  };
  const all = draft.variations.length === variations.length;
  const tickAll = () => {
    draft.variations = variations.slice(0, all ? 1 : undefined).map(({ id }) => id);
    changed();
  };
  return [
    button(all ? t("Untick the rest") : t("Tick them all"), tickAll, { look: "quiet", key: "all" }),
    h("div", { class: "rule-options", role: "group", "aria-label": t("Variations") }, variations.map(option)),
  ];
}

/**
 * @param {Editor} editor
 * @param {VariationView} variation
 */
function add({ draft, variations, changed }, variation) {
  if (!withId(variations, variation.id)) variations.push(variation);
  const others = draft.variations.filter((/** @type {VariationId} */ id) => !sameJson(id, variation.id));
  if (draft.variation_choice !== "fixed") draft.variations = [...others, variation.id];
  else draft.variations = [variation.id, ...(draft.variations.length > 1 ? others : [])];
  changed();
}

/**
 * @param {Editor} editor
 * @param {Switch[]} evening the settings that this kind of table has
 */
function ruleFile(editor, evening) {
  const { book, draft, changed } = editor;
  const failed = (/** @type {Error} */ error) => changed(error.message);
  const write = async () => {
    checkNumbers(book.rules, draft.rules);
    checkNumbers(evening, draft);
    await download("house-rules.toml", { body: await shortened(tidied(draft)) });
  };
  const read = async (/** @type {File} */ file) => {
    // The server refuses any file over its limit, so there is no need to send all of a video.
    const { variation, listed, ...settings } = await api("/ui/rule-file/read", { body: file.slice(0, 100_000) });
    /** @type {VariationView[]} */
    const games = variation ? [variation] : listed;
    for (const { id } of games) rememberVariation(id);
    editor.variations = withoutRepeats([...editor.variations, ...games]);
    editor.loaded = structuredClone(settings);
    const applies = (/** @type {string} */ key) => !DEALT_ONLY.includes(key) || evening.some((one) => one.key === key);
    Object.assign(draft, Object.fromEntries(Object.entries(settings).filter(([key]) => applies(key))));
    changed();
    toast(t("The rules are loaded. Save to use them."));
  };
  const choose = () => {
    const input = h("input", { type: "file", onchange: () => input.files?.[0] && read(input.files[0]).catch(failed) });
    input.click();
  };
  return [
    h(
      "small",
      {},
      t(
        "This browser remembers them for your next table. A file holds the rules, the variations and the evening’s settings.",
      ),
    ),
    h(
      "div",
      { class: "buttons" },
      button([icon("download"), t("Save a file")], () => write().catch(failed), { look: "quiet" }),
      button([icon("rules"), t("Load a file")], choose, { look: "quiet" }),
    ),
  ];
}

/** @param {Values} settings */
export function openRules(settings) {
  return withRulebook(async (book) => {
    const variations = await allVariations(settings.variations);
    const played = settings.variations.slice(0, settings.variation_choice === "fixed" ? 1 : undefined);
    const isChoice = (/** @type {Switch} */ rule) => ABOUT_GAMES.includes(rule.key);
    const ofGames = book.evening.filter(isChoice).slice(0, settings.variation_choice === "dealer" ? undefined : 1);
    const worthSaying = (/** @type {Switch} */ rule) => !isChoice(rule) && rule.key !== "speed" && !!settings[rule.key];
    const rules = book.rules.filter((rule) => !rule.rare || settings.rules[rule.key] !== null);
    openPanel(t("House rules"), () => [
      summary(rules, settings.rules),
      h("h3", {}, t("Variations")),
      summary(ofGames, settings),
      played.map((/** @type {VariationId} */ id) => variationText(withId(variations, id))),
      h("h3", {}, t("The evening")),
      summary(book.evening.filter(worthSaying), settings),
    ]);
  });
}

/**
 * @param {Switch[]} rules
 * @param {Values} values
 */
function summary(rules, values) {
  const row = (/** @type {Switch} */ rule) =>
    h("div", {}, h("dt", {}, translate(rule.label)), h("dd", {}, valueText(rule, values[rule.key])));
  return h("dl", { class: "rule-summary" }, rules.map(row));
}

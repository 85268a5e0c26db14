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
  forgetVariation,
  rememberSettings,
  rememberVariation,
  sameJson,
  withRulebook,
} from "./rulebook.js";
import { errorLine, menu, numberError, switchControl, valueText } from "./switches.js";
import { makeButton, variationText } from "./variations.js";

export { openVariationChooser } from "./variations.js";

/** @import {VariationView} from "../lib/types.js" */
/** @import {Rulebook, Switch, Values, VariationId} from "./rulebook.js" */

/**
 * @typedef {object} Editor
 * @property {Rulebook} book
 * @property {Values} draft the settings as they are being changed
 * @property {VariationView[]} variations all that can be chosen
 * @property {(fault?: string) => void} changed
 */

/** @param {{settings: Values, cards: string, save: (changes: Values) => Promise<unknown>}} table */
export function openSettings({ settings, cards, save }) {
  return withRulebook(async (book) => {
    const draft = structuredClone(settings);
    const variations = await allVariations(draft.variations);
    const [choice] = book.evening.filter(({ key }) => key === "variation_choice");
    const evening = book.evening.filter((one) => one !== choice && !(cards === "real" && DEALT_ONLY.includes(one.key)));
    let fault = "";
    const changed = (why = "") => {
      fault = why;
      panel.redraw();
    };
    const editor = { book, draft, variations, changed };

    const submit = async () => {
      const changes = Object.fromEntries(
        Object.entries(draft).filter(([key, value]) => !sameJson(value, settings[key])),
      );
      try {
        checkNumbers(book.rules, draft.rules);
        checkNumbers(evening, draft);
        if (Object.keys(changes).length) await save(changes);
      } catch (error) {
        return changed(/** @type {Error} */ (error).message);
      }
      const { rules, variations, variation_choice } = draft;
      rememberSettings({ ...changes, rules, variations, variation_choice });
      panel.close();
    };
    const panel = openPanel(t("House rules"), () =>
      h(
        "form",
        { class: "stack rule-editor", onsubmit: onSubmit(submit) },
        presets(editor),
        switches(book.rules, draft.rules, editor, t("More rules")),
        h("h3", {}, t("Variations")),
        switchControl(choice, draft, () => {
          if (draft.variation_choice === "fixed") draft.variations = draft.variations.slice(0, 1);
          changed();
        }),
        draft.variation_choice === "fixed" ? oneVariation(editor) : manyVariations(editor),
        makeButton(book, (variation) => add(editor, variation)),
        h("h3", {}, t("The evening")),
        switches(evening, draft, editor, t("More settings")),
        h("h3", {}, t("Keep these rules")),
        ruleFile(editor),
        h("div", { class: "rule-foot" }, errorLine(fault), h("button", { class: "button primary" }, t("Save"))),
      ),
    );
  });
}

/**
 * @param {Switch[]} rules
 * @param {Values} values
 */
function checkNumbers(rules, values) {
  const fault = rules.map((rule) => numberError(rule, values[rule.key])).find(Boolean);
  if (fault) throw new Error(fault);
}

/** @param {Editor} editor */
function presets({ book, draft, changed }) {
  const chosen = book.presets.find((preset) => sameJson(preset.rules, draft.rules));
  const choices = book.presets.map(
    (preset) => /** @type {[typeof chosen, string]} */ ([preset, translate(preset.title)]),
  );
  return h(
    "div",
    { class: "field" },
    segments(t("Start from"), choices, chosen, (preset) => {
      draft.rules = { ...preset?.rules };
      changed();
    }),
    h("small", {}, chosen ? translate(chosen.about) : t("You are using your own rules.")),
  );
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
  const kept = draft.variation_choice === "fixed" ? [] : draft.variations;
  draft.variations = [...kept.filter((/** @type {VariationId} */ id) => !sameJson(id, variation.id)), variation.id];
  changed();
}

/** @param {Editor} editor */
function ruleFile(editor) {
  const { book, draft, changed } = editor;
  const failed = (/** @type {Error} */ error) => changed(error.message);
  const write = async () => {
    checkNumbers(book.rules, draft.rules);
    const variation = draft.variation_choice === "fixed" ? draft.variations[0] : null;
    await download("house-rules.toml", { body: { rules: draft.rules, variation } });
  };
  const read = async (/** @type {File} */ file) => {
    // The server refuses any file over its limit, so there is no need to send all of a video.
    const { rules, variation } = await api("/ui/rule-file/read", { body: file.slice(0, 100_000) });
    draft.rules = rules;
    if (variation) {
      draft.variation_choice = "fixed";
      rememberVariation(variation.id);
      add(editor, variation);
    }
    changed();
    toast(t("The rules are loaded. Save to use them."));
  };
  const choose = () => {
    const input = h("input", { type: "file", onchange: () => input.files?.[0] && read(input.files[0]).catch(failed) });
    input.click();
  };
  return [
    h("small", {}, t("This browser remembers them for your next table. A file holds the rules and one variation.")),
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
    const isChoice = (/** @type {Switch} */ rule) => rule.key === "variation_choice";
    const worthSaying = (/** @type {Switch} */ rule) => !isChoice(rule) && !!settings[rule.key];
    const rules = book.rules.filter((rule) => !rule.rare || settings.rules[rule.key] !== null);
    openPanel(t("House rules"), () => [
      summary(rules, settings.rules),
      h("h3", {}, t("Variations")),
      summary(book.evening.filter(isChoice), settings),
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

// Each player's own choices: language, look and sound.

import { segments, toggle } from "./controls.js";
import { chooseLanguage, language, t, tIn } from "./language.js";
import { recall, remember } from "./memory.js";
import { openPanel } from "./panels.js";

const DEFAULTS = { theme: "auto", largeText: false, fourColours: false, sound: true, vibration: true, speech: false };

export const preferences = () => ({ ...DEFAULTS, ...recall("preferences", {}) });

export function openPreferences() {
  /** @type {Array<[string, string]>} */
  const languages = JSON.parse(document.documentElement.dataset.languages ?? "[]");
  openPanel(t("Language, look and sound"), (panel) => {
    const now = preferences();
    const set = (/** @type {keyof typeof DEFAULTS} */ key) => (/** @type {unknown} */ value) => {
      remember("preferences", { ...now, [key]: value });
      dispatchEvent(new Event("preferences"));
      panel.redraw();
    };
    /** @type {Array<[string, string]>} */
    const themes = [
      ["auto", t("Automatic")],
      ["light", tIn("colour theme", "Light")],
      ["dark", t("Dark")],
    ];
    return [
      segments(t("Language"), languages, language, chooseLanguage),
      segments(t("Theme"), themes, now.theme, set("theme")),
      toggle(t("Large text"), now.largeText, set("largeText")),
      toggle(t("A colour for each suit"), now.fourColours, set("fourColours")),
      toggle(t("Sounds"), now.sound, set("sound")),
      "vibrate" in navigator && toggle(t("Vibrate on my turn"), now.vibration, set("vibration")),
      "speechSynthesis" in window && toggle(t("Speak each turn aloud"), now.speech, set("speech")),
    ];
  });
}

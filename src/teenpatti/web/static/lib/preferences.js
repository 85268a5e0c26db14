// Each player's own choices: language, look and sound.

import { segments, toggle } from "./controls.js";
import { h } from "./dom.js";
import { chooseLanguage, language, t, tIn } from "./language.js";
import { recall, remember } from "./memory.js";
import { openPanel, toast } from "./panels.js";

const DEFAULTS = {
  theme: "auto",
  largeText: false,
  fourColours: false,
  sound: true,
  vibration: true,
  speech: false,
  notify: false,
};

export const preferences = () => ({ ...DEFAULTS, ...recall("preferences", {}) });

/** Browsers offer notifications only on https. */
const canNotify = "Notification" in window && "serviceWorker" in navigator;
export const wantsNotifications = () => canNotify && preferences().notify && Notification.permission === "granted";
export const notifier = () => navigator.serviceWorker.register("/static/notifier.js");

async function allowNotifications() {
  const allowed = (await Notification.requestPermission()) === "granted";
  if (allowed) await notifier().catch(toast);
  else toast(t("Your browser is blocking notifications from this site. Allow them in its settings."));
  return allowed;
}

/** Each language by its own name, all in sight, so that someone who can't read this page can find theirs. */
export function languageButtons() {
  /** @type {Array<[string, string]>} */
  const languages = JSON.parse(document.documentElement.dataset.languages ?? "[]");
  return h(
    "div",
    { class: "languages", role: "group", "aria-label": t("Language"), translate: "no" },
    languages.map(([code, name]) =>
      h(
        "button",
        { type: "button", lang: code, "aria-pressed": code === language, onclick: () => chooseLanguage(code) },
        name,
      ),
    ),
  );
}

export function openPreferences() {
  openPanel(t("Language, look and sound"), (panel) => {
    const now = preferences();
    const set = (/** @type {keyof typeof DEFAULTS} */ key) => (/** @type {unknown} */ value) => {
      remember("preferences", { ...preferences(), [key]: value });
      dispatchEvent(new Event("preferences"));
      panel.redraw();
    };
    const setNotify = async (/** @type {boolean} */ on) => {
      set("notify")(on);
      if (on && !(await allowNotifications())) set("notify")(false);
    };
    /** @type {Array<[string, string]>} */
    const themes = [
      ["auto", t("Automatic")],
      ["light", tIn("colour theme", "Light")],
      ["dark", t("Dark")],
    ];
    return [
      languageButtons(),
      segments(t("Theme"), themes, now.theme, set("theme")),
      toggle(t("Large text"), now.largeText, set("largeText")),
      toggle(t("A colour for each suit"), now.fourColours, set("fourColours")),
      toggle(t("Sounds"), now.sound, set("sound")),
      "vibrate" in navigator && toggle(t("Vibrate on my turn"), now.vibration, set("vibration")),
      "speechSynthesis" in window && toggle(t("Speak each turn aloud"), now.speech, set("speech")),
      canNotify && toggle(t("Notify me of my turn when I’m in another app"), now.notify, setNotify),
    ];
  });
}

// What every page with the site's header has: the language and preferences, and pictures of cards.

import { cardRow } from "../lib/cards.js";
import { button, iconButton } from "../lib/controls.js";
import { find, render } from "../lib/dom.js";
import { chooseLanguage, language, t } from "../lib/language.js";
import { openPreferences } from "../lib/preferences.js";

/** @type {Array<[string, string]>} */
const languages = JSON.parse(document.documentElement.dataset.languages ?? "[]");

// The language button is in the header, so that someone who can't read this page can find it.
const [code, name] = languages[(languages.findIndex(([code]) => code === language) + 1) % languages.length];
render(
  find("#preferences"),
  code !== language && button(name, () => chooseLanguage(code), { look: "quiet", lang: code, translate: "no" }),
  iconButton("sliders", t("Language, look and sound"), openPreferences),
);

for (const place of document.querySelectorAll("[data-cards]")) {
  place.replaceWith(cardRow(String(place.getAttribute("data-cards")).split(" ")));
}

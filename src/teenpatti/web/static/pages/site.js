// What every page with the site's header has: the language and preferences, and pictures of cards.

import { cardRow } from "../lib/cards.js";
import { button, iconButton } from "../lib/controls.js";
import { find, render } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { openPanel } from "../lib/panels.js";
import { languageButtons, openPreferences } from "../lib/preferences.js";

// Two scripts' first letters, so that someone who can't read this page can find their language.
const showLanguages = () => void openPanel(t("Language"), languageButtons);
render(
  find("#preferences"),
  button("A अ", showLanguages, { look: "quiet", title: t("Language"), translate: "no" }),
  iconButton("sliders", t("Language, look and sound"), openPreferences),
);

for (const place of document.querySelectorAll("[data-cards]")) {
  place.replaceWith(cardRow(String(place.getAttribute("data-cards")).split(" ")));
}

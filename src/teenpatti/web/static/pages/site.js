// What every page with the site's header has: the language and preferences, and pictures of cards.

import { cardRow } from "../lib/cards.js";
import { find, render } from "../lib/dom.js";
import { preferenceButtons } from "../lib/preferences.js";

render(find("#preferences"), preferenceButtons());

for (const place of document.querySelectorAll("[data-cards]")) {
  place.replaceWith(cardRow(String(place.getAttribute("data-cards")).split(" ")));
}

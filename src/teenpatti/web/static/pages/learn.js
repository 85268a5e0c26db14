// The learning page's pictures, and the button that starts a guided round.

import "./site.js";
import { find, render } from "../lib/dom.js";
import { toast } from "../lib/panels.js";
import { rankings } from "../parts/rankings.js";
import { withRulebook } from "../parts/rulebook.js";
import { playWithBots } from "./start.js";

for (const button of document.querySelectorAll("[data-guide]")) {
  button.addEventListener("click", () => playWithBots("easy", true).catch(toast));
}

withRulebook((book) => render(find("#rankings"), rankings(book, book.defaults.rules.a23, "highest", true)));

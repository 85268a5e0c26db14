// The puzzles' page: it shows whatever its address names.

import "../pages/site.js";
import { api } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { find, h, render } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { closePanels } from "../lib/panels.js";
import { errorLine } from "../parts/switches.js";
import { contents } from "./contents.js";
import { drawDecision } from "./decision.js";
import { loadDrill } from "./drill.js";
import { follow, here, linkToPlace } from "./place.js";
import { today } from "./progress.js";

/** @import {PuzzleIndex} from "../lib/types.js" */
/** @import {Place} from "./place.js" */

const root = find("#puzzles");
/** @type {Map<string, PuzzleIndex>} */
const indexes = new Map();
let shown = 0;

/** @param {string} day */
async function indexOn(day) {
  const index = indexes.get(day) ?? (await api(`/ui/puzzles?${new URLSearchParams({ day })}`));
  indexes.set(day, index);
  return /** @type {PuzzleIndex} */ (index);
}

/**
 * @param {Place} place
 * @returns {Promise<(root: HTMLElement) => void>} what draws it
 */
async function load(place) {
  if (place.drill) return loadDrill(place);
  const id = place.puzzle;
  if (!id) {
    const day = today();
    const index = await indexOn(day);
    return (root) => render(root, contents(index, day));
  }
  const [index, view] = await Promise.all([
    indexOn(place.day ?? today()),
    api(`/ui/puzzles/${encodeURIComponent(id)}`),
  ]);
  return (root) => drawDecision(root, view, { id, day: place.day, index });
}

/** @param {Error & {code?: string}} error */
const failure = (error) =>
  h(
    "div",
    { class: "lost" },
    h("h1", { tabindex: -1 }, t("Puzzles")),
    errorLine(error.message),
    error.code !== "not_found" && button(t("Try again"), show, { look: "primary" }),
    location.search && linkToPlace({}, { class: "button" }, t("All puzzles")),
  );

async function show() {
  const mine = ++shown;
  closePanels();
  // What is on the screen belongs to another address now, so it must take no answer.
  root.inert = true;
  const draw = await load(here()).catch((error) => () => render(root, failure(error)));
  if (mine !== shown) return;
  root.inert = false;
  draw(root);
  scrollTo(0, 0);
  if (mine > 1) find("h1").focus({ preventScroll: true });
}

follow(show);

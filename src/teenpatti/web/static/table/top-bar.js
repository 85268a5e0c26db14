// The bar above the table, and the banner that says when the table isn't live.

import { iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { t, translate } from "../lib/language.js";
import { openPreferences } from "../lib/preferences.js";
import { chatButton } from "./panels/chat.js";
import { openMenu, openRankings, openRules } from "./panels/menu.js";
import { page } from "./state.js";

/** @import {TableView} from "../lib/types.js" */

/** @param {TableView | null} view */
export function topBar(view) {
  const home = h("a", { class: "icon-button", href: "/", "aria-label": t("Home") }, icon("home"));
  const title = h(
    "h1",
    {},
    h("span", { class: "clipped" }, view ? roundTitle(view) : t("Teen Patti")),
    view && view.phase !== "lobby" && h("small", { class: "clipped" }, translate(view.variation.title)),
  );
  if (!view || page.tv)
    return h(
      "header",
      { class: "top-bar" },
      home,
      title,
      iconButton("sliders", t("Language, look and sound"), openPreferences),
    );
  return h(
    "header",
    { class: "top-bar" },
    home,
    title,
    iconButton("cards", t("Hand rankings"), openRankings, { class: "in-menu-too", "data-word": t("Rankings") }),
    iconButton("rules", t("House rules"), openRules, { class: "in-menu-too", "data-word": t("Rules") }),
    chatButton(),
    iconButton("menu", t("Menu"), openMenu, { "data-word": t("Menu") }),
  );
}

/** @param {TableView} view */
function roundTitle(view) {
  if (view.phase === "lobby") return t("Teen Patti");
  if (view.phase === "over") return t("Evening over");
  const number = view.played + (view.phase === "playing" ? 1 : 0);
  const rounds = view.settings.rounds;
  // The host may end the evening early, or cut it to fewer rounds than have been dealt.
  if (view.phase === "playing" && view.last_round && number !== rounds) return t("Last round");
  return rounds ? t("Round {number} of {rounds}", { number, rounds }) : t("Round {number}", { number });
}

export function connectionBanner() {
  return (
    page.connectionState === "offline" && h("p", { class: "link-banner", role: "alert" }, t("Offline. Reconnecting…"))
  );
}

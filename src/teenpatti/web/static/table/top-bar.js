// The bar above the table, and the banner that says when the table isn't live.

import { iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { t, translate } from "../lib/language.js";
import { openPreferences } from "../lib/preferences.js";
import { matchAt } from "../rivals/terms.js";
import { chatButton } from "./panels/chat.js";
import { openMenu, openRankings, openRules } from "./panels/menu.js";
import { page } from "./state.js";

/** @import {TableView} from "../lib/types.js" */

/** @param {TableView | null} view */
export function topBar(view) {
  const home = page.group
    ? h(
        "a",
        { class: "icon-button", href: `/g/${page.group}`, "aria-label": t("All tables"), "data-word": t("Tables") },
        icon("people"),
      )
    : h("a", { class: "icon-button", href: "/", "aria-label": t("Home") }, icon("home"));
  const under = view && view.phase !== "lobby" && [tableName(view), translate(view.variation.title)].filter(Boolean);
  const title = h(
    "h1",
    {},
    h("span", { class: "clipped" }, view ? roundTitle(view) : t("Teen Patti")),
    under && h("small", { class: "clipped" }, under.join(" · ")),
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
    { class: ["top-bar", (!!view.settings.rounds || view.phase === "over") && "long-title"] },
    home,
    title,
    iconButton("cards", t("Hand rankings"), openRankings, { class: "in-menu-too", "data-word": t("Rankings") }),
    iconButton("rules", t("House rules"), openRules, { class: "in-menu-too opens-rules", "data-word": t("Rules") }),
    chatButton(),
    iconButton("menu", t("Menu"), openMenu, { "data-word": t("Menu") }),
  );
}

const tableName = (/** @type {TableView} */ { group }) => group && t("Table {number}", { number: group.number });

/** @param {TableView} view */
function roundTitle(view) {
  if (view.phase === "lobby") return tableName(view) ?? t("Teen Patti");
  if (view.phase === "over") return matchAt(view) ? t("Match") : t("Evening over");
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

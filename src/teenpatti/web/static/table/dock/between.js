// Between rounds: what comes next, and the buttons that start it.

import { h } from "../../lib/dom.js";
import { t, tCount, tIn, translate } from "../../lib/language.js";
import { confirmed } from "../../lib/panels.js";
import { isMatchUnderWay } from "../../rivals/terms.js";
import { announced } from "../announcement.js";
import { secondsLeft } from "../felt/seat.js";
import { groupPart } from "../joining/group.js";
import { openCall } from "../panels/call.js";
import { openReview, openSettings, openStandings } from "../panels/menu.js";
import { openPlayers } from "../panels/players.js";
import { openQuickScore } from "../panels/quick-score.js";
import { act, isHost, mySeat, page } from "../state.js";
import { dockButton } from "./moves.js";

/** @import {SeatView, TableView} from "../../lib/types.js" */

const choosesNow = (/** @type {TableView} */ view) =>
  !!view.choices && view.you !== null && view.you === view.next_dealer;

/**
 * Whether the next dealer has anything to do. Otherwise "dealer" is only a place in the order of play.
 * @param {TableView} view
 * @param {SeatView} dealer
 */
const dealsInPerson = (view, dealer) =>
  view.cards === "real" || dealer.id === view.host || (view.choices && !dealer.bot);

/** @param {TableView} view */
export function nextRoundLine(view) {
  const next = view.next_variation;
  if (view.end || !next)
    return h(
      "p",
      { class: "turn" },
      h("strong", {}, page.match?.verdict(view) ?? endText(view)),
      view.end === "no_points" && h("small", {}, t("Fewer than two players can pay the boot.")),
    );
  const variation = translate(next.title);
  const dealer = view.next_dealer === null ? null : view.seats[view.next_dealer];
  const calling = view.choices && dealer && !dealer.bot && !view.called_by;
  const heading =
    dealer && dealsInPerson(view, dealer)
      ? t("{name} deals {variation} next", { variation, name: dealer.name })
      : t("Next: {variation}", { variation });
  const choosing = choosesNow(view) && t("Your deal: {variation}, or choose another", { variation });
  // Don't repeat the rule of the variation just played: the result needs the space.
  const known = view.result && !view.no_deal && translate(next.rule) === translate(view.variation.rule);
  const rule = !known && !announced(view) && translate(next.rule);
  const details = [rule, view.bots_show && t("The bots will show their cards.")].filter(Boolean).join(" ");
  return h(
    "p",
    { class: ["turn next", known && "known"] },
    h("strong", {}, choosing || (calling ? t("{name} is calling the next game", { name: dealer.name }) : heading)),
    h("small", {}, view.no_deal ? translate(view.no_deal) : details),
  );
}

/** @param {TableView} view */
function endText(view) {
  const names = (view.standings ?? []).filter((standing) => standing.place === 1).map((standing) => standing.name);
  if (names.length === 0) return t("Evening over");
  return names.length > 1
    ? t("{names} share the evening!", { names })
    : t("{name} wins the evening!", { name: names[0] });
}

/** @param {TableView} view */
export function variationButton(view) {
  const may = view.phase !== "playing" && !view.end && !isMatchUnderWay(view) && (isHost(view) || choosesNow(view));
  const players = view.seats.filter((seat) => !seat.absent).length;
  // With enough players, only a call or the rules can block the deal. For the rules, offer the host the editor.
  if (may && isHost(view) && view.no_deal && !view.called_by && !view.paused && players > 1)
    return dockButton(t("Change"), openSettings, { class: "small" });
  const callsFirst = !!view.choices && view.next_dealer === null;
  const label = choosesNow(view) || callsFirst ? t("Choose") : t("Change");
  const described = { "aria-label": `${label}: ${t("Variation")}`, look: choosesNow(view) ? "primary" : undefined };
  return may && dockButton(label, openCall, { class: "small", key: "variation", ...described });
}

/** @param {TableView} view */
export function quickScoreButton(view) {
  const may = view.phase !== "playing" && !view.end && !view.paused;
  return may && dockButton(t("Quick score"), () => openQuickScore(), { class: "small", key: "quick" });
}

/** @param {TableView} view */
export function betweenButtons(view) {
  const host = isHost(view);
  const broke = view.seats.some((seat) => seat.absent === "no_points");
  const extras = [
    host && mySeat(view)?.absent === "sitting_out" && dockButton(t("Deal me in again"), () => act("sit_in")),
    host && broke && dockButton(t("Top up"), openPlayers),
  ].filter(Boolean);
  const aside = [
    view.played || view.group ? dockButton(t("Scores"), openStandings) : dockButton(playerCount(view), openPlayers),
    view.coach && view.result && dockButton(t("Review"), () => openReview(view), { key: "review" }),
  ];
  const onward = page.guide?.guideButton(view);
  const usual = onward ? [aside[1], dealButton(view, {}), onward] : [aside, dealButton(view)];
  return [
    extras.length > 0 && h("div", { class: "dock-row minor" }, extras),
    h(
      "div",
      { class: "dock-row last", key: "last" },
      view.end ? (page.match?.endButtons(view) ?? endButtons(view)) : usual,
    ),
  ];
}

/** @param {TableView} view */
const playerCount = (view) =>
  tCount("{count} player", "{count} players", view.seats.filter((seat) => !seat.absent).length);

/** @param {TableView} view */
function dealButton(view, /** @type {object} */ props = { look: "primary", key: "main" }) {
  const seconds = secondsLeft(view);
  if (!isHost(view) && !choosesNow(view)) {
    const waiting = seconds === null ? waitingText(view) : t("Dealing in {seconds} s", { seconds });
    return h("p", { class: "awaited" }, h("span", {}, view.paused ? t("Paused") : waiting));
  }
  const label = view.cards === "real" ? t("Start the round") : tIn("deal the cards", "Deal");
  const countdown =
    seconds !== null && h("span", { class: "price", "aria-hidden": true }, t("{seconds} s", { seconds }));
  return dockButton([label, countdown], !view.no_deal && (() => act("deal", { turn: view.turn })), props);
}

/** @param {TableView} view */
function waitingText(view) {
  const dealer = view.next_dealer === null ? null : view.seats[view.next_dealer];
  const host = view.seats.find((seat) => seat.id === view.host);
  return host && !view.no_deal && !(dealer && dealsInPerson(view, dealer))
    ? t("Waiting for the deal from {name}…", { name: host.name })
    : t("Waiting for the deal…");
}

export const finalScoresButton = () => dockButton(t("Final scores"), openStandings, { look: "primary", key: "main" });

/** @param {TableView} view */
function endButtons(view) {
  const again = async () => {
    const detail = tCount(
      "Everyone starts again with {count} point. This evening’s scores are kept.",
      "Everyone starts again with {count} points. This evening’s scores are kept.",
      view.settings.starting_points,
    );
    if (await confirmed(t("Start a new evening?"), detail, t("New evening")))
      await act("new_evening", { turn: view.turn });
  };
  const next = view.group ? async () => (await groupPart()).finishTogether(again) : again;
  return [isHost(view) && dockButton(t("New evening"), next), finalScoresButton()];
}

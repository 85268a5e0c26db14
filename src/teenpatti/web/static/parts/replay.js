// A past round, step by step.

import { cardRow } from "../lib/cards.js";
import { iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { signed, t, translate } from "../lib/language.js";
import { openPanel } from "../lib/panels.js";
import { gainOrLossClass } from "./sheet.js";

/** @import {Decision, Frame, Replay} from "../lib/types.js" */

const STEPS_LISTED = 100; // either side of the present one, so that a very long round is still quick to draw

/**
 * Opens on the reader's last move that the coach faults, or failing that on their last move.
 * @param {number} number
 * @param {Replay} replay
 */
export function openReview(number, replay) {
  const reviews = replay.frames.flatMap(({ review }) => review ?? []).reverse();
  openReplay(number, replay, (reviews.find(({ agrees }) => !agrees) ?? reviews[0])?.step);
}

/**
 * @param {number} number
 * @param {Replay} replay
 * @param {number} [decision] the step of one of the reader's moves, to open there with the coach's reasons
 */
export function openReplay(number, replay, decision) {
  const last = replay.frames.length - 1;
  let at = Math.max(
    0,
    replay.frames.findIndex(({ review }) => review && review.step === decision),
  );
  const yours = replay.you === null ? null : replay.frames[last].players[replay.you];
  const won = yours !== null && (yours.won ?? 0) > yours.paid;
  const go = (/** @type {number} */ step) => {
    at = Math.max(0, Math.min(last, step));
    panel.redraw();
    // Start from the top, so that as many seats show as fit. The coach's reason stays in sight.
    panel.element.querySelector(".panel-body")?.scrollTo(0, 0);
    if (replay.frames[at].review) return;
    panel.element.querySelector(at === last ? ".replay-won" : "[aria-current]")?.scrollIntoView({ block: "nearest" });
  };
  const oninput = (/** @type {{target: HTMLInputElement}} */ event) => go(event.target.valueAsNumber);
  const panel = openPanel(t("Round {number}", { number }), () => {
    const frame = replay.frames[at];
    return [
      frame.review && advice(frame.review, won),
      h("small", {}, h("b", {}, translate(replay.title)), " · ", translate(replay.rule)),
      h(
        "div",
        { class: "replay-middle" },
        h("b", {}, t("Pot {points}", { points: frame.pot })),
        cardRow(frame.board),
        h("span", {}, t("Stake {points}", { points: frame.stake })),
      ),
      h(
        "ul",
        { class: "replay-seats" },
        replay.names.map((name, seat) => seatRow(name, frame, seat, at === last)),
      ),
      choices(replay, at, go),
      h(
        "div",
        { class: "rule-foot" },
        h(
          "div",
          { class: "replay-story", role: "status", tabindex: 0 },
          frame.story.map((line) => h("p", {}, translate(line))),
        ),
        h(
          "div",
          { class: "replay-steps" },
          iconButton("back", t("Previous step"), () => go(at - 1), { "aria-disabled": at === 0 }),
          h("input", { type: "range", max: last, value: at, "aria-label": t("Step"), oninput }),
          iconButton("next", t("Next step"), () => go(at + 1), { "aria-disabled": at === last, class: "replay-next" }),
        ),
      ),
    ];
  });
  panel.element.classList.add("score-panel");
  panel.element.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step && !(event.target instanceof HTMLInputElement)) go(at + step);
  });
}

/**
 * A replay that ends with the figures that the host corrected it to, in place of the old winner.
 * @param {Replay} replay
 * @param {number} number
 * @param {Array<{id: string, name: string, gain: number}>} gains
 * @returns {Replay}
 */
export function corrected(replay, number, gains) {
  const last = replay.frames[replay.frames.length - 1];
  const players = last.players.map((player, seat) => {
    const gain = gains.find(({ id }) => id === replay.ids[seat])?.gain ?? 0;
    return { ...player, won: Math.max(gain, 0), paid: Math.max(-gain, 0) };
  });
  const listed = gains.filter(({ gain }) => gain).map(({ name, gain }) => `${name} ${signed(gain)}`);
  const text = t("Round {number} is corrected to: {gains}.", { number, gains: listed.length ? listed : "0" });
  const story = [last.story[0], { text: "{text}", args: { text } }];
  return { ...replay, frames: [...replay.frames.slice(0, -1), { ...last, players, story }] };
}

/**
 * @param {string} name
 * @param {Frame} frame
 * @param {number} seat
 * @param {boolean} over
 */
function seatRow(name, frame, seat, over) {
  const { status, seen, paid, won = 0 } = frame.players[seat];
  const hand = frame.hands[seat];
  const state = status === "packed" ? t("Packed") : status === "all_in" ? t("All-in") : seen ? t("Seen") : t("Blind");
  return h(
    "li",
    {
      class: [status === "packed" && "replay-packed", won > 0 && "replay-won"],
      "aria-current": seat === frame.seat ? "step" : null,
    },
    cardRow(frame.cards[seat], hand),
    h("div", {}, h("b", { class: "clipped" }, name), h("small", {}, state, hand && ` · ${translate(hand.name)}`)),
    h("b", { class: [over && gainOrLossClass(won - paid)] }, signed(won - paid)),
  );
}

/**
 * @param {Decision} review
 * @param {boolean} won whether the reader won the round
 */
function advice({ agrees, move, verdict, hint }, won) {
  const [lead, ...figures] = hint.lines;
  const lucky = won && !agrees && move !== "look" && hint.chance < 0.5;
  return h(
    "section",
    { class: ["replay-advice", agrees && "agrees"], "aria-label": t("Coach") },
    h("p", {}, h("b", {}, translate(verdict))),
    h("p", {}, translate(lead)),
    lucky && h("p", {}, t("You won this round by luck: on average, the expert’s choice does better.")),
    h("details", {}, h("summary", {}, t("The figures")), h("p", { class: "soft" }, figures.map(translate).join(" "))),
  );
}

/**
 * The coach's verdict on each of the reader's moves. Tapping one jumps to that step.
 * @param {Replay} replay
 * @param {number} at
 * @param {(step: number) => void} go
 */
function choices({ frames }, at, go) {
  const items = frames.flatMap(({ review }, step) => {
    if (!review || Math.abs(step - at) > STEPS_LISTED) return [];
    const classes = ["rule-option replay-advice", review.agrees && "agrees"];
    const when = h("small", {}, t("Pot {points}", { points: frames[step - 1].pot }));
    return [
      h(
        "button",
        { type: "button", class: classes, onclick: () => go(step) },
        h("span", {}, when, " · ", translate(review.verdict)),
      ),
    ];
  });
  return items.length > 0 && [h("h3", {}, t("The coach on your choices")), h("div", { class: "rule-options" }, items)];
}

// Telling someone who isn't looking: the screen reader, speech, sound, vibration, a notification and the tab's title.

import { h } from "../lib/dom.js";
import { language, t, translate } from "../lib/language.js";
import { notifier, preferences, wantsNotifications } from "../lib/preferences.js";
import { turnText } from "./dock/dock.js";
import { isFinishing } from "./dock/pace.js";
import { isLive, isMyTurn } from "./state.js";

/** @import {TableEvent, TableView} from "../lib/types.js" */

const ANNOUNCEMENTS_KEPT = 12;
/** A bet is silent this soon after another sound. */
const SOUND_GAP_SECONDS = 0.3;
/** Each sound's notes, in hertz. @type {Record<string, number[]>} */
const SOUNDS = { turn: [659, 880], bet: [1319], deal: [392, 440, 494], result: [523, 659, 784, 1047], chat: [988] };

export const announcer = h("div", { class: "unseen", role: "log", "aria-live": "polite" });

const title = document.title;
/** @type {AudioContext | undefined} */
let audio;
let quietUntil = 0;
let hasSpoken = false;
// iOS plays and speaks only after a first use inside a tap, and doesn't count a pointer event as one.
// "preferences" is sent inside the tap that turns speech on.
for (const type of ["touchend", "click", "keydown", "preferences"]) addEventListener(type, unlock);

function unlock() {
  if (preferences().sound) audio ??= new AudioContext(); // it is slow to make, and would hold up this tap
  // A call or a locked screen stops it again.
  if (audio && audio.state !== "running") audio.resume().catch(() => {});
  if (hasSpoken || !preferences().speech || !window.speechSynthesis) return;
  // The end of a scroll isn't a tap, so keep trying until one is heard.
  const onend = () => {
    hasSpoken = true;
  };
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(" "), { volume: 0, onend }));
}

/** @param {TableView | null} view */
export function setTitle(view) {
  document.title = view && isLive() && isMyTurn(view) ? `● ${t("Your turn")} · ${title}` : title;
}

/**
 * @param {TableView | null} before
 * @param {TableView} view
 * @param {TableEvent[]} events
 */
export function signal(before, view, events) {
  // Nobody could listen as fast as bots finish a round, so only its result is told. The log has the rest.
  if (before && isFinishing(before) && isFinishing(view) && events.every(({ kind }) => kind === "move")) return;
  const { sound, vibration, speech } = preferences();
  const mine = isMyTurn(view);
  const becameMine = mine && !(before && isMyTurn(before) && before.asker === view.asker);

  const lines = [...events.map((event) => translate(event.text)), ...privateAnnouncements(before, view)];
  if (becameMine || (view.question && view.turn !== before?.turn)) lines.push(turnText(view));
  // Screen readers ignore everything outside a modal panel, so announce from inside it.
  const home = [...document.querySelectorAll("dialog[open]")].at(-1);
  if (home) home.querySelector("[role=log]") ?? home.append(announcer.cloneNode());
  const region = home?.querySelector("[role=log]") ?? announcer;
  region.append(...lines.map((line) => h("p", {}, line)));
  while (region.children.length > ANNOUNCEMENTS_KEPT) region.firstElementChild?.remove();

  if (becameMine && vibration && audio) navigator.vibrate?.([80, 60, 80]);
  if (!mine) notifyOfTurn(false);
  else if (becameMine && document.hidden) notifyOfTurn(true);
  if (sound) playSound(becameMine ? "turn" : soundOf(events.at(-1)));
  if (speech && view.alone && view.settings.speed !== "slow") speakInOneGo(view, events);
  else if (speech) speak(events, view.turn !== before?.turn ? turnText(view) : "");
}

let notified = Promise.resolve();
let isNotifying = false;
document.addEventListener("visibilitychange", () => document.hidden || notifyOfTurn(false));

/** Show the notification, or take it away. It has no cards in it, as a locked screen shows it. @param {boolean} show */
function notifyOfTurn(show) {
  if (!wantsNotifications() || !(show || isNotifying)) return;
  isNotifying = show;
  const table = location.origin + location.pathname;
  const options = { body: title, tag: table, data: table, icon: "/static/art/icon-192.png", lang: language };
  const change = async () => {
    const worker = await notifier();
    if (show) await worker.showNotification(t("Your turn"), options);
    else for (const shown of await worker.getNotifications({ tag: table })) shown.close();
  };
  notified = notified.then(change).catch(() => {});
}

/**
 * What only this player has just learnt, and the reasons for a result, which no event carries.
 * @param {TableView | null} before
 * @param {TableView} view
 */
function privateAnnouncements(before, view) {
  /** @param {TableView | null} known */
  const facts = (known) => {
    const hand = known && known.you !== null && known.seats[known.you].hand;
    const held = hand ? [t("You hold {hand}.", { hand: hand.in_full })] : [];
    return [...held, ...[...(known?.sideshow ?? []), ...(known?.result?.reasons ?? [])].map(translate)];
  };
  const old = facts(before);
  return facts(view).filter((fact) => !old.includes(fact));
}

/** @param {TableEvent | undefined} event */
const soundOf = (event) => (event?.kind === "move" && event.points ? "bet" : (event?.kind ?? ""));

/** @param {string} name */
function playSound(name) {
  if (audio?.state !== "running" || (name === "bet" && audio.currentTime < quietUntil)) return;
  quietUntil = audio.currentTime + SOUND_GAP_SECONDS;
  for (const [index, frequency] of (SOUNDS[name] ?? []).entries()) {
    const start = audio.currentTime + index * 0.11;
    const note = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(name === "turn" ? 0.2 : 0.05, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.4);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.4);
  }
}

/** @type {TableEvent[]} */
let unspoken = [];

/**
 * Quick bots outrun a voice. So their moves are saved up until the person's turn, and replace whatever is being said.
 * @param {TableView} view
 * @param {TableEvent[]} events
 */
function speakInOneGo(view, events) {
  const moves = events.filter(({ kind, player }) => kind === "move" && player !== view.your_id);
  const result = events.filter(({ kind }) => kind === "result");
  const dealt = events.filter(({ kind }) => kind === "deal");
  if (events.some(({ kind, player }) => kind === "deal" || (kind === "move" && player === view.your_id)))
    speechSynthesis.cancel();
  unspoken = result.length > 0 ? result : [...(dealt.length > 0 ? dealt : unspoken), ...moves];
  if (unspoken.length === 0 || (view.phase === "playing" && !isMyTurn(view))) return;
  speak(unspoken, turnText(view));
  unspoken = [];
}

/**
 * Only what is public is spoken, since the whole room hears it.
 * @param {TableEvent[]} events
 * @param {string} turn
 */
function speak(events, turn) {
  const played = events.filter(({ kind }) => ["deal", "move", "result"].includes(kind));
  const text = [...played.map((event) => translate(event.text)), turn].join(" ").trim();
  if (!text) return;
  // Drop queued speech, so that it doesn't lag behind the game.
  if (speechSynthesis.pending) speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: `${language}-IN` }));
}

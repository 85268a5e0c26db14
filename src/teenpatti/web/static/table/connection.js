// The socket. It notices when it has died, comes back by itself, and resends what wasn't answered.

import { Refusal, randomId, serverAnswers, unreachable } from "../lib/api.js";

/** @import {ViewMessage} from "../lib/types.js" */

const PING_MS = 4000;
const ANSWER_MS = 5000;
const WAKE_ANSWER_MS = 1500;
const LONGEST_RETRY_MS = 3000;

/**
 * @typedef {object} Listener
 * @property {(update: ViewMessage) => void} update
 * @property {() => void} offline
 * @property {(refusal: Refusal) => void} refused the server has turned this connection away
 */

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {WebSocket | null} */
  #prepared = null;
  /** @type {Map<string, {text: string, version?: number, resolve: () => void, reject: (refusal: Refusal) => void}>} */
  #unanswered = new Map();
  #ready = false;
  #stopped = false;
  #version = 0;
  #failures = 0;
  #watchdog = 0;
  #retry = 0;
  /** Counts sockets let go of, so that a late answer from /healthz opens no second one. */
  #drops = 0;

  /**
   * @param {string} place such as `tables/CODE`
   * @param {Listener} listener
   */
  constructor(place, listener) {
    this.url = `${location.origin.replace(/^http/, "ws")}/api/${place}/socket?understands=new_values`;
    this.listener = listener;
    /** @type {string | null} */
    this.token = null;
    setInterval(() => this.#watchdog || this.#probe(ANSWER_MS), PING_MS);
    // A locked phone can lose its socket without any event, so check on every sign of waking.
    const wake = () => document.hidden || (this.#socket ? this.#probe(WAKE_ANSWER_MS) : this.#reopen());
    document.addEventListener("visibilitychange", wake);
    addEventListener("pageshow", (event) => event.persisted && wake());
    addEventListener("online", wake);
    addEventListener("offline", wake);
  }

  /** Start the handshake while the token is being found, which saves a round trip. */
  prepare() {
    this.#prepared = new WebSocket(this.url);
  }

  /** @param {string | null} token null for a watcher */
  connect(token) {
    this.token = token;
    this.#stopped = false;
    this.#abandon();
    this.#open();
  }

  stop() {
    this.#stopped = true;
    this.#abandon();
    this.#drop();
  }

  /**
   * @param {Record<string, unknown>} command
   * @returns {Promise<void>} settled by the server's answer, however many reconnections that takes
   */
  send(command) {
    if (!this.#ready) return Promise.reject(unreachable());
    const id = randomId(8);
    const text = JSON.stringify({ ...command, id });
    this.#socket?.send(text);
    this.#expectAnswer(ANSWER_MS);
    return new Promise((resolve, reject) => this.#unanswered.set(id, { text, resolve, reject }));
  }

  #abandon() {
    // An acknowledged command was carried out, even if its view never comes, as when it ends the seat.
    for (const { version, resolve, reject } of this.#unanswered.values()) version ? resolve() : reject(unreachable());
    this.#unanswered.clear();
  }

  #open() {
    this.#drop();
    if (this.#stopped) return;
    const early = this.#prepared;
    const socket = early && early.readyState <= WebSocket.OPEN ? early : new WebSocket(this.url);
    [this.#socket, this.#prepared] = [socket, null];
    const greet = () => socket.send(JSON.stringify({ type: "hello", token: this.token ?? undefined }));
    if (socket.readyState === WebSocket.OPEN) greet();
    else socket.onopen = greet;
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#lost();
    this.#expectAnswer(ANSWER_MS);
  }

  /** Firefox waits longer after each socket that fails, up to a minute, so try none until the server is back. */
  async #reopen() {
    this.#drop();
    // With no failure yet, the page is still finding its token.
    if (this.#stopped || !this.#failures) return;
    const drops = this.#drops;
    const answered = await serverAnswers();
    if (drops === this.#drops) answered ? this.#open() : this.#lost();
  }

  #drop() {
    this.#drops++;
    clearTimeout(this.#retry);
    this.#heard();
    this.#ready = false;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #lost() {
    this.#drop();
    this.listener.offline();
    const wait = Math.min(LONGEST_RETRY_MS, 200 * 2 ** this.#failures++);
    // A random delay keeps all the phones from reconnecting at once.
    this.#retry = setTimeout(() => this.#reopen(), wait * (0.5 + Math.random() / 2));
  }

  /** @param {number} within */
  #probe(within) {
    if (!this.#ready) return;
    this.#socket?.send('{"type":"ping"}');
    this.#heard();
    this.#expectAnswer(within);
  }

  /** @param {number} within */
  #expectAnswer(within) {
    this.#watchdog ||= setTimeout(() => this.#lost(), within);
  }

  #heard() {
    clearTimeout(this.#watchdog);
    this.#watchdog = 0;
  }

  /** @param {any} message */
  #receive(message) {
    this.#heard();
    const waiting = this.#unanswered.get(message.id);
    if (message.type === "error") this.#unanswered.delete(message.id);
    if (message.type === "ack" && waiting) waiting.version = message.version;
    else if (message.type === "error" && waiting) waiting.reject(new Refusal(message));
    else if (message.type === "error") this.listener.refused(new Refusal(message));
    else if (message.type === "view") {
      if (!this.#ready) for (const { text } of this.#unanswered.values()) this.#socket?.send(text);
      this.#ready = true;
      this.#failures = 0;
      this.#version = message.version;
      this.listener.update(message);
    }
    // A command is done once the page shows what it did, so that the next tap is never made on the old view.
    for (const [id, { version = Infinity, resolve }] of this.#unanswered) {
      if (version <= this.#version && this.#unanswered.delete(id)) resolve();
    }
  }
}

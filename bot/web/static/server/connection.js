/** The socket. It comes back by itself, and sends each request under one id until it is answered. */

import { t } from "../common/texts.js";
import { admitted } from "./credentials.js";
import { reloadIfOld } from "./version.js";

/** @import { PageRequest, Hello, PageMessage, Reply, ServerMessage } from "../protocol.js" */

const PING_EVERY = 1500;
const PONG_WITHIN = 3000;
const PROBE_WITHIN = 3000;
/** Admission may wait for a platform to confirm a member. */
const WELCOME_WITHIN = 15000;
/** Half of what the server lets wait on a socket. */
const SENT_AT_ONCE = 32;
const SHORTEST_PAUSE = 300;
/** Short enough to be back within 5 s of a server that was busy. */
const LONGEST_PAUSE = 3500;
/** After so many sockets in a row fail to open while HTTP works, something is blocking them. */
const BLOCKED_AFTER = 3;

/** `crypto.randomUUID` is missing over plain HTTP, which a home network uses. */
function randomId() {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(36)).join("-");
}

export class Connection {
  /** @type {Map<string, {request: PageRequest, madeAt: number, answer: (reply: Reply) => void, sentOn?: WebSocket}>} */
  #unanswered = new Map();
  /** @type {WebSocket | undefined} */
  #socket;
  #welcomed = false;
  /** The one thing that is due next: a ping, giving up on an answer, or another attempt. */
  #timer = 0;
  /** Counts attempts, so that one which was overtaken can tell. */
  #attempt = 0;
  /** The wait before an attempt. It doubles each time the server says that it is busy. */
  #pause = SHORTEST_PAUSE;
  #serverAhead = 0;
  /** Counts sockets since one last opened, or since the server last failed to answer over HTTP. */
  #unopened = 0;

  /**
   * @param {object} owner
   * @param {() => Hello} owner.hello
   * @param {(message: ServerMessage) => void} owner.receive
   * @param {(text: string) => void} owner.lost Is given what to tell the player.
   */
  constructor(owner) {
    this.owner = owner;
    addEventListener("offline", () => this.#welcomed && this.#retry());
    // A phone that slept may hold a dead socket, so it asks at once.
    document.addEventListener("visibilitychange", () => {
      if (this.#welcomed && !document.hidden) this.#ping();
    });
  }

  /** The server's time, in Unix seconds. */
  now() {
    return Date.now() / 1000 + this.#serverAhead;
  }

  open() {
    this.#close();
    const socket = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
    this.#unopened++;
    socket.onopen = () => {
      this.#unopened = 0;
      this.#send(this.owner.hello());
      this.#after(WELCOME_WITHIN, () => this.#retry());
    };
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#retry();
    this.#socket = socket;
    this.#after(PROBE_WITHIN + 1000, () => this.#retry());
  }

  /**
   * @param {PageRequest} request
   * @returns {Promise<Reply>}
   */
  request(request, id = randomId(), madeAt = this.now()) {
    return new Promise((answer) => {
      this.#unanswered.set(id, { request, madeAt, answer });
      this.#sendOldest();
    });
  }

  /**
   * Whether the same thing has been asked and not yet answered.
   * @param {PageRequest} request
   */
  isWaitingFor(request) {
    const wanted = JSON.stringify(request);
    return [...this.#unanswered.values()].some((each) => JSON.stringify(each.request) === wanted);
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    if ("now" in message) {
      this.#serverAhead = message.now - Date.now() / 1000;
      this.#after(PING_EVERY, () => this.#ping());
    }
    if (message.type === "welcome") {
      admitted(message); // first, or a new guest's secret would be lost in a reload
      if (reloadIfOld(message.version, () => this.#unansweredMoves())) return this.#close();
      this.#welcomed = true;
      this.#pause = SHORTEST_PAUSE;
      this.#sendOldest();
    } else if (message.type === "reply") {
      this.#unanswered.get(message.id)?.answer(message);
      this.#unanswered.delete(message.id);
      this.#sendOldest();
    } else if (message.type === "closing" && message.code === "busy") {
      this.#pause = Math.min(2 * this.#pause, LONGEST_PAUSE);
      this.#retry();
    } else if (message.type === "closing") {
      this.#close();
      // Whoever signs in next must not send what this player asked.
      for (const [id, { answer }] of this.#unanswered)
        answer({ type: "reply", id, status: "declined", text: "" });
      this.#unanswered.clear();
    }
    this.owner.receive(message);
  }

  /**
   * Asks for every row of a race from now on. 0 ends that.
   * @param {number} game
   */
  look(game) {
    if (this.#welcomed) this.#send({ type: "look", game });
  }

  #unansweredMoves() {
    return [...this.#unanswered]
      .filter(([, { request }]) => request.type === "move")
      .map(([id, { request, madeAt }]) => ({ id, request, madeAt }));
  }

  /** Sends the oldest requests that this socket has not carried. The rest follow their replies. */
  #sendOldest() {
    if (!this.#welcomed) return;
    for (const [id, waiting] of [...this.#unanswered].slice(0, SENT_AT_ONCE)) {
      const { request, madeAt, sentOn } = waiting;
      if (sentOn !== this.#socket) this.#send({ ...request, id, madeAt });
      waiting.sentOn = this.#socket;
    }
  }

  #ping() {
    this.#send({ type: "ping" });
    this.#after(PONG_WITHIN, () => this.#retry());
  }

  /**
   * Waits for the server over HTTP, and only then opens a socket. Browsers delay a socket after
   * many have failed, by up to a minute.
   */
  #retry() {
    this.#close();
    const isBlocked = this.#unopened >= BLOCKED_AFTER;
    this.owner.lost(isBlocked ? t("web-blocked") : t("web-away"));
    const attempt = this.#attempt;
    this.#after((isBlocked ? LONGEST_PAUSE : this.#pause) + Math.random() * 600, async () => {
      const patience = new AbortController();
      setTimeout(() => patience.abort(), PROBE_WITHIN);
      const probe = fetch("./", { method: "HEAD", cache: "no-store", signal: patience.signal });
      const isBack = (await probe.catch(() => undefined))?.ok;
      if (attempt !== this.#attempt) return;
      if (isBack) return this.open();
      this.#unopened = 0;
      this.#retry();
    });
  }

  #close() {
    clearTimeout(this.#timer);
    this.#attempt++;
    this.#welcomed = false;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} action
   */
  #after(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }

  /** @param {PageMessage} message */
  #send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }
}

import { protocol } from "./protocol.js";

/** After these errors, trying again would be of no use, or would take the seat from another tab. */
const finalErrors = ["hello", "protocol", "token", "replaced"];

const shortestPause = 250;
const longestPause = 2000;

/**
 * A WebSocket of JSON messages that comes back by itself.
 * @template {{type: string, code?: string}} Message
 */
export class Link {
  /** @type {WebSocket | undefined} */
  #socket;
  #pause = shortestPause;
  #heardAt = 0;
  #helloAccepted = false;
  #address;
  #hello;
  #receive;
  ended = false;

  /**
   * @param {URL} address Over HTTP or HTTPS.
   * @param {() => object} hello The keys of each connection's first message.
   * @param {(message: Message) => void} receive
   */
  constructor(address, hello, receive) {
    this.#address = address.href.replace(/^http/, "ws");
    this.#hello = hello;
    this.#receive = receive;
    this.#connect();
  }

  /**
   * Only once the hello has been answered. Any message after a hello makes the seat's old token
   * lapse, so none may be sent before the new token has come.
   */
  get open() {
    return this.#helloAccepted && this.#socket?.readyState === WebSocket.OPEN;
  }

  /** In milliseconds. */
  get silence() {
    return performance.now() - this.#heardAt;
  }

  /** @param {object} message It is dropped while the link is down. */
  send(message) {
    if (this.open) this.#socket?.send(JSON.stringify(message));
  }

  /** For a link that has gone quiet: a browser may take minutes to notice that by itself. */
  renew() {
    if (this.ended) return;
    this.#drop();
    this.#connect();
  }

  end() {
    this.ended = true;
    this.#drop();
  }

  /** @param {string} code Of an error. In answer to a hello, "limit" means that there is no room. */
  #isFinal(code) {
    return finalErrors.includes(code) || (code === "limit" && !this.#helloAccepted);
  }

  #drop() {
    const socket = this.#socket;
    this.#socket = undefined;
    socket?.close();
  }

  #connect() {
    const socket = new WebSocket(this.#address);
    this.#socket = socket;
    this.#helloAccepted = false;
    this.#heardAt = performance.now();
    socket.onopen = () =>
      socket.send(JSON.stringify({ type: "hello", protocol, ...this.#hello() }));
    socket.onmessage = ({ data }) => {
      if (socket !== this.#socket) return;
      /** @type {Message} */
      const message = JSON.parse(data);
      this.#heardAt = performance.now();
      if (message.type !== "error") {
        this.#helloAccepted = true;
        this.#pause = shortestPause;
      } else if (this.#isFinal(message.code ?? "")) {
        this.end();
      }
      this.#receive(message);
    };
    socket.onclose = () => {
      setTimeout(() => socket === this.#socket && this.#connect(), this.#pause);
      this.#pause = Math.min(2 * this.#pause, longestPause);
    };
  }
}

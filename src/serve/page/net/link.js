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

  get open() {
    return this.#socket?.readyState === WebSocket.OPEN;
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

  #drop() {
    const socket = this.#socket;
    this.#socket = undefined;
    socket?.close();
  }

  #connect() {
    const socket = new WebSocket(this.#address);
    this.#socket = socket;
    this.#heardAt = performance.now();
    socket.onopen = () => this.send({ type: "hello", protocol, ...this.#hello() });
    socket.onmessage = ({ data }) => {
      if (socket !== this.#socket) return;
      /** @type {Message} */
      const message = JSON.parse(data);
      this.#heardAt = performance.now();
      if (message.type !== "error") this.#pause = shortestPause;
      else if (finalErrors.includes(message.code ?? "")) this.end();
      this.#receive(message);
    };
    socket.onclose = () => {
      setTimeout(() => socket === this.#socket && this.#connect(), this.#pause);
      this.#pause = Math.min(2 * this.#pause, longestPause);
    };
  }
}

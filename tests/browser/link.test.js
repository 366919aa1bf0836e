import assert from "node:assert/strict";
import { test } from "node:test";
import { Link } from "../../src/serve/page/net/link.js";

/** Stands in for the browser's WebSocket, so that a test decides when the server answers. */
class FakeSocket {
  static OPEN = 1;
  /** @type {FakeSocket} */
  static latest;
  readyState = FakeSocket.OPEN;
  /** @type {string[]} */
  sentTypes = [];

  constructor() {
    FakeSocket.latest = this;
  }

  /** @param {string} text */
  send(text) {
    this.sentTypes.push(JSON.parse(text).type);
  }

  close() {
    this.readyState = 3;
  }

  /** @param {object} message */
  answer(message) {
    this.onmessage({ data: JSON.stringify(message) });
  }
}
globalThis.WebSocket = FakeSocket;

function openLink() {
  const link = new Link(
    new URL("http://127.0.0.1/play"),
    () => ({ token: "t" }),
    () => {},
  );
  FakeSocket.latest.onopen();
  return link;
}

test("a link that returns sends nothing after its hello until the new token has come", () => {
  const link = openLink();
  FakeSocket.latest.answer({ type: "match" });
  link.renew();
  const socket = FakeSocket.latest;
  socket.onopen();
  link.send({ type: "input" });
  assert.deepEqual(socket.sentTypes, ["hello"]);
  socket.answer({ type: "match" });
  link.send({ type: "input" });
  assert.deepEqual(socket.sentTypes, ["hello", "input"]);
});

test("a limit ends a link that has found no room, but not one that has a seat", () => {
  const refused = openLink();
  FakeSocket.latest.answer({ type: "error", code: "limit" });
  assert.equal(refused.ended, true);

  const seated = openLink();
  FakeSocket.latest.answer({ type: "match" });
  FakeSocket.latest.answer({ type: "error", code: "limit" });
  assert.equal(seated.ended, false);
});

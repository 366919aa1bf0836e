import { capitalized } from "/viewer/clip/words.js";
import { find, make, setText } from "/viewer/dom.js";
import { clock } from "/viewer/numbers.js";
import { Link } from "../net/link.js";
import { button, counted, element, fill, say } from "./elements.js";
/** @import { Lobby, LobbyMessage, Seat } from "../net/protocol.js" */

/**
 * The lobby's page. Its link stays open during a match, which keeps the party together.
 * @param {(seat: Seat) => void} takeSeat
 */
export function openLobby(takeSeat) {
  const nameField = find("name", HTMLInputElement);
  const codeField = find("code", HTMLInputElement);
  nameField.value = localStorage.getItem("name") ?? "";
  /** @type {Lobby | undefined} */
  let lobby;

  /** @type {Link<LobbyMessage>} */
  const link = new Link(
    new URL("/lobby", location.href),
    () => ({
      name: localStorage.getItem("name") ?? "Player",
      session: sessionStorage.getItem("session") ?? undefined,
    }),
    receive,
  );

  /** @param {object} message */
  function send(message) {
    say("lobby-error", "");
    link.send(message);
  }

  /** @param {LobbyMessage} message */
  function receive(message) {
    if (message.type === "welcome") {
      sessionStorage.setItem("session", message.session);
      document.title = `${message.title} - Ringfall`;
      say("title", message.title);
      followInvitation();
    } else if (message.type === "lobby") {
      lobby = message;
      // Only a name that the server has taken is kept, so that it never spoils a later hello.
      if (message.name === nameField.value.trim()) localStorage.setItem("name", message.name);
      showLobby(message, send);
    } else if (message.type === "seat") {
      takeSeat(message);
    } else if (message.type === "error") {
      say("lobby-error", message.message);
    }
  }

  function followInvitation() {
    const code = new URLSearchParams(location.hash.slice(1)).get("party");
    if (!code) return;
    history.replaceState(null, "", location.pathname + location.search);
    send({ type: "join", code });
  }

  addEventListener("hashchange", followInvitation);
  nameField.addEventListener("change", () => {
    if (nameField.value.trim()) send({ type: "name", name: nameField.value.trim() });
  });
  element("join").addEventListener("submit", (event) => {
    event.preventDefault();
    send({ type: "join", code: codeField.value.trim().toUpperCase() });
    codeField.value = "";
  });
  element("part").addEventListener("click", () => send({ type: "part" }));
  element("ready").addEventListener("click", () => {
    send({ type: "ready", ready: !lobby?.party.members.find(({ you }) => you)?.ready });
  });
  const invitation = find("invitation", HTMLInputElement);
  invitation.addEventListener("focus", () => invitation.select());
  setInterval(() => {
    element("lobby-body").inert = !link.open;
    say("lobby-link", link.open || link.ended ? "" : "Connecting to the server…");
  }, 250);
}

/**
 * @param {Lobby} lobby
 * @param {(message: object) => void} send
 */
function showLobby(lobby, send) {
  const { party, queues, matches } = lobby;
  find("name", HTMLInputElement).placeholder = lobby.name;
  find("invitation", HTMLInputElement).value = `${location.origin}/#party=${party.code}`;
  setText(element("party-code"), party.code);
  element("part").hidden = party.members.length < 2;
  fill("members", party.members, ({ name, you, ready, connected }) =>
    make(
      "li",
      "",
      make("span", "name", you ? `${name} (you)` : name),
      make("span", ready ? "good" : "faint", !connected ? "away" : ready ? "ready" : "not ready"),
    ),
  );
  const choices = queues.map(({ name, team_size, waiting }) => ({
    name,
    waiting,
    chosen: name === party.queue,
    fits: party.members.length <= team_size,
  }));
  fill("queues", choices, ({ name, waiting, chosen, fits }) => {
    const choose = () => send({ type: "queue", queue: name });
    const choice = button(
      choose,
      make("b", "", capitalized(name)),
      make("small", "", `${waiting} waiting`),
    );
    choice.ariaPressed = `${chosen}`;
    choice.toggleAttribute("disabled", !fits);
    return choice;
  });
  const ready = party.members.find(({ you }) => you)?.ready;
  setText(element("ready"), ready ? "Cancel" : "Ready");
  element("ready").classList.toggle("main", !ready);
  setText(element("queue-status"), queueStatus(lobby));

  element("running").hidden = matches.length === 0;
  fill(
    "matches",
    matches.map(({ id }) => id),
    (id) => {
      const watch = button(() => send({ type: "watch", match: id }), "Watch");
      return make("li", "", make("span", "name"), watch);
    },
  );
  matches.forEach(({ queue, people, alive, time }, index) => {
    const text = `${capitalized(queue)}, ${clock(time)}: ${alive} alive, ${counted(people, "person", "people")}`;
    setText(/** @type {HTMLElement} */ (element("matches").children[index].firstChild), text);
  });
}

/** @param {Lobby} lobby */
function queueStatus({ party, queues, needed, free_rooms }) {
  const {
    seats = 0,
    waiting = 0,
    countdown = null,
  } = queues.find(({ name }) => name === party.queue) ?? {};
  const late = party.members.filter(({ ready, connected }) => connected && !ready);
  if (late.some(({ you }) => you)) return `${seats} seats. Bots take those that stay empty.`;
  if (late.length > 0) return `Waiting for ${late.map(({ name }) => name).join(", ")}.`;
  if (countdown === null)
    return `Waiting for ${counted(needed - waiting, "more person", "more people")}.`;
  if (countdown === 0 && free_rooms === 0) return "Every room is in use. You are next.";
  return `Starting in ${countdown} s.`;
}

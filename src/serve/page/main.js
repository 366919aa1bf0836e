import { Match } from "./match.js";
import { openLobby } from "./panels/lobby.js";
/** @import { Seat } from "./net/protocol.js" */

// The seat is kept for this tab alone, so a reload returns to it and a second tab is another player.

/** @param {Seat | undefined} seat */
function keep(seat) {
  if (seat) sessionStorage.setItem("seat", JSON.stringify(seat));
  else sessionStorage.removeItem("seat");
}

const kept = sessionStorage.getItem("seat");
let match = kept ? new Match(JSON.parse(kept), keep) : undefined;

openLobby((seat) => {
  keep(seat);
  if (match) location.reload();
  else match = new Match(seat, keep);
});

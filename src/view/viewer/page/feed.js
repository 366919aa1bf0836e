import { byAnother, countUntil } from "./clip.js";
import { deed, manner } from "./death_cam.js";
import { find, make, tinted } from "./dom.js";
/** @import { Player } from "./player.js" */

/**
 * Every death of the match, those still to come faded. Returns what updates it.
 * @param {Player} player
 */
export function killFeed(player) {
  const { clip } = player;
  const list = find("feed", HTMLElement);
  const kills = clip.moments("kill");
  const named = (/** @type {number} */ agent) =>
    tinted(
      make("bdi", "", clip.name(agent)),
      "color",
      `color-mix(in srgb, ${clip.color(agent)} 65%, white)`,
    );

  const rows = kills.map((kill) => {
    const story = byAnother(kill)
      ? [named(kill.other), ` ${deed(kill)} `, named(kill.agent)]
      : [named(kill.agent), " died"];
    const row = make(
      "button",
      "",
      make("time", "", clip.clock(kill.tick)),
      make("span", "name", ...story),
      make("span", "how", deed(kill) === "killed" || !byAnother(kill) ? manner(kill, clip) : ""),
    );
    row.addEventListener("click", () => player.playDeathCam(kill));
    list.append(row);
    return row;
  });

  let shown = -1;
  let chosen = -1;
  return () => {
    const past = countUntil(kills, player.time);
    const watched = player.deathCam ? kills.indexOf(player.deathCam.kill) : -1;
    if (past === shown && watched === chosen) return;
    rows.forEach((row, i) => {
      row.className = i === watched ? "chosen" : i >= past ? "faded" : "";
    });
    // The list keeps still under the pointer, so that a click hits what was aimed at.
    if (!list.matches(":hover")) {
      list.scrollTop = (rows[past - 1]?.offsetTop ?? 0) - 0.7 * list.clientHeight;
    }
    [shown, chosen] = [past, watched];
  };
}

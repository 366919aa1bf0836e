import { byAnother, countUntil } from "../clip/clip.js";
import { deed, manner } from "../clip/words.js";
import { find, make } from "../dom.js";
import { ButtonList } from "./list.js";
/** @import { Player } from "../player/player.js" */

/**
 * Every death of the match, those still to come faded. Returns what updates it.
 * @param {Player} player
 */
export function killFeed(player) {
  const { clip } = player;
  const element = find("feed", HTMLElement);
  const kills = clip.moments("kill");
  const named = (/** @type {number} */ agent) => {
    const name = make("bdi", "", clip.name(agent));
    name.style.setProperty("--team", clip.color(agent));
    return name;
  };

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
    return row;
  });

  const list = new ButtonList(element, rows);

  let shown = "";
  return () => {
    const past = countUntil(kills, player.time);
    const watched = player.deathCam ? kills.indexOf(player.deathCam.kill) : -1;
    // While it is folded away it has no height, and cannot be scrolled.
    const state = [past, watched, element.clientHeight].join();
    if (state === shown) return;
    shown = state;
    rows.forEach((row, i) => {
      row.className = i === watched ? "chosen" : i >= past ? "faded" : "";
    });
    const current = rows[watched >= 0 ? watched : past - 1];
    list.offer(current);
    if (!list.pointedAt && !list.hasKeyboardFocus)
      element.scrollTop = (current?.offsetTop ?? 0) - 0.7 * element.clientHeight;
  };
}

import { byAnother, countUntil } from "../clip/clip.js";
import { killDetails, killVerb } from "../clip/words.js";
import { find, make } from "../dom.js";
import { clamp } from "../numbers.js";
import { ButtonList } from "./list.js";
/** @import { Player } from "../player/player.js" */

/**
 * The deaths of the match, those still to come faded. Returns what updates it.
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
      ? [named(kill.other), ` ${killVerb(kill)} `, named(kill.agent)]
      : [named(kill.agent), " died"];
    const row = make(
      "button",
      "",
      make("time", "", clip.clock(kill.tick)),
      make("span", "name", ...story),
      make(
        "span",
        "how",
        killVerb(kill) === "killed" || !byAnother(kill) ? killDetails(kill, clip) : "",
      ),
    );
    row.addEventListener("click", () => player.playDeathCam(kill));
    return row;
  });

  const { listRows } = clip.data;
  const list = new ButtonList(element, rows.slice(0, listRows));

  let shown = "";
  return () => {
    const past = countUntil(kills, player.time);
    const watched = player.deathCam ? kills.indexOf(player.deathCam.kill) : -1;
    // While it is folded away it has no height, and cannot be scrolled.
    const state = [past, watched, element.clientHeight].join();
    if (state === shown) return;
    shown = state;
    rows.forEach((row, i) => {
      const name = i === watched ? "chosen" : i >= past ? "faded" : "";
      if (row.className !== name) row.className = name;
    });
    const index = watched >= 0 ? watched : past - 1;
    const current = rows[index];
    const keepsStill = list.pointedAt || list.hasKeyboardFocus;
    if (!keepsStill && rows.length > listRows) {
      // It moves on by a quarter of its rows at a time, since moving them is slow.
      const stride = Math.floor(listRows / 4);
      const first = clamp((Math.floor(index / stride) - 1) * stride, 0, rows.length - listRows);
      list.arrange(rows.slice(first, first + listRows));
    }
    if (current?.isConnected) list.offer(current);
    if (!keepsStill) element.scrollTop = (current?.offsetTop ?? 0) - 0.7 * element.clientHeight;
  };
}

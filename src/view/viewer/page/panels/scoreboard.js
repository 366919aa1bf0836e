import { byAnother } from "../clip/clip.js";
import { find, make, setText, tinted } from "../dom.js";
import { ButtonList } from "./list.js";
/** @import { Clip } from "../clip/clip.js" */
/** @import { Player } from "../player/player.js" */

/**
 * Each agent's sum over the moments that it caused to others.
 * @param {Clip} clip
 * @param {"kill" | "hit"} effect
 * @param {number} time
 */
function sums(clip, effect, time) {
  const totals = clip.bodies.map(() => 0);
  for (const moment of clip.recent(effect, time, Infinity).filter(byAnother)) {
    totals[moment.other] += effect === "hit" ? moment.health : 1;
  }
  return totals;
}

/**
 * The living first, by kills or by size. Returns what updates it.
 * @param {Player} player
 */
export function scoreboard(player) {
  const { clip } = player;
  const { ranksBySize, listRows } = clip.data;
  const measure = ranksBySize ? "Size" : clip.shows("hit") ? "Damage" : "";
  setText(find("measure", HTMLElement), measure);
  const rows = clip.data.agents.map((name, agent) => {
    const [amount, kills] = [make("span", "number"), make("b", "number")];
    const dot = tinted(make("i", "dot"), "background", clip.color(agent));
    const element = make(
      "button",
      "",
      dot,
      make("span", "name", name),
      make("span", "how", clip.teamName(agent)),
      amount,
      kills,
    );
    element.addEventListener("click", () => player.select(agent));
    return { agent, element, amount, kills };
  });

  const list = new ButtonList(
    find("scoreboard", HTMLElement),
    rows.slice(0, listRows).map(({ element }) => element),
  );
  let shown = rows.slice(0, listRows);
  return () => {
    const time = player.clipTime;
    const kills = sums(clip, "kill", time);
    const amounts = ranksBySize
      ? rows.map(({ agent }) => clip.size(agent, time))
      : sums(clip, "hit", time);
    const merit = ranksBySize ? amounts : kills;
    const alive = rows.map(({ agent }) => (clip.isAlive(agent, time) ? 1 : 0));
    const keepsStill = player.playing && list.pointedAt;
    if (!keepsStill) {
      shown = rows
        .toSorted((a, b) => alive[b.agent] - alive[a.agent] || merit[b.agent] - merit[a.agent])
        .filter(({ agent }, rank) => rank < listRows || agent === player.selected);
    }
    for (const row of shown) {
      setText(row.kills, `${kills[row.agent]}`);
      setText(row.amount, measure && `${Math.round(amounts[row.agent])}`);
      row.element.classList.toggle("faded", !alive[row.agent]);
      row.element.classList.toggle("chosen", row.agent === player.selected);
      row.element.ariaCurrent = `${row.agent === player.selected}`;
    }
    if (keepsStill) return;
    list.arrange(shown.map(({ element }) => element));
    list.offer((rows[player.selected] ?? shown[0]).element);
  };
}

import { find, make, setText, tinted } from "./dom.js";
import { byAnother } from "./film.js";
/** @import { Film } from "./film.js" */
/** @import { Player } from "./player.js" */

/**
 * Each agent's sum over the moments that it caused to others.
 * @param {Film} film
 * @param {"kill" | "hit"} effect
 * @param {number} time
 */
function sums(film, effect, time) {
  const totals = film.bodies.map(() => 0);
  for (const moment of film.recent(effect, time, Infinity).filter(byAnother)) {
    totals[moment.other] += effect === "hit" ? moment.health : 1;
  }
  return totals;
}

/**
 * The living first, by kills. Returns what updates it.
 * @param {Player} player
 */
export function scoreboard(player) {
  const { film } = player;
  const list = find("scoreboard", HTMLElement);
  const rows = film.data.agents.map((name, agent) => {
    const [damage, kills] = [make("span", "number"), make("b", "number")];
    const team = film.hasTeams ? film.data.teams[film.data.teamOf[agent]] : "";
    const dot = tinted(make("i", "dot"), "background", film.color(agent));
    const element = make(
      "button",
      "",
      dot,
      make("span", "name", name),
      make("span", "how", team),
      damage,
      kills,
    );
    element.addEventListener("click", () => player.select(agent));
    return { agent, element, damage, kills };
  });

  let order = "";
  return () => {
    const time = player.filmTime;
    const kills = sums(film, "kill", time);
    const damage = sums(film, "hit", time);
    const alive = rows.map(({ agent }) => (film.body(agent, time) ? 1 : 0));
    for (const row of rows) {
      setText(row.kills, `${kills[row.agent]}`);
      setText(row.damage, `${Math.round(damage[row.agent])}`);
      row.element.classList.toggle("faded", !alive[row.agent]);
      row.element.classList.toggle("chosen", row.agent === player.selected);
    }
    const ranked = rows.toSorted(
      (a, b) => alive[b.agent] - alive[a.agent] || kills[b.agent] - kills[a.agent],
    );
    const newOrder = ranked.map(({ agent }) => agent).join();
    if (newOrder !== order) list.replaceChildren(...ranked.map(({ element }) => element));
    order = newOrder;
  };
}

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
 * The living first, by kills or by size. Returns what updates it.
 * @param {Player} player
 */
export function scoreboard(player) {
  const { film } = player;
  const list = find("scoreboard", HTMLElement);
  const { ranksBySize } = film.data;
  const measure = ranksBySize ? "Size" : film.shows("hit") ? "Damage" : "";
  setText(find("measure", HTMLElement), measure);
  const rows = film.data.agents.map((name, agent) => {
    const [amount, kills] = [make("span", "number"), make("b", "number")];
    const team = film.hasTeams ? film.data.teams[film.data.teamOf[agent]] : "";
    const dot = tinted(make("i", "dot"), "background", film.color(agent));
    const element = make(
      "button",
      "",
      dot,
      make("span", "name", name),
      make("span", "how", team),
      amount,
      kills,
    );
    element.addEventListener("click", () => player.select(agent));
    return { agent, element, amount, kills };
  });

  let order = "";
  return () => {
    const time = player.filmTime;
    const kills = sums(film, "kill", time);
    const amounts = ranksBySize
      ? rows.map(({ agent }) => film.size(agent, time))
      : sums(film, "hit", time);
    const merit = ranksBySize ? amounts : kills;
    const alive = rows.map(({ agent }) => (film.body(agent, time) ? 1 : 0));
    for (const row of rows) {
      setText(row.kills, `${kills[row.agent]}`);
      setText(row.amount, measure && `${Math.round(amounts[row.agent])}`);
      row.element.classList.toggle("faded", !alive[row.agent]);
      row.element.classList.toggle("chosen", row.agent === player.selected);
    }
    const ranked = rows.toSorted(
      (a, b) => alive[b.agent] - alive[a.agent] || merit[b.agent] - merit[a.agent],
    );
    const newOrder = ranked.map(({ agent }) => agent).join();
    if (newOrder !== order) list.replaceChildren(...ranked.map(({ element }) => element));
    order = newOrder;
  };
}

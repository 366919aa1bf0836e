import { manner } from "./death_cam.js";
import { find, make, tinted } from "./dom.js";
import { byAnother } from "./film.js";
import { cssColor } from "./pen.js";
import { stanceNames } from "./types.js";
/** @import { Film } from "./film.js" */
/** @import { Player } from "./player.js" */
/** @import { Point } from "./types.js" */

/** @param {Point} point */
function coordinates({ x, y }) {
  return `${x.toFixed(2)}, ${y.toFixed(2)}`;
}

/**
 * Pairs of title and text; an empty text is left out.
 * @param {Player} player
 */
function factsOf({ film, ghost, selected, filmTime, tick }) {
  const time = Math.floor(filmTime);
  const facts = [["Team", film.hasTeams ? film.data.teams[film.data.teamOf[selected]] : ""]];
  const body = film.body(selected, time);
  if (body) {
    const { reel } = body;
    const sprite = reel.sprite(body.life, time);
    const doing = [stanceNames[sprite.stance], reel.states[sprite.state]];
    facts.push(
      ["Health", reel.has("health") ? `${Math.ceil(sprite.health)}` : ""],
      ["Size", film.data.ranksBySize ? film.size(selected, time).toFixed(1) : ""],
      ["Position", coordinates(sprite)],
      ["Task", doing.filter(Boolean).join(", ")],
      ["In hand", reel.labels[sprite.label] ?? ""],
    );
  } else {
    const kill = film.recent("kill", time, Infinity).findLast(({ agent }) => agent === selected);
    facts.push(["Dead", kill ? `${film.clock(kill.tick)}, ${manner(kill, film)}` : "yes"]);
    if (kill && byAnother(kill)) facts.push(["Killed by", film.name(kill.other)]);
  }
  const twin = ghost?.sprite(selected, Math.min(tick, ghost.ticks));
  if (ghost) facts.push(["Second run", twin ? coordinates(twin) : "dead"]);
  return facts.filter(([, text]) => text);
}

/**
 * @param {Film} film
 * @param {number} agent
 * @param {number} time
 */
function gearOf(film, agent, time) {
  return film.reels
    .filter(({ kind }) => kind === "carried")
    .flatMap((reel) =>
      reel
        .sprites(time)
        .filter((item) => item.agent === agent)
        .sort((a, b) => a.label - b.label)
        .map(({ label, count, color }) => ({
          text: `${reel.labels[label]}${count > 1 ? ` ×${count}` : ""}`,
          color: cssColor(color, "inherit"),
        })),
    );
}

/**
 * The selected agent's state and equipment. Returns what updates it.
 * @param {Player} player
 */
export function agentCard(player) {
  const card = find("card", HTMLElement);
  let shown = "";
  return () => {
    const { film, selected } = player;
    card.hidden = selected < 0;
    if (card.hidden) return;
    const facts = factsOf(player);
    const gear = gearOf(film, selected, player.filmTime);
    // Rebuilding what has not changed would undo the user's selection of its text.
    const content = JSON.stringify([selected, facts, gear]);
    if (content === shown) return;
    shown = content;
    const dot = tinted(make("i", "dot"), "background", film.color(selected));
    card.replaceChildren(
      make("h3", "", dot, make("span", "name", film.name(selected))),
      make(
        "dl",
        "",
        ...facts.flatMap(([title, text]) => [make("dt", "", title), make("dd", "", text)]),
      ),
      make(
        "div",
        "gear",
        ...gear.map(({ text, color }) => tinted(make("span", "", text), "color", color)),
      ),
    );
  };
}

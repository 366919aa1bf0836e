import { byAnother } from "./clip.js";
import { manner } from "./death_cam.js";
import { find, make, tinted } from "./dom.js";
import { cssColor } from "./pen.js";
import { stanceNames } from "./types.js";
/** @import { Clip } from "./clip.js" */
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
function factsOf({ clip, ghost, selected, clipTime, tick }) {
  const time = Math.floor(clipTime);
  const facts = [["Team", clip.hasTeams ? clip.data.teams[clip.data.teamOf[selected]] : ""]];
  const body = clip.body(selected, time);
  if (body) {
    const { shape } = body;
    const sprite = shape.sprite(body.lifetime, time);
    const doing = [stanceNames[sprite.stance], shape.states[sprite.state]];
    facts.push(
      ["Health", shape.has("health") ? `${Math.ceil(sprite.health)}` : ""],
      ["Size", clip.data.ranksBySize ? clip.size(selected, time).toFixed(1) : ""],
      ["Position", coordinates(sprite)],
      ["Task", doing.filter(Boolean).join(", ")],
      ["In hand", shape.labels[sprite.label] ?? ""],
    );
  } else {
    const kill = clip.recent("kill", time, Infinity).findLast(({ agent }) => agent === selected);
    facts.push(["Dead", kill ? `${clip.clock(kill.tick)}, ${manner(kill, clip)}` : "yes"]);
    if (kill && byAnother(kill)) facts.push(["Killed by", clip.name(kill.other)]);
  }
  const twin = ghost?.sprite(selected, Math.min(tick, ghost.ticks));
  if (ghost) facts.push(["Second run", twin ? coordinates(twin) : "dead"]);
  return facts.filter(([, text]) => text);
}

/**
 * @param {Clip} clip
 * @param {number} agent
 * @param {number} time
 */
function gearOf(clip, agent, time) {
  return clip.shapeTracks
    .filter(({ kind }) => kind === "carried")
    .flatMap((shape) =>
      shape
        .sprites(time)
        .filter((item) => item.agent === agent)
        .sort((a, b) => a.label - b.label)
        .map(({ label, count, color }) => ({
          text: `${shape.labels[label]}${count > 1 ? ` ×${count}` : ""}`,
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
    const { clip, selected } = player;
    card.hidden = selected < 0;
    if (card.hidden) return;
    const facts = factsOf(player);
    const gear = gearOf(clip, selected, player.clipTime);
    // Rebuilding what has not changed would undo the user's selection of its text.
    const content = JSON.stringify([selected, facts, gear]);
    if (content === shown) return;
    shown = content;
    const dot = tinted(make("i", "dot"), "background", clip.color(selected));
    card.replaceChildren(
      make("h3", "", dot, make("span", "name", clip.name(selected))),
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

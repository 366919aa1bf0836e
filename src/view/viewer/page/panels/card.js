import { byAnother } from "../clip/clip.js";
import { Stance } from "../clip/types.js";
import { activityText, botReason, killDetails, killVerb } from "../clip/words.js";
import { find, make, tinted } from "../dom.js";
import { cssColor } from "../draw/pen.js";
import { placeAt } from "../draw/places.js";
/** @import { Clip } from "../clip/clip.js" */
/** @import { Place, Point, Sprite } from "../clip/types.js" */
/** @import { Player } from "../player/player.js" */

/** @typedef {Record<string, string>} Facts Texts by title. An empty one is left out. */

const killerTitles = { killed: "Killed by", ate: "Eaten by", caught: "Caught by" };

/** @param {Point} point */
function coordinates({ x, y }) {
  return `${x.toFixed(2)}, ${y.toFixed(2)}`;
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
        .map(({ label, count, color, shield }) => ({
          text: `${shape.labels[label]}${count > 1 ? ` ×${count}` : ""}`,
          color: cssColor(color, "inherit"),
          shield,
        })),
    );
}

/**
 * "35 of 50". It does not protect one who is down.
 * @param {Sprite} body
 * @param {{shield: number}[]} gear
 */
function shieldOf(body, gear) {
  const full = gear.reduce((sum, { shield }) => sum + shield, body.shield);
  if (full === 0 || body.stance === Stance.down) return "";
  return `${Math.round(Math.max(0, full - body.shieldGap))} of ${Math.round(full)}`;
}

/**
 * One who is down has a second store of health, which is no sign of being well.
 * @param {Clip} clip
 * @param {Sprite} body
 */
function healthOf(clip, { health, stance, ticksLeft }) {
  const points = Math.ceil(Number(health.toFixed(1)));
  if (stance !== Stance.down) return `${points}`;
  const seconds = Math.ceil(ticksLeft / clip.rate);
  return `Knocked down: dies in ${seconds} s, or of ${points} more damage`;
}

/**
 * @param {Clip} clip
 * @param {number} agent
 * @param {number} tick
 * @returns {Facts}
 */
function factsOfDead(clip, agent, tick) {
  const kill = clip.recent("kill", tick, Infinity).findLast((each) => each.agent === agent);
  if (!kill) return { Dead: "yes" };
  return {
    Dead: `${clip.clock(kill.tick)}, ${killDetails(kill, clip)}`,
    [killerTitles[killVerb(kill)]]: byAnother(kill) ? clip.name(kill.other) : "",
  };
}

/**
 * @param {Clip} clip
 * @param {Place[]} places
 * @param {number} agent
 * @param {number} tick
 * @returns {Facts}
 */
function factsOf(clip, places, agent, tick) {
  const body = clip.body(agent, tick);
  if (!body) return factsOfDead(clip, agent, tick);
  const { shape } = body;
  const sprite = shape.sprite(body.lifetime, tick);
  const { bot, why } = botReason(clip, agent, tick);
  const parts = clip.parts(agent, tick).length;
  return {
    Doing: activityText(clip, agent, tick),
    Why: why,
    Health: shape.has("health") ? healthOf(clip, sprite) : "",
    Shield: shieldOf(sprite, gearOf(clip, agent, tick)),
    Size: clip.data.ranksBySize ? clip.size(agent, tick).toFixed(1) : "",
    Parts: parts > 1 ? `${parts}` : "",
    [clip.data.labelTitle]: shape.labels[sprite.label] ?? "",
    Place: placeAt(places, sprite)?.name ?? "",
    Position: coordinates(sprite),
    Bot: bot,
  };
}

/**
 * Title, text and, where that differs, the second run's text.
 * @param {Player} player
 */
function linesOf({ clip, ghost, map, selected, tick }) {
  const own = factsOf(clip, map.places, selected, Math.min(tick, clip.ticks));
  const twin = ghost ? factsOf(ghost, map.places, selected, Math.min(tick, ghost.ticks)) : {};
  const lines = Object.entries(own).map(([title, text]) => {
    const differs = title !== "Position" && twin[title] && twin[title] !== text;
    return [title, text, differs ? `B: ${twin[title]}` : ""];
  });
  if (ghost) lines.push(["Second run", twin.Position ?? "dead", ""]);
  return lines.filter(([, text, second]) => text || second);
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
    if (selected < 0) return;
    const lines = linesOf(player);
    const gear = gearOf(clip, selected, player.clipTime);
    // Rebuilding what has not changed would undo the user's selection of its text.
    const content = JSON.stringify([selected, lines, gear]);
    if (content === shown) return;
    shown = content;
    const dot = tinted(make("i", "dot"), "background", clip.color(selected));
    const team = make("span", "how", clip.teamName(selected));
    const terms = lines.flatMap(([title, text, second]) => [
      make("dt", "", title),
      make("dd", "", text),
      ...(second ? [make("dd", "second", second)] : []),
    ]);
    const items = gear.map(({ text, color }) => tinted(make("span", "", text), "color", color));
    card.replaceChildren(
      make("h3", "", dot, make("span", "name", clip.name(selected)), team),
      make("dl", "", ...terms),
      make("div", "gear", ...items),
    );
  };
}

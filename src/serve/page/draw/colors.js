import { palette } from "/viewer/palette.js";
/** @import { Kind } from "../model/gear.js" */
/** @import { World } from "../model/world.js" */

/** By place in the team, so that all its members see each other in the same colours. */
const teamColors = [
  "#ffd83d",
  "#4ad8ff",
  "#7dff7a",
  "#ff9cf2",
  "#ffa94d",
  "#b9a3ff",
  "#9fffe0",
  "#ffffff",
];

/** @type {Record<string, string | undefined>} By rarity, and by a throwable's effect. */
const kindColors = {
  uncommon: "#4ade80",
  rare: "#4aa8ff",
  epic: "#d070ff",
  fragments: "#ffc857",
  smoke: palette.cloud,
  fire: "#ff6a2b",
};

/**
 * Enemies are all alike.
 * @param {World} world
 * @param {string | null | undefined} name
 */
export function agentColor(world, name) {
  return teamColors[world.team.indexOf(name ?? "")] ?? palette.alarm;
}

/** @param {Kind} kind */
export function kindColor({ effect, rarity }) {
  return kindColors[effect ?? rarity] ?? palette.loot;
}

/**
 * As a sprite holds it.
 * @param {string} color
 */
export function rgbOf(color) {
  return parseInt(color.slice(1), 16);
}

import { Stance } from "/viewer/clip/types.js";
import { palette } from "/viewer/palette.js";
import { enemyUnderCursor, throwToCursor } from "../controls/aim.js";
import {
  direction,
  distance,
  onward,
  pointOf,
  radiansPerDegree,
  turnBetween,
} from "../model/geometry.js";
import { agentColor, kindColor } from "./colors.js";
/** @import { Sprite } from "/viewer/clip/types.js" */
/** @import { Frame } from "/viewer/draw/scene.js" */
/** @import { Orders } from "../controls/orders.js" */
/** @import { Game } from "../model/game.js" */
/** @import { World } from "../model/world.js" */

// What a player needs on top of the viewer's picture.

export const arrowhead = [
  [1, 0],
  [-0.7, 0.75],
  [-0.3, 0],
  [-0.7, -0.75],
];
const pin = [
  [0, 0],
  [-1.5, 0.6],
  [-2.1, 0],
  [-1.5, -0.6],
];

const soundSeconds = 1.2;

/** @type {Record<string, {color: string, pixels: number} | undefined>} */
const soundArcs = {
  pain: { color: palette.alarm, pixels: 44 },
  steps: { color: palette.white, pixels: 58 },
  shot: { color: palette.muzzleFlash, pixels: 72 },
};

/**
 * The team's markers.
 * @param {World} world
 */
export function markersOf(world) {
  return [...(world.self ? [world.self] : []), ...world.state.mates].flatMap(({ id, marker }) =>
    marker ? [{ point: pointOf(marker), color: agentColor(world, id) }] : [],
  );
}

/**
 * @param {Frame} frame
 * @param {World} world
 */
export function drawMarkers({ pen, camera }, world) {
  for (const { point, color } of markersOf(world))
    pen.glyph(camera.toScreen(point), 0.25, 8, pin).fill(color).stroke(palette.ink, 1.2);
}

/**
 * A player sees farther than the screen shows, so an arrow points to each body beyond it.
 * @param {Frame} frame
 * @param {Game} game
 * @param {Sprite[]} people
 */
export function drawOffScreen({ pen, camera, clip }, { position }, people) {
  const here = camera.toScreen(position);
  const radius = 0.3 * Math.min(camera.width, camera.height);
  const isHidden = (/** @type {Sprite} */ person) => {
    const { x, y } = camera.toScreen(person);
    const share = Math.max(Math.abs(x / camera.width - 0.5), Math.abs(y / camera.height - 0.5));
    // The panels cover the edges.
    return share > 0.3 && distance(here, { x, y }) > 1.4 * radius;
  };
  const hidden = people
    .filter(
      (person) =>
        person.stance !== Stance.airborne && person.stance !== Stance.aboard && isHidden(person),
    )
    .sort((a, b) => distance(position, a) - distance(position, b));
  /** @type {number[]} */
  const labelled = [];
  for (const person of hidden) {
    const degrees = direction(position, person);
    const color = clip.color(person.agent);
    pen
      .glyph(onward(here, degrees, radius), degrees / 360, 9, arrowhead)
      .fill(color)
      .stroke(palette.ink, 1.2);
    if (labelled.some((other) => Math.abs(turnBetween(other, degrees)) < 12)) continue;
    labelled.push(degrees);
    pen.text(
      onward(here, degrees, radius - 28),
      `${Math.round(distance(position, person))} m`,
      color,
    );
  }
}

/**
 * An arc for each sound, on the side that it came from. A nearer one is thicker.
 * @param {Frame} frame
 * @param {Game} game
 */
export function drawSounds({ pen, camera, time }, { world, position }) {
  const { x, y } = camera.toScreen(position);
  for (const sound of world.sounds) {
    const arc = soundArcs[sound.source];
    const left = Math.min(1, 1 - (time - sound.tick) / (soundSeconds * world.rate));
    if (!arc || left <= 0) continue;
    const [from, to] = [-18, 18].map((side) => (sound.direction + side) * radiansPerDegree);
    pen.context.beginPath();
    pen.context.arc(x, y, arc.pixels, from, to);
    pen.stroke(arc.color, sound.distance < 30 ? 5 : sound.distance < 150 ? 3 : 1.5, 0.8 * left);
  }
}

/**
 * The line of fire, a ring on the enemy under the pointer, and where a throw would land.
 * @param {Frame} frame
 * @param {Game} game
 * @param {Orders} orders
 */
export function drawAim({ pen, camera, zoom }, game, { keys, throwable }) {
  const { world, gear, position, cursor } = game;
  const from = camera.toScreen(position);
  if (keys.held("throw") && throwable) {
    const { yaw, range } = throwToCursor(game, throwable);
    const kind = gear.kind(throwable);
    const landing = camera.toScreen(onward(position, yaw, range));
    pen.line([from, landing]).stroke(kindColor(kind), 1.5, 0.9, [4, 4]);
    pen
      .circle(landing, (kind.radius ?? 0) * zoom)
      .fill(kindColor(kind), 0.15)
      .stroke(kindColor(kind));
    return;
  }
  if (world.self?.weapon) {
    const length = Math.min(
      distance(from, cursor),
      (gear.kind(world.self.weapon).range ?? 0) * zoom,
    );
    const along = (/** @type {number} */ pixels) => onward(from, direction(from, cursor), pixels);
    if (length > 16) pen.line([along(16), along(length)]).stroke(palette.white, 1, 0.3, [2, 6]);
  }
  const enemy = enemyUnderCursor(game);
  if (enemy) pen.circle(camera.toScreen(pointOf(enemy.position)), 14).stroke(palette.white, 1.5);
}

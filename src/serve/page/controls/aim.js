import { bodyRadius } from "/viewer/draw/bodies.js";
import { blankSprite } from "/viewer/clip/types.js";
import {
  direction,
  distance,
  pointOf,
  radiansPerDegree,
  rounded,
  turnBetween,
} from "../model/geometry.js";
/** @import { Game } from "../model/game.js" */

// The match has heights, and a view from above has none. So the pointer gives the direction, and
// these functions choose the elevation.

const chestShare = 2 / 3;
const chestHeight = 1.2;
const gravity = 9.8;
const throwPitch = 35;

/** An enemy this near to the line of fire, in metres and in degrees, sets its elevation. */
const nearLine = { metres: 2, degrees: 3 };

/**
 * Bodies are drawn larger than they are, so a pointer on one means its middle.
 * @param {Game} game
 */
export function enemyUnderCursor({ world, camera, cursor }) {
  const sprite = { ...blankSprite(), radius: world.match.walking.radius };
  const reach = bodyRadius(sprite, camera.zoom) + 3;
  return world.enemies.find(
    ({ position }) => distance(camera.toScreen(pointOf(position)), cursor) <= reach,
  );
}

/**
 * The `yaw` and `pitch` of a shot.
 * @param {Game} game
 */
export function shotAngles(game) {
  const { world, ground, gear, position, pointed } = game;
  const { eye = [0, 0, 0], recoil = 0, weapon } = world.self ?? {};
  let target = pointed;
  const chosen = enemyUnderCursor(game);
  if (chosen) {
    const { x, y } = pointOf(chosen.position);
    const flight = distance(position, { x, y }) / (gear.kind(weapon).muzzle_speed ?? Infinity);
    target = { x: x + chosen.velocity[0] * flight, y: y + chosen.velocity[1] * flight };
  }
  const yaw = direction(position, target);

  const inLine = world.enemies.filter((enemy) => {
    const at = pointOf(enemy.position);
    const off = Math.abs(turnBetween(yaw, direction(position, at)));
    return (
      off < nearLine.degrees ||
      (off < 90 && off * radiansPerDegree * distance(position, at) < nearLine.metres)
    );
  });
  const fromTarget = (/** @type {number[]} */ spot) => distance(target, pointOf(spot));
  const [enemy] = inLine.sort((a, b) => fromTarget(a.position) - fromTarget(b.position));
  const height = enemy
    ? enemy.position[2] + chestShare * enemy.height
    : ground.height(target) + chestHeight;
  const range = enemy
    ? distance(position, pointOf(enemy.position))
    : Math.max(distance(position, target), 20);
  // The recoil is that of a round trip ago, so a long burst still climbs a little.
  const pitch = Math.atan2(height - eye[2], range) / radiansPerDegree - recoil;
  return { yaw: rounded(yaw), pitch: rounded(pitch) };
}

/**
 * The throw that lands at the pointer, or as near as the arm allows, and its `range`.
 * @param {Game} game
 * @param {string} item
 */
export function throwToCursor({ world, ground, gear, position, pointed }, item) {
  const most = gear.kind(item).speed ?? 0;
  const drop = (world.self?.eye[2] ?? 0) - ground.height(pointed);
  const [cos, sin] = [Math.cos, Math.sin].map((f) => f(throwPitch * radiansPerDegree));
  const wanted = distance(position, pointed);
  const rise = (wanted * sin) / cos + drop;
  const speed = rise > 0 ? Math.min(most, (wanted / cos) * Math.sqrt(gravity / (2 * rise))) : most;
  const fall = Math.sqrt(Math.max(0, (speed * sin) ** 2 + 2 * gravity * drop));
  return {
    yaw: rounded(direction(position, pointed)),
    pitch: throwPitch,
    power: rounded(speed / most),
    range: (speed * cos * (speed * sin + fall)) / gravity,
  };
}

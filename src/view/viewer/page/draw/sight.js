import { palette } from "../palette.js";
import { ahead, translucent } from "./pen.js";
/** @import { Point } from "../clip/types.js" */
/** @import { Frame } from "./scene.js" */

/**
 * What one agent can see: who, and how far in each direction.
 * @typedef {{eye: Point, agents: Set<number>, horizon: number[]}} Sight
 */

const hatchPixels = 12;

/** @type {HTMLCanvasElement | undefined} */
let hatch;

/** A dark tile with one stripe. */
function hatchTile() {
  const side = hatchPixels;
  const tile = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const context = tile.getContext("2d");
  if (!context) return tile;
  context.fillStyle = translucent(palette.ink, 0.55);
  context.fillRect(0, 0, side, side);
  context.fillStyle = translucent(palette.white, 0.3);
  for (let i = 0; i < side; i++) context.fillRect(i, side - 1 - i, 1.5, 1);
  return tile;
}

/**
 * Ground out of sight is hatched, since a mere tint would look like the zone's.
 * @param {Frame} frame
 * @param {Sight} sight
 */
export function drawUnseen({ pen, camera }, { eye, horizon }) {
  if (horizon.length === 0) return;
  hatch ??= hatchTile();
  const rim = horizon.map((reach, i) => camera.toScreen(ahead(eye, i / horizon.length, reach)));
  pen
    .line([...rim, rim[0]])
    .stroke(palette.white, 1, 0.6)
    .fillOutside(pen.context.createPattern(hatch, "repeat") ?? palette.ink, 1);
}

/**
 * @param {Sight} sight
 * @param {Point} point
 */
export function withinHorizon({ eye, horizon }, point, radius = 0) {
  const turns = Math.atan2(point.y - eye.y, point.x - eye.x) / (2 * Math.PI) + 1;
  const reach = horizon[Math.round(turns * horizon.length) % horizon.length] ?? Infinity;
  return Math.hypot(point.x - eye.x, point.y - eye.y) <= reach + radius;
}

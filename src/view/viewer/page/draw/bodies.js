import { Stance } from "../clip/types.js";
import { palette } from "../palette.js";
import { ahead, cssColor } from "./pen.js";
/** @import { Point, Sprite } from "../clip/types.js" */
/** @import { Frame } from "./scene.js" */

const nose = [
  [1.9, 0],
  [0.5, 0.8],
  [0.5, -0.8],
];
const dart = [
  [1.6, 0],
  [-1, 0.9],
  [-0.5, 0],
  [-1, -0.9],
];
const wing = [
  [1, 0],
  [0.8, 0.12],
  [0.25, 0.13],
  [-0.1, 1],
  [-0.28, 1],
  [-0.2, 0.13],
  [-0.7, 0.1],
  [-0.9, 0.4],
  [-1, 0.4],
];
const plane = [...wing, ...wing.map(([forward, right]) => [forward, -right]).reverse()];

/** Health bars and names appear from this many pixels a metre. */
const labelZoom = 0.7;
/** From further off, on bodies with a radius of this many pixels. */
const labelRadius = 14;

/** With more in view, small ones are squares of this many pixels, which are far quicker to draw. */
const mostDetailedBodies = 1000;
const dotPixels = 4;

/**
 * In pixels: the true size, but never too small to see.
 * @param {Sprite} sprite
 * @param {number} zoom
 */
export function bodyRadius({ radius }, zoom) {
  return Math.max(radius * zoom, Math.min(3.5 + 2 * zoom, 6.5));
}

/**
 * @param {Frame} frame
 * @param {string} kind
 * @param {Sprite[]} sprites
 */
export function drawBodies(frame, kind, sprites) {
  const { camera, zoom, selected } = frame;
  const aboard = sprites.filter(({ stance }) => stance === Stance.aboard);
  const others = sprites.filter(({ stance }) => stance !== Stance.aboard);
  others.sort((a, b) => a.radius - b.radius);
  const crowded = others.length > mostDetailedBodies;
  for (const sprite of others) {
    const plain = crowded && sprite.agent !== selected && sprite.radius * zoom < dotPixels;
    if (plain) drawDot(frame, sprite);
    else drawBody(frame, kind, sprite, camera.toScreen(sprite));
  }
  if (aboard.length > 0) drawPlane(frame, aboard);
  const labelled = others.filter(
    ({ agent, radius }) =>
      (zoom >= labelZoom && !crowded) || radius * zoom >= labelRadius || agent === selected,
  );
  for (const sprite of labelled) drawHealth(frame, sprite);
  if (frame.layers.names) drawNames(frame, labelled);
}

/**
 * @param {Frame} frame
 * @param {Sprite} sprite
 */
function drawDot({ pen, camera, clip }, sprite) {
  const { x, y } = camera.toScreen(sprite);
  pen.context.fillStyle = cssColor(sprite.color, clip.color(sprite.agent));
  pen.context.fillRect(x - dotPixels / 2, y - dotPixels / 2, dotPixels, dotPixels);
}

/**
 * @param {Frame} frame
 * @param {string} kind
 * @param {Sprite} sprite
 * @param {Point} at
 */
function drawBody({ pen, zoom, clip, selected }, kind, sprite, at) {
  const { stance, heading } = sprite;
  const radius = bodyRadius(sprite, zoom) * (stance === Stance.riding ? 0.6 : 1);
  const color = cssColor(sprite.color, clip.color(sprite.agent));
  if (sprite.agent === selected) pen.circle(at, radius * 1.1 + 7).stroke(palette.white, 1.5);
  if (stance === Stance.airborne)
    pen
      .circle(at, radius + 3.5)
      .fill(palette.white, 0.3)
      .stroke(palette.white, 1, 0.8);
  if (stance === Stance.down) {
    pen.circle(at, radius).fill(palette.ink).stroke(color, 2);
    pen.cross(at, radius * 0.5).stroke(palette.alarm, 2);
  } else if (kind === "arrow") {
    pen.glyph(at, heading, radius, dart).fill(color).stroke(palette.ink, 1.2);
  } else if (kind === "square") {
    pen.square(at, radius).fill(color).stroke(palette.ink, 1.2);
    pen.line([at, ahead(at, heading, radius * 1.5)]).stroke(palette.ink, Math.max(2, radius / 3));
  } else {
    if (kind === "person" && stance === Stance.upright) {
      pen.glyph(at, heading, radius, nose).fill(palette.white).stroke(palette.ink, 1);
    }
    pen.circle(at, radius).fill(color).stroke(palette.ink, 1.3);
  }
}

/**
 * @param {Frame} frame
 * @param {Sprite} sprite
 * @param {number} pixels
 */
function above({ camera, zoom }, sprite, pixels) {
  const { x, y } = camera.toScreen(sprite);
  return { x, y: y - bodyRadius(sprite, zoom) - pixels };
}

/**
 * @param {Frame} frame
 * @param {Sprite} sprite
 */
function drawHealth(frame, sprite) {
  if (sprite.fullHealth <= 0) return;
  const share = sprite.health / sprite.fullHealth;
  const dire = sprite.stance === Stance.down || share < 0.3;
  frame.pen.gauge(
    above(frame, sprite, 9),
    share,
    dire ? palette.alarm : share < 0.65 ? palette.healthMiddle : palette.healthHigh,
  );
}

/**
 * Names that would overlap are left out, so the selected agent's comes first, then the largest.
 * @param {Frame} frame
 * @param {Sprite[]} sprites
 */
function drawNames(frame, sprites) {
  const rank = (/** @type {Sprite} */ { agent }) => (agent === frame.selected ? 0 : 1);
  /** @type {Point[]} */
  const taken = [];
  const named = new Set();
  for (const sprite of sprites.toSorted((a, b) => rank(a) - rank(b) || b.radius - a.radius)) {
    if (named.has(sprite.agent)) continue;
    named.add(sprite.agent);
    const spot = above(frame, sprite, sprite.fullHealth > 0 ? 19 : 9);
    if (taken.some(({ x, y }) => Math.abs(x - spot.x) < 50 && Math.abs(y - spot.y) < 26)) continue;
    taken.push(spot);
    frame.pen.text(spot, frame.clip.name(sprite.agent));
  }
}

/**
 * @param {Frame} frame
 * @param {Sprite[]} aboard
 */
function drawPlane({ pen, camera, clip, time, layers }, aboard) {
  const { agent } = aboard[0];
  const from = clip.place(agent, Math.max(0, time - 10)) ?? aboard[0];
  const to = clip.place(agent, Math.max(time, 2)) ?? aboard[0];
  const heading = Math.atan2(to.y - from.y, to.x - from.x) / (2 * Math.PI);
  const at = camera.toScreen(aboard[0]);
  pen.glyph(at, heading, 17, plane).fill(palette.white).stroke(palette.ink, 1.2);
  if (layers.names) pen.text({ x: at.x, y: at.y + 27 }, `${aboard.length} aboard`);
}

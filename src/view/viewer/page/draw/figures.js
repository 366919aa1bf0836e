import { Stance } from "../clip/types.js";
import { palette } from "../palette.js";
import { ahead, cssColor } from "./pen.js";
/** @import { ShapeTrack } from "../clip/shape_track.js" */
/** @import { Point, Sprite } from "../clip/types.js" */
/** @import { Frame } from "./scene.js" */

// Everything on the map but agents. Small things appear as the camera comes closer.

/** @typedef {(frame: Frame, sprite: Sprite, at: Point, shape: ShapeTrack) => void} Painter */

const car = [
  [1.5, -0.55],
  [1.5, 0.55],
  [1.1, 0.8],
  [-1.5, 0.8],
  [-1.5, -0.8],
  [1.1, -0.8],
];
const windscreen = [
  [0.8, -0.55],
  [0.8, 0.55],
  [0.3, 0.6],
  [0.3, -0.6],
];
const spikes = Array.from({ length: 28 }, (_, i) => {
  const { x, y } = ahead({ x: 0, y: 0 }, i / 28, i % 2 ? 0.82 : 1.1);
  return [x, y];
});

/** @type {Painter} */
function zone({ pen, zoom }, { radius }, at) {
  pen.circle(at, radius * zoom).fillOutside(palette.zoneTint, 0.3);
  pen.circle(at, radius * zoom).stroke(palette.zoneEdge, 2.5);
}

/** @type {Painter} */
function ring({ pen, zoom }, { radius }, at) {
  pen.circle(at, Math.max(radius * zoom, 2)).stroke(palette.white, 1.6, 0.95);
}

/** @type {Painter} */
function route({ pen, camera, clip, time }, { x, y, toX, toY }, at) {
  if (x === toX && y === toY) return;
  const opacity = time < 90 * clip.rate ? 0.85 : 0.2;
  pen.line([at, camera.toScreen({ x: toX, y: toY })]).stroke(palette.white, 1.5, opacity, [10, 8]);
}

/** @type {Painter} */
function loot({ pen, zoom }, { color, radius, label, x, y }, at, shape) {
  const fill = cssColor(color, palette.loot);
  if (radius * zoom > 1.5) return void pen.circle(at, radius * zoom).fill(fill);
  if (radius > 0) {
    // There may be thousands in view, and a square is far quicker than a circle.
    const side = Math.max(1.8 * radius * zoom, 1.4);
    pen.context.fillStyle = fill;
    return pen.context.fillRect(at.x - side / 2, at.y - side / 2, side, side);
  }
  // Things in one heap are set apart, each always the same way.
  const spot = ahead(at, label * 0.382 + x + y, label < 0 ? 0 : Math.min(zoom * 0.9, 16));
  const half = Math.min(1 + zoom * 0.3, 4);
  pen.context.fillStyle = palette.ink;
  pen.context.fillRect(spot.x - half - 0.7, spot.y - half - 0.7, 2 * half + 1.4, 2 * half + 1.4);
  pen.context.fillStyle = fill;
  pen.context.fillRect(spot.x - half, spot.y - half, 2 * half, 2 * half);
  if (zoom > 25) pen.text({ x: spot.x, y: spot.y + 11 }, shape.labels[label] ?? "", fill, 9);
}

/** @type {Painter} */
function vehicle({ pen, zoom, clip }, sprite, at, shape) {
  const driven = sprite.agent >= 0;
  const wrecked = shape.has("health") && sprite.health <= 0;
  const size = Math.max(sprite.radius * zoom, zoom > 0.8 ? 7 : driven ? 5 : 2);
  const color = driven ? clip.color(sprite.agent) : wrecked ? palette.wreck : palette.vehicle;
  pen
    .glyph(at, sprite.heading, size, car)
    .fill(color)
    .stroke(palette.ink, size > 3 ? 1.2 : 0.6);
  if (zoom <= 0.8) return;
  pen.glyph(at, sprite.heading, size, windscreen).fill(palette.ink, 0.7);
  if (wrecked || sprite.fullHealth === 0) return;
  const below = at.y + 1.7 * size + 5;
  pen.gauge({ x: at.x, y: below }, sprite.health / sprite.fullHealth, palette.durability);
  if (sprite.fullFuel > 0)
    pen.gauge({ x: at.x, y: below + 4 }, sprite.fuel / sprite.fullFuel, palette.fuel);
}

/** @type {Painter} */
function crate({ pen, zoom, camera }, { stance, toX, toY }, at) {
  const half = Math.max(4.5, 0.8 * zoom);
  if (stance === Stance.airborne) {
    const landing = camera.toScreen({ x: toX, y: toY });
    pen.line([at, landing]).stroke(palette.alarm, 1, 0.8, [3, 3]);
    pen.circle(landing, half).stroke(palette.alarm, 1.5);
    pen
      .circle(at, 2.2 * half)
      .fill(palette.white, 0.75)
      .stroke(palette.ink, 1, 0.6);
  }
  const spent = stance === Stance.spent;
  pen
    .square(at, half)
    .fill(spent ? palette.crateOpened : palette.crate)
    .stroke(palette.ink, 1.2);
  pen.square(at, half * 0.5).fill(spent ? palette.ink : palette.crateLid);
}

/** @type {Painter} */
function grenade({ pen, zoom }, { color }, at) {
  pen
    .circle(at, Math.max(3, 0.15 * zoom))
    .fill(cssColor(color, palette.tracer))
    .stroke(palette.ink, 1.5);
}

/** @type {Painter} */
function bullet({ pen, zoom, clip }, { velocityX, velocityY, radius }, at) {
  const back = (0.5 * zoom) / clip.rate;
  const tail = { x: at.x - velocityX * back, y: at.y - velocityY * back };
  pen.line([tail, at]).stroke(palette.tracer, 1.4, 0.85);
  pen.circle(at, Math.max(1.3, radius * zoom)).fill(palette.white);
}

/** @type {Painter} */
function cloud({ pen, zoom }, { color, radius }, at) {
  const size = Math.max(3, radius * zoom);
  const fill = cssColor(color, palette.cloud);
  const glow = pen.context.createRadialGradient(at.x, at.y, size * 0.55, at.x, at.y, size * 1.1);
  glow.addColorStop(0, fill);
  glow.addColorStop(1, `${fill}00`);
  pen.circle(at, size * 1.1).fill(glow, 0.85);
}

/** @type {Painter} */
function burr({ pen, zoom }, { color, radius }, at) {
  const fill = cssColor(color, palette.cloud);
  pen
    .glyph(at, 0, Math.max(4, radius * zoom), spikes)
    .fill(palette.ink, 0.75)
    .stroke(fill, 1.5);
}

/** @type {Painter} */
function cable({ pen, camera }, { toX, toY }, at) {
  const ends = [at, camera.toScreen({ x: toX, y: toY })];
  pen.line(ends).stroke(palette.ink, 3.5, 0.6).stroke(palette.lift, 1.5);
  for (const end of ends) pen.circle(end, 3).fill(palette.lift).stroke(palette.ink, 1);
}

/** @type {Painter} */
function pad({ pen, camera }, { toX, toY }, at) {
  const landing = camera.toScreen({ x: toX, y: toY });
  pen.line([at, landing]).stroke(palette.lift, 1.2, 0.7, [3, 4]);
  pen.circle(landing, 3.5).stroke(palette.lift, 1.2);
  pen.square(at, 4).fill(palette.lift).stroke(palette.ink, 1);
}

/** @type {Painter} */
function beacon({ pen }, { stance }, at) {
  const color = stance === Stance.spent ? palette.wreck : palette.beacon;
  pen.circle(at, 6).stroke(color, 1.5);
  pen.circle(at, 2.5).fill(color).stroke(palette.ink, 1);
}

/** @type {Record<string, Painter | undefined>} */
export const figures = {
  zone,
  ring,
  route,
  loot,
  vehicle,
  crate,
  grenade,
  bullet,
  cloud,
  burr,
  cable,
  pad,
  beacon,
};

/** Known to everyone, wherever they are. */
export const landmarks = ["zone", "ring", "route", "crate", "cable", "pad", "beacon"];

import { palette } from "../palette.js";
/** @import { Place, Point } from "../clip/types.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Frame } from "./scene.js" */

const textPixels = 12;

/**
 * The smallest place that holds a point, as in the reports.
 * @param {Place[]} places
 * @param {Point} point
 */
export function placeAt(places, point) {
  return places
    .filter((place) => holds(place, point))
    .sort((a, b) => a.radius - b.radius)
    .at(0);
}

/**
 * @param {Place} place
 * @param {Point} point
 */
function holds({ center, radius, outline }, { x, y }) {
  if (outline.length === 0) return Math.hypot(x - center.x, y - center.y) <= radius;
  const crossed = outline.filter((from, i) => {
    const to = outline[(i + 1) % outline.length];
    if (from.y > y === to.y > y) return false;
    return x < from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y);
  });
  return crossed.length % 2 === 1;
}

/**
 * The largest first.
 * @param {Camera} camera
 */
function placesInView(camera) {
  const { left, top, right, bottom } = camera.box();
  return camera.map.places
    .filter(({ center: { x }, radius }) => x + radius > left && x - radius < right)
    .filter(({ center: { y }, radius }) => y + radius > top && y - radius < bottom)
    .sort((a, b) => b.radius - a.radius);
}

/** @param {Frame} frame */
export function drawPlaceBorders({ pen, camera, zoom }) {
  for (const { center, radius, outline } of placesInView(camera)) {
    if (outline.length === 0) pen.circle(camera.toScreen(center), radius * zoom);
    else pen.line([...outline, outline[0]].map((corner) => camera.toScreen(corner)));
    pen.stroke(palette.placeText, 1, 0.45, [2, 4]);
  }
}

/**
 * A name is above its place, so as not to hide what happens there. Where that is off the screen or
 * taken, it is in the middle or below, or else left out.
 * @param {Frame} frame
 */
export function drawPlaceNames({ pen, camera, zoom }) {
  /** @type {(Point & {half: number})[]} */
  const taken = [];
  const size = Math.min(camera.width, camera.height) < 500 ? textPixels - 1 : textPixels;
  for (const { name, center, radius, outline } of placesInView(camera)) {
    const half = pen.textWidth(name, size) / 2 + 3;
    const { x, y: middle } = camera.toScreen(center);
    const top =
      outline.length > 0 ? Math.min(...outline.map((corner) => corner.y)) : center.y - radius;
    const edge = (center.y - top) * zoom + size / 2;
    const isFree = (/** @type {number} */ y) =>
      y > size &&
      y < camera.height - size &&
      taken.every(
        (other) => Math.abs(other.x - x) > other.half + half || Math.abs(other.y - y) > size + 2,
      );
    const y = [middle - edge, middle, middle + edge].find(isFree);
    if (y === undefined) continue;
    taken.push({ x, y, half });
    pen.text({ x, y }, name, palette.placeText, size);
  }
}

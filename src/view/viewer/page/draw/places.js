import { palette } from "../palette.js";
/** @import { Place, Point } from "../clip/types.js" */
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
 * Each place's border and name. Of names that would overlap, the larger place's is drawn.
 * @param {Frame} frame
 * @param {Place[]} places
 */
export function drawPlaces({ pen, camera, zoom }, places) {
  const box = camera.box();
  const shown = places.filter(
    ({ center: { x, y }, radius }) =>
      x + radius > box.left &&
      x - radius < box.right &&
      y + radius > box.top &&
      y - radius < box.bottom,
  );
  for (const { center, radius, outline } of shown) {
    if (outline.length === 0) pen.circle(camera.toScreen(center), radius * zoom);
    else pen.line([...outline, outline[0]].map((corner) => camera.toScreen(corner)));
    pen.stroke(palette.placeText, 1, 0.45, [2, 4]);
  }

  /** @type {(Point & {half: number})[]} */
  const taken = [];
  const size = Math.min(camera.width, camera.height) < 500 ? textPixels - 1 : textPixels;
  for (const { name, center, radius } of shown.sort((a, b) => b.radius - a.radius)) {
    const half = pen.textWidth(name, size) / 2 + 3;
    const middle = camera.toScreen(center);
    // Above a small place, so as not to hide what happens in it.
    const y = middle.y - (radius * zoom < 60 ? radius * zoom + size / 2 : 0);
    const x = middle.x;
    if (
      taken.some(
        (other) => Math.abs(other.x - x) < other.half + half && Math.abs(other.y - y) < size + 2,
      )
    )
      continue;
    taken.push({ x, y, half });
    pen.text({ x, y }, name, palette.placeText, size);
  }
}

import { palette } from "../palette.js";
import { turn } from "./pen.js";
/** @import { Sprite } from "../clip/types.js" */
/** @import { Frame } from "./scene.js" */

// The Voronoi partition weighted by speed. A site's `distance` is how far it goes in a second.

/** Each pair of sites costs a clip, so more would stall the page. */
const mostSites = 24;

/**
 * The ground that `site` reaches before `rival`, for the even-odd rule: the Apollonius circle
 * around the slower one or all but that, or half the plane if they are equally fast.
 * @param {Sprite} site
 * @param {Sprite} rival
 * @param {number} far Longer than the map is across.
 */
function reachedFirst(site, rival, far) {
  const path = new Path2D();
  const way = { x: rival.x - site.x, y: rival.y - site.y };
  const gap = Math.hypot(way.x, way.y);
  if (site.distance === rival.distance) {
    const [x, y] = [site.x + way.x / 2, site.y + way.y / 2];
    const toRival = Math.atan2(way.y, way.x);
    path.arc(x, y, far, toRival + turn / 4, toRival + (3 * turn) / 4);
    path.closePath();
    return path;
  }
  const [own, other] = [site.distance ** 2, rival.distance ** 2];
  const shift = own / (own - other);
  const radius = (gap * site.distance * rival.distance) / Math.abs(own - other);
  path.arc(site.x + way.x * shift, site.y + way.y * shift, radius, 0, turn);
  if (own > other) path.rect(-far, -far, 3 * far, 3 * far);
  return path;
}

/**
 * @param {Frame} frame
 * @param {Sprite[]} sites
 * @param {{width: number, height: number}} map
 */
export function drawRegions({ pen, camera, zoom, clip }, sites, { width, height }) {
  if (sites.length < 2 || sites.length > mostSites) return;
  const { context } = pen;
  const corner = camera.toScreen({ x: 0, y: 0 });
  const field = new Path2D();
  field.rect(0, 0, width, height);
  for (const site of sites) {
    const borders = sites
      .filter((rival) => rival !== site)
      .map((rival) => reachedFirst(site, rival, width + height));
    context.save();
    context.transform(zoom, 0, 0, zoom, corner.x, corner.y);
    for (const path of [field, ...borders]) context.clip(path, "evenodd");
    context.globalAlpha = 0.25;
    context.fillStyle = clip.color(site.agent);
    context.fill(field);
    context.globalAlpha = 0.7;
    context.strokeStyle = palette.white;
    context.lineWidth = 1.5 / zoom;
    context.setLineDash([]);
    for (const path of borders) context.stroke(path);
    context.restore();
  }
}

import { palette } from "../palette.js";
import { bodyRadius } from "./bodies.js";
/** @import { Clip } from "../clip/clip.js" */
/** @import { Frame } from "./scene.js" */

/**
 * The second run: an outline for each agent, tied to its place in the first, and its zone.
 * @param {Frame} frame
 * @param {Clip} ghost
 * @param {number} time
 */
export function drawGhosts({ pen, camera, zoom, clip, time: firstTime }, ghost, time) {
  for (const shape of ghost.shapeTracks) {
    if (shape.kind === "zone" || shape.kind === "ring") {
      for (const sprite of shape.sprites(time)) {
        pen
          .circle(camera.toScreen(sprite), sprite.radius * zoom)
          .stroke(palette.ghost, 1.2, 0.9, [6, 6]);
      }
    }
    if (!shape.isBody) continue;
    for (const sprite of shape.sprites(time)) {
      const at = camera.toScreen(sprite);
      const twin = clip.sprite(sprite.agent, firstTime);
      if (twin) pen.line([at, camera.toScreen(twin)]).stroke(palette.ghost, 1, 0.45);
      pen.circle(at, bodyRadius(sprite, zoom) + 3).fill(ghost.color(sprite.agent), 0.3);
      pen.stroke(palette.ghost, 1.6);
    }
  }
}

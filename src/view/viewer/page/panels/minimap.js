import { lengthText } from "../clip/words.js";
import { contextOf, find, onDrag, setText } from "../dom.js";
import { Pen } from "../draw/pen.js";
import { roundLength } from "../numbers.js";
import { palette } from "../palette.js";
/** @import { Point } from "../clip/types.js" */
/** @import { Player } from "../player/player.js" */

const longSide = 170;

/**
 * The minimap, the compass and the scale. Returns what redraws them.
 * @param {Player} player
 * @param {ImageBitmap} picture
 */
export function minimap(player, picture) {
  const { map, clip, camera } = player;
  const canvas = find("minimap", HTMLCanvasElement);
  const needle = find("needle", HTMLElement);
  const ruler = find("scale", HTMLElement);
  const scale = longSide / Math.max(map.width, map.height);
  const [width, height] = [map.width * scale, map.height * scale];
  const shrunk = (/** @type {Point} */ { x, y }) => ({ x: x * scale, y: y * scale });
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });

  const ground = contextOf(document.createElement("canvas"), width, height);
  ground.imageSmoothingQuality = "high";
  ground.globalAlpha = 0.7;
  ground.drawImage(picture, 0, 0, width, height);

  onDrag(canvas, ({ offsetX, offsetY }) => {
    player.setFollow("free");
    camera.look({ x: offsetX / scale, y: offsetY / scale });
  });

  function drawMinimap() {
    const time = player.clipTime;
    const sight = player.deathCam?.sight(time);
    const pen = new Pen(contextOf(canvas, width, height));
    pen.context.drawImage(ground.canvas, 0, 0, width, height);
    for (const shape of clip.shapeTracks) {
      if (!shape.isBody && shape.kind !== "zone" && shape.kind !== "ring") continue;
      for (const sprite of shape.sprites(time)) {
        const at = shrunk(sprite);
        const radius = sprite.radius * scale;
        if (shape.kind === "zone")
          pen.circle(at, radius).stroke(palette.zoneEdge).fillOutside(palette.zoneTint, 0.3);
        if (shape.kind === "ring") pen.circle(at, radius).stroke(palette.white);
        if (shape.isBody && (!sight || sight.agents.has(sprite.agent))) {
          const mark = shape.kind === "disc" ? "circle" : "square";
          pen[mark](at, Math.max(1.2, radius)).fill(clip.color(sprite.agent));
        }
      }
    }
    const { left, top, right, bottom } = camera.box();
    pen.context.beginPath();
    pen.context.rect(left * scale, top * scale, (right - left) * scale, (bottom - top) * scale);
    pen.stroke(palette.viewport, 1.2);
  }

  function drawRuler() {
    const length = roundLength(130 / camera.zoom);
    ruler.style.width = `${Math.round(length * camera.zoom)}px`;
    setText(ruler, lengthText(length, clip.data.lengthUnit));
  }

  return () => {
    if (canvas.clientWidth > 0) drawMinimap();
    drawRuler();
    // The needle shows where the selected agent faces, or else north.
    const faces = clip.body(player.selected, player.clipTime)?.shape.has("heading");
    const heading = faces ? clip.sprite(player.selected, player.clipTime)?.heading : undefined;
    needle.classList.toggle("facing", heading !== undefined);
    needle.style.rotate = `${heading === undefined ? 0 : heading + 0.25}turn`;
  };
}

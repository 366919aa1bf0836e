import { contextOf } from "/viewer/dom.js";
import { figures } from "/viewer/draw/figures.js";
import { Pen } from "/viewer/draw/pen.js";
import { liveClip } from "./sprites.js";
/** @import { ShapeTrack } from "/viewer/clip/shape_track.js" */
/** @import { Camera } from "/viewer/draw/camera.js" */
/** @import { Frame } from "/viewer/draw/scene.js" */
/** @import { Game } from "../model/game.js" */
/** @import { Layer } from "./sprites.js" */

/**
 * Fits the camera to a canvas, and gives the viewer's painters what they need to draw on it.
 * @param {Game} game
 * @param {HTMLCanvasElement} canvas
 * @param {Camera} camera
 * @returns {Frame}
 */
export function frameFor(game, canvas, camera) {
  camera.resize(canvas.clientWidth, canvas.clientHeight);
  return {
    pen: new Pen(contextOf(canvas)),
    camera,
    zoom: camera.zoom,
    clip: liveClip(game),
    time: game.world.time,
    speed: 1,
    selected: -1,
    layers: { names: true, places: true, loot: true, damage: true, regions: false },
  };
}

/**
 * @param {Frame} frame
 * @param {Layer[]} layers
 */
export function paintLayers(frame, layers) {
  for (const { figure, sprites, labels = [] } of layers) {
    /** @type {Pick<ShapeTrack, "labels" | "has">} */
    const shape = { labels, has: () => true };
    for (const sprite of sprites)
      figures[figure]?.(
        frame,
        sprite,
        frame.camera.toScreen(sprite),
        /** @type {ShapeTrack} */ (shape),
      );
  }
}

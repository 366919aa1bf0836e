import { Stance } from "../clip/types.js";
import { contextOf } from "../dom.js";
import { bodyRadius, drawBodies } from "./bodies.js";
import { drawAction, drawTraces } from "./effects.js";
import { figures, landmarks } from "./figures.js";
import { drawGhosts } from "./ghosts.js";
import { Pen } from "./pen.js";
import { drawPlaceBorders, drawPlaceNames } from "./places.js";
import { drawRegions } from "./regions.js";
import { drawUnseen, withinHorizon } from "./sight.js";
import { Terrain } from "./terrain.js";
/** @import { Clip } from "../clip/clip.js" */
/** @import { ShapeTrack } from "../clip/shape_track.js" */
/** @import { Point, Sprite } from "../clip/types.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Sight } from "./sight.js" */

/** @typedef {Record<"names" | "places" | "loot" | "damage" | "regions", boolean>} Layers */

/**
 * What to draw. The painters know nothing else of whoever plays the match.
 * @typedef {object} Picture
 * @property {Clip} clip
 * @property {number} time
 * @property {number} speed
 * @property {number} selected
 * @property {Layers} layers
 * @property {Sight} [sight] Hides what one agent cannot see.
 * @property {HTMLCanvasElement} [heat]
 * @property {{clip: Clip, time: number}} [ghost] A second run.
 */

/** @typedef {Picture & {pen: Pen, camera: Camera, zoom: number}} Frame */

/** Loot without a size of its own appears from this many pixels a metre. */
const lootZoom = 0.9;

/** The main picture. */
export class Scene {
  /** @type {Sprite[]} The bodies in the last picture. */
  #bodies = [];

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Camera} camera
   * @param {ImageBitmap} ground The map's picture.
   */
  constructor(canvas, camera, ground) {
    this.canvas = canvas;
    this.camera = camera;
    this.terrain = new Terrain(camera.map, ground);
  }

  /** @param {Picture} picture */
  draw(picture) {
    const { camera } = this;
    const { clip, layers, sight, heat, ghost } = picture;
    const pen = new Pen(contextOf(this.canvas, camera.width, camera.height));
    const frame = { ...picture, pen, camera, zoom: camera.zoom };

    this.terrain.draw(pen.context, camera, heat);
    if (sight) drawUnseen(frame, sight);
    if (layers.places) drawPlaceBorders(frame);
    drawTraces(frame);
    this.#bodies = [];
    const firstBodies = clip.shapeTracks.find(({ isBody }) => isBody);
    for (const shape of clip.shapeTracks) {
      if (layers.places && shape === firstBodies) drawPlaceNames(frame); // under the agents only
      const sprites = shownSprites(frame, shape);
      if (shape.isBody) this.#bodies = this.#bodies.concat(sprites);
      if (shape.isBody) drawBodies(frame, shape.kind, sprites);
      if (shape.kind === "region") drawRegions(frame, sprites, camera.map);
      const paint = figures[shape.kind];
      for (const sprite of sprites) paint?.(frame, sprite, camera.toScreen(sprite), shape);
    }
    drawAction(frame);
    if (ghost && !sight) drawGhosts(frame, ghost.clip, ghost.time);
    const agents = new Set(this.#bodies.map(({ agent }) => clip.name(agent)));
    this.canvas.ariaLabel = `In view: ${[...agents].join(", ")}`;
  }

  /**
   * The agent drawn nearest to a pixel, or -1.
   * @param {Point} pixel
   * @param {number} slack By how many pixels it may miss.
   */
  agentAt(pixel, slack) {
    const { camera } = this;
    let nearest = { agent: -1, gap: slack };
    for (const body of this.#bodies.filter(({ stance }) => stance !== Stance.aboard)) {
      const { x, y } = camera.toScreen(body);
      const gap = Math.hypot(x - pixel.x, y - pixel.y) - bodyRadius(body, camera.zoom);
      if (gap < nearest.gap) nearest = { agent: body.agent, gap };
    }
    return nearest.agent;
  }
}

/**
 * @param {Frame} frame
 * @param {ShapeTrack} shape
 */
function shownSprites({ camera, zoom, time, layers, sight }, shape) {
  if (shape.kind === "carried") return [];
  if (shape.kind === "region") return layers.regions ? shape.sprites(time) : [];
  if (landmarks.includes(shape.kind)) return shape.sprites(time);
  if (shape.kind === "loot" && !(layers.loot && (zoom >= lootZoom || shape.has("radius"))))
    return [];
  const box = camera.box(40);
  return shape
    .sprites(time, shape.isBody || shape.kind === "cloud" ? undefined : box)
    .filter((sprite) => {
      const { x, y, radius, agent } = sprite;
      if (x + radius < box.left || x - radius > box.right) return false;
      if (y + radius < box.top || y - radius > box.bottom) return false;
      if (!sight) return true;
      return agent >= 0 ? sight.agents.has(agent) : withinHorizon(sight, sprite, radius);
    });
}

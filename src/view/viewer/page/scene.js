import { bodyRadius, drawBodies } from "./bodies.js";
import { withinHorizon } from "./death_cam.js";
import { contextOf } from "./dom.js";
import { drawAction, drawTraces } from "./effects.js";
import { figures, landmarks } from "./figures.js";
import { drawGhosts } from "./ghosts.js";
import { heatPicture } from "./heat.js";
import { palette } from "./palette.js";
import { ahead, Pen } from "./pen.js";
import { drawRegions } from "./regions.js";
import { Terrain } from "./terrain.js";
import { Stance } from "./types.js";
/** @import { Camera } from "./camera.js" */
/** @import { Clip } from "./clip.js" */
/** @import { Sight } from "./death_cam.js" */
/** @import { Player } from "./player.js" */
/** @import { ShapeTrack } from "./shape_track.js" */
/** @import { Point, Sprite } from "./types.js" */

/**
 * All that drawing one picture needs.
 * @typedef {object} Frame
 * @property {Pen} pen
 * @property {Camera} camera
 * @property {number} zoom
 * @property {Clip} clip
 * @property {number} time
 * @property {number} speed
 * @property {number} selected
 * @property {Player["layers"]} layers
 * @property {Sight | undefined} sight In a death cam.
 */

/** Loot without a size of its own appears from this many pixels a metre. */
const lootZoom = 0.9;

/** The main picture. */
export class Scene {
  /** @type {Map<string, HTMLCanvasElement>} */
  #heats = new Map();
  /** @type {Sprite[]} The bodies in the last picture. */
  #bodies = [];

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Player} player
   * @param {ImageBitmap} picture
   */
  constructor(canvas, player, picture) {
    this.canvas = canvas;
    this.player = player;
    this.terrain = new Terrain(player.map, picture);
  }

  draw() {
    const { camera, clip, ghost, clipTime: time, selected, layers, deathCam } = this.player;
    const pen = new Pen(contextOf(this.canvas, camera.width, camera.height));
    const sight = deathCam?.sight(time);
    const speed = this.player.playing ? this.player.speed : 1;
    const frame = { pen, camera, zoom: camera.zoom, clip, time, speed, selected, layers, sight };

    this.terrain.draw(pen.context, camera, this.#heat());
    if (sight) drawFog(frame, sight);
    drawTraces(frame);
    this.#bodies = [];
    for (const shape of clip.shapeTracks) {
      const sprites = shownSprites(frame, shape);
      if (shape.isBody) this.#bodies = this.#bodies.concat(sprites);
      if (shape.isBody) drawBodies(frame, shape.kind, sprites);
      if (shape.kind === "region") drawRegions(frame, sprites, this.player.map);
      const paint = figures[shape.kind];
      for (const sprite of sprites) paint?.(frame, sprite, camera.toScreen(sprite), shape);
    }
    drawAction(frame);
    if (ghost && !sight) drawGhosts(frame, ghost, Math.min(this.player.time, ghost.ticks));
    const agents = new Set(this.#bodies.map(({ agent }) => clip.name(agent)));
    this.canvas.ariaLabel = `In view: ${[...agents].join(", ")}`;
  }

  /**
   * The agent drawn nearest to a pixel, or -1.
   * @param {Point} pixel
   */
  agentAt(pixel) {
    const { camera } = this.player;
    let nearest = { agent: -1, gap: 10 };
    for (const body of this.#bodies.filter(({ stance }) => stance !== Stance.aboard)) {
      const { x, y } = camera.toScreen(body);
      const gap = Math.hypot(x - pixel.x, y - pixel.y) - bodyRadius(body, camera.zoom);
      if (gap < nearest.gap) nearest = { agent: body.agent, gap };
    }
    return nearest.agent;
  }

  #heat() {
    const { heat, clip, map } = this.player;
    if (heat !== "none" && !this.#heats.has(heat))
      this.#heats.set(heat, heatPicture(clip, map, heat));
    return this.#heats.get(heat);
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

/**
 * @param {Frame} frame
 * @param {Sight} sight
 */
function drawFog({ pen, camera }, { eye, horizon }) {
  if (horizon.length === 0) return;
  const rim = horizon.map((reach, i) => camera.toScreen(ahead(eye, i / horizon.length, reach)));
  pen.line([...rim, rim[0]]).fillOutside(palette.ink, 0.62);
}

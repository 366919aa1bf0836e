import { drawBodies } from "/viewer/draw/bodies.js";
import { ahead } from "/viewer/draw/pen.js";
import { palette } from "/viewer/palette.js";
import { between, distance, pointOf, spotOf } from "../model/geometry.js";
import { rgbOf } from "./colors.js";
import { spriteAt } from "./sprites.js";
/** @import { Camera } from "/viewer/draw/camera.js" */
/** @import { Frame } from "/viewer/draw/scene.js" */
/** @import { World } from "../model/world.js" */
/** @import { DeathCam } from "../net/protocol.js" */

const holdSeconds = 1.5;
const leastSpan = 40;

/** Plays the last seconds before the player's death, with the killer in the picture. */
export class DeathCamPlayer {
  #startedAt = performance.now();

  /**
   * @param {World} world
   * @param {DeathCam} message It has at least one frame.
   */
  constructor(world, { killer, frames }) {
    this.world = world;
    this.killer = killer;
    this.frames = frames;
    this.last = frames[frames.length - 1];
  }

  get #time() {
    return this.frames[0].tick + ((performance.now() - this.#startedAt) / 1000) * this.world.rate;
  }

  get over() {
    return this.#time > this.last.tick + holdSeconds * this.world.rate;
  }

  /** The metres between the two at the end, if the killer was there. */
  get range() {
    const { victim, killer } = this.last;
    return killer ? distance(pointOf(victim), pointOf(killer)) : undefined;
  }

  /** @param {Camera} camera It shows both their ways whole. */
  aim(camera) {
    const spots = this.frames.flatMap(({ victim, killer }) =>
      killer ? [victim, killer] : [victim],
    );
    const [xs, ys] = [0, 1].map((axis) => spots.map((spot) => spot[axis]));
    const low = { x: Math.min(...xs), y: Math.min(...ys) };
    const high = { x: Math.max(...xs), y: Math.max(...ys) };
    camera.look(between(low, high, 0.5), Math.max(leastSpan, 1.7 * distance(low, high)));
  }

  /** @param {Frame} frame */
  draw(frame) {
    const { pen, camera } = frame;
    const { ids, match } = this.world;
    const time = Math.min(this.#time, this.last.tick);
    const past = this.frames.filter(({ tick }) => tick <= time);
    const from = past[past.length - 1];
    const to = this.frames[past.length] ?? from;
    const share = to === from ? 0 : (time - from.tick) / (to.tick - from.tick);

    for (const role of /** @type {const} */ (["victim", "killer"])) {
      const agent = ids.get((role === "victim" ? match.agent : this.killer) ?? "") ?? -1;
      const way = past.flatMap(({ [role]: spot }) =>
        spot ? [camera.toScreen(pointOf(spot))] : [],
      );
      // Not the usual colours, which by now are those of whom the player watches.
      const color = role === "victim" ? palette.viewport : palette.alarm;
      pen.line(way).stroke(color, 2, 0.7);
      if (!from[role]) continue;
      const point = between(pointOf(from[role]), pointOf(to[role] ?? from[role]), share);
      const [at, heading] = [camera.toScreen(point), from.killer_yaw / 360];
      const sprite = spriteAt(spotOf(point), {
        agent,
        heading,
        color: rgbOf(color),
        radius: match.walking.radius,
      });
      if (role === "killer") {
        const length = distance(point, pointOf(from.victim)) * camera.zoom;
        pen.line([at, ahead(at, heading, length)]).stroke(palette.alarm, 1, 0.7, [4, 4]);
      }
      drawBodies(frame, role === "killer" ? "person" : "disc", [sprite]);
      if (role === "victim" && from === this.last) pen.cross(at, 9).stroke(palette.alarm, 3);
    }
  }
}

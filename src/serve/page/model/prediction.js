import { between, distance, onward, pointOf } from "./geometry.js";
/** @import { Point } from "/viewer/clip/types.js" */
/** @import { Gait } from "../net/protocol.js" */
/** @import { Ground } from "./ground.js" */
/** @import { World } from "./world.js" */

/** @typedef {{frame: number, direction: number | undefined, gait: Gait}} Step */

/** A correction shrinks by the factor e in this time. */
const correctionSeconds = 0.1;
/** One of more metres than this is shown at once. */
const longestCorrection = 6;
/** With no word from the server, the walker stops after this long. */
const farthestAheadSeconds = 1;

/** Shows the player where its keys have taken it, before the server has said so. */
export class Prediction {
  /** @type {Step[]} Those that the server has not played yet. */
  #steps = [];
  /** @type {{from: Point, to: Point, at: number} | undefined} The stride that is being shown. */
  #stride;
  #correction = { x: 0, y: 0, at: 0 };

  /**
   * @param {World} world
   * @param {Ground} ground
   */
  constructor(world, ground) {
    this.world = world;
    this.ground = ground;
  }

  /** Nothing unless the player is on foot. */
  get position() {
    if (!this.#stride) return undefined;
    const { from, to, at } = this.#stride;
    const share = Math.min(1, ((performance.now() - at) / 1000) * this.world.rate);
    const [point, offset] = [between(from, to, share), this.#offset()];
    return { x: point.x + offset.x, y: point.y + offset.y };
  }

  /** @param {Step} step One that was just sent. */
  add(step) {
    if (!this.#stride || this.#steps.length >= farthestAheadSeconds * this.world.rate) return;
    this.#steps.push(step);
    const from = this.#stride.to;
    this.#stride = { from, to: this.#after(from, step), at: performance.now() };
  }

  /** Starts again from the newest state, and plays the steps that it lacks. */
  reconcile() {
    const { self, state } = this.world;
    this.#steps = this.#steps.filter(({ frame }) => frame > state.played);
    if (self?.status !== "standing" && self?.status !== "knocked") {
      this.#stride = undefined;
      return;
    }
    const to = this.#steps.reduce((at, step) => this.#after(at, step), pointOf(self.position));
    const old = this.#stride;
    if (!old || distance(old.to, to) > longestCorrection) {
      this.#stride = { from: to, to, at: 0 };
      this.#correction = { x: 0, y: 0, at: 0 };
      return;
    }
    const [dx, dy, offset] = [to.x - old.to.x, to.y - old.to.y, this.#offset()];
    this.#stride = { from: { x: old.from.x + dx, y: old.from.y + dy }, to, at: old.at };
    this.#correction = { x: offset.x - dx, y: offset.y - dy, at: performance.now() };
  }

  #offset() {
    const { x, y, at } = this.#correction;
    const left = Math.exp((at - performance.now()) / 1000 / correctionSeconds);
    return { x: x * left, y: y * left };
  }

  /**
   * @param {Point} from
   * @param {Step} step
   */
  #after(from, { direction, gait }) {
    if (direction === undefined) return from;
    const { match, rate, self } = this.world;
    const speed = match.walking[self?.status === "knocked" ? "crawl" : gait];
    const to = onward(from, direction, (speed * this.ground.speedShare(from)) / rate);
    return this.ground.slide(from, to, match.walking.radius);
  }
}

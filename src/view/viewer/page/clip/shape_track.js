import { blankSprite } from "./types.js";
/** @import { Sprite, PackedTrack } from "./types.js" */

/**
 * One row while it is shown. `offset` is where its tracks begin, and the box holds all its places.
 * @typedef {{first: number, last: number, offset: number, agent: number} & Box} Lifetime
 * @typedef {{left: number, top: number, right: number, bottom: number}} Box
 */

const bodyKinds = ["person", "disc", "square", "arrow"];

/** All that one shape ever shows. */
export class ShapeTrack {
  /** @param {PackedTrack} packed */
  constructor(packed) {
    this.kind = packed.kind;
    this.isBody = bodyKinds.includes(packed.kind);
    this.channels = packed.channels;
    this.labels = packed.labels;
    this.states = packed.states;
    this.data = packed.data;
    /** @type {Lifetime[]} */
    this.lifetimes = [];
    for (let at = 0; at < this.data.length;) at = this.#readLifetime(at);
  }

  /**
   * Turns the differences into values, in place, and returns where the next lifetime begins.
   * @param {number} at
   */
  #readLifetime(at) {
    const data = this.data;
    const first = data[at++];
    const last = data[at++];
    const lifetime = { first, last, offset: at, agent: -1, left: 0, top: 0, right: 0, bottom: 0 };
    for (const { name, scale } of this.channels) {
      let tick = first;
      let value = 0;
      let least = Infinity;
      let most = -Infinity;
      for (let knots = data[at++]; knots > 0; knots--, at += 2) {
        data[at] = tick += data[at];
        data[at + 1] = value += data[at + 1];
        least = Math.min(least, value * scale);
        most = Math.max(most, value * scale);
      }
      if (name === "x") [lifetime.left, lifetime.right] = [least, most];
      if (name === "y") [lifetime.top, lifetime.bottom] = [least, most];
      if (name === "agent") lifetime.agent = value;
    }
    this.lifetimes.push(lifetime);
    return at;
  }

  /** @param {keyof Sprite} name */
  has(name) {
    return this.channels.some((channel) => channel.name === name);
  }

  /**
   * @param {Lifetime} lifetime
   * @param {number} time In ticks, with a fraction between two.
   * @returns {Sprite}
   */
  sprite(lifetime, time) {
    const sprite = blankSprite();
    let at = lifetime.offset;
    for (const { name, scale, smooth } of this.channels) {
      const knots = this.data[at++];
      const value = valueAt(this.data, at, knots, smooth ? time : Math.floor(time));
      sprite[name] = (smooth ? value : Math.round(value)) * scale;
      at += 2 * knots;
    }
    return sprite;
  }

  /**
   * @param {number} time
   * @param {Box} [box] Leaves out what never comes into it.
   */
  sprites(time, box) {
    const tick = Math.floor(time);
    const sprites = [];
    for (const lifetime of this.lifetimes) {
      if (lifetime.first > tick) break;
      if (lifetime.last < tick) continue;
      if (box && (lifetime.right < box.left || lifetime.left > box.right)) continue;
      if (box && (lifetime.bottom < box.top || lifetime.top > box.bottom)) continue;
      sprites.push(this.sprite(lifetime, time));
    }
    return sprites;
  }
}

/**
 * @param {number[]} data
 * @param {number} start Of `count` pairs of tick and value.
 * @param {number} count
 * @param {number} time
 */
function valueAt(data, start, count, time) {
  let low = 0;
  let high = count - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (data[start + 2 * middle] <= time) low = middle;
    else high = middle - 1;
  }
  const at = start + 2 * low;
  if (low === count - 1 || time <= data[at]) return data[at + 1];
  const share = (time - data[at]) / (data[at + 2] - data[at]);
  return data[at + 1] + (data[at + 3] - data[at + 1]) * share;
}

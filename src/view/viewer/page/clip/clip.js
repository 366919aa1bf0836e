import { clock } from "../numbers.js";
import { palette } from "../palette.js";
import { ShapeTrack } from "./shape_track.js";
import { blankSprite } from "./types.js";
/** @import { Lifetime } from "./shape_track.js" */
/** @import { ClipData, Moment, Point, Sprite, PackedTrack } from "./types.js" */

/** @typedef {{shape: ShapeTrack, lifetime: Lifetime}} Body */

/** One match, and the questions that the page asks of it. Times are in ticks. */
export class Clip {
  /** @type {Map<string, Moment[]>} */
  #moments = new Map();

  /** @param {ClipData} data */
  constructor(data) {
    this.data = data;
    this.rate = data.tickRate;
    this.ticks = data.ticks;
    this.shapeTracks = data.shapeTracks.map((packed) => new ShapeTrack(packed));
    this.activityTracks = data.activityTracks.map((packed) => new ShapeTrack(packed));
    for (const packed of data.effectTracks) {
      const all = this.moments(packed.kind).concat(momentsOf(packed));
      this.#moments.set(
        packed.kind,
        all.sort((a, b) => a.tick - b.tick),
      );
    }
    /** @type {Body[][]} By agent. */
    this.bodies = data.agents.map(() => []);
    for (const shape of this.shapeTracks.filter((each) => each.isBody)) {
      for (const lifetime of shape.lifetimes)
        this.bodies[lifetime.agent]?.push({ shape, lifetime });
    }
    this.hasTeams = data.teams.length < data.agents.length;
  }

  /**
   * Whether the mode has such a figure or effect at all.
   * @param {string} kind
   */
  shows(kind) {
    return [...this.data.shapeTracks, ...this.data.effectTracks].some(
      (packed) => packed.kind === kind,
    );
  }

  /** @param {string} effect */
  moments(effect) {
    return this.#moments.get(effect) ?? [];
  }

  /**
   * @param {string} effect
   * @param {number} time
   * @param {number} seconds How far back to look.
   */
  recent(effect, time, seconds) {
    const all = this.moments(effect);
    return all.slice(countUntil(all, time - seconds * this.rate), countUntil(all, time));
  }

  /** @param {number} agent */
  name(agent) {
    return this.data.agents[agent] ?? "";
  }

  /** @param {number} agent */
  color(agent) {
    return this.data.colors[this.data.teamOf[agent]] ?? palette.teamless;
  }

  /**
   * Empty where everyone plays alone.
   * @param {number} agent
   */
  teamName(agent) {
    return this.hasTeams ? this.data.teams[this.data.teamOf[agent]] : "";
  }

  /**
   * The agent and its mates.
   * @param {number} agent
   */
  team(agent) {
    const { teamOf } = this.data;
    return [...teamOf.keys()].filter((other) => teamOf[other] === teamOf[agent]);
  }

  /**
   * @param {number} agent
   * @param {number} time
   */
  parts(agent, time) {
    const tick = Math.floor(time);
    return (
      this.bodies[agent]?.filter(
        ({ lifetime }) => lifetime.first <= tick && tick <= lifetime.last,
      ) ?? []
    );
  }

  /**
   * The radius of one disc as large as all the agent's bodies.
   * @param {number} agent
   * @param {number} time
   */
  size(agent, time) {
    return Math.hypot(...this.parts(agent, time).map((part) => radiusOf(part, time)));
  }

  /**
   * The least span of a view that shows the agent's surroundings.
   * @param {number} agent
   * @param {number} time
   */
  leastSpan(agent, time) {
    return 14 * this.size(agent, time);
  }

  /**
   * The largest of several; nothing while the agent is dead.
   * @param {number} agent
   * @param {number} time
   */
  body(agent, time) {
    return this.parts(agent, time)
      .sort((a, b) => radiusOf(b, time) - radiusOf(a, time))
      .at(0);
  }

  /**
   * @param {number} agent
   * @param {number} time
   * @returns {Sprite | undefined}
   */
  sprite(agent, time) {
    const body = this.body(agent, time);
    return body?.shape.sprite(body.lifetime, time);
  }

  /**
   * Where the agent is, or last was.
   * @param {number} agent
   * @param {number} time
   * @returns {Point | undefined}
   */
  place(agent, time) {
    const body =
      this.body(agent, time) ??
      this.bodies[agent]?.findLast(({ lifetime }) => lifetime.first <= time);
    return body?.shape.sprite(body.lifetime, time);
  }

  /** @param {number} time */
  alive(time) {
    let count = 0;
    for (let agent = 0; agent < this.bodies.length; agent++) if (this.isAlive(agent, time)) count++;
    return count;
  }

  /**
   * @param {number} agent
   * @param {number} time
   */
  isAlive(agent, time) {
    const tick = Math.floor(time);
    for (const { lifetime } of this.bodies[agent])
      if (lifetime.first <= tick && tick <= lifetime.last) return true;
    return false;
  }

  /**
   * "21:07"
   * @param {number} time
   */
  clock(time) {
    return clock(time / this.rate);
  }
}

/**
 * @param {Body} body
 * @param {number} time
 */
function radiusOf({ shape, lifetime }, time) {
  return shape.sprite(lifetime, time).radius;
}

/**
 * How many have happened by a time.
 * @param {Moment[]} moments
 * @param {number} time
 */
export function countUntil(moments, time) {
  let low = 0;
  let high = moments.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (moments[middle].tick <= time) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * Whether another agent did it.
 * @param {Moment} moment
 */
export function byAnother(moment) {
  return moment.other >= 0 && moment.other !== moment.agent;
}

/**
 * @param {PackedTrack} packed
 * @returns {Moment[]}
 */
function momentsOf({ data, channels, labels, states }) {
  const moments = [];
  for (let at = 0; at < data.length;) {
    const tick = data[at++];
    const sprite = blankSprite();
    for (const { name, scale } of channels) sprite[name] = data[at++] * scale;
    const labelText = labels[sprite.label] ?? "";
    const stateText = states[sprite.state] ?? "";
    moments.push(Object.assign(sprite, { tick, labelText, stateText }));
  }
  return moments;
}

import { clamp } from "./camera.js";
import { byAnother } from "./clip.js";
/** @import { Clip } from "./clip.js" */
/** @import { Moment, Point } from "./types.js" */

/**
 * What one agent can see: who, and how far in each direction.
 * @typedef {{eye: Point, agents: Set<number>, horizon: number[]}} Sight
 */

const killerSeconds = 3;
const panSeconds = 0.7;

/** The victim's last seconds through its own eyes, and then the killer. */
export class DeathCam {
  /**
   * @param {Clip} clip
   * @param {Moment} kill
   */
  constructor(clip, kill) {
    this.clip = clip;
    this.kill = kill;
    this.start = Math.max(0, kill.tick - clip.data.deathCamTicks);
    this.end = Math.min(clip.ticks, kill.tick + killerSeconds * clip.rate);
    this.span = Math.max(
      clamp(kill.distance * 3.2, 90, 800),
      clip.elbowRoom(kill.other, kill.tick),
    );
    this.team = clip.team(kill.agent);
    this.sightSamples = clip.data.sightSamples.filter(
      ({ viewer, tick }) => viewer === kill.agent && tick >= this.start && tick < kill.tick,
    );
  }

  /** @param {number} time */
  subject(time) {
    return time >= this.kill.tick && byAnother(this.kill) ? this.kill.other : this.kill.agent;
  }

  /**
   * @param {number} time
   * @returns {Point | undefined}
   */
  focus(time) {
    const from = this.clip.place(this.kill.agent, Math.min(time, this.kill.tick - 1));
    const to = this.clip.place(this.subject(time), time);
    if (!from || !to) return from;
    const done = clamp((time - this.kill.tick) / (panSeconds * this.clip.rate), 0, 1);
    const eased = done * done * (3 - 2 * done);
    return { x: from.x + (to.x - from.x) * eased, y: from.y + (to.y - from.y) * eased };
  }

  /**
   * Nothing where everything is shown.
   * @param {number} time
   * @returns {Sight | undefined}
   */
  sight(time) {
    if (time >= this.kill.tick || Math.floor(time) > this.clip.data.exactUntil) return undefined;
    const past = this.sightSamples.filter(({ tick }) => tick <= time);
    const eye = this.clip.place(this.kill.agent, time);
    if (!eye || past.length === 0) return undefined;
    const agents = new Set([...this.team, ...past[past.length - 1].agents]);
    const horizon = past.findLast((sample) => sample.horizon.length > 0)?.horizon ?? [];
    return { eye, agents, horizon };
  }

  /** @param {number} time */
  caption(time) {
    const { clip, kill } = this;
    const victim = clip.name(kill.agent);
    if (time >= kill.tick) {
      if (!byAnother(kill)) return `${victim} died: ${manner(kill, clip)}`;
      const story = `${clip.name(kill.other)} ${deed(kill)} ${victim}`;
      return deed(kill) === "killed" ? `${story}: ${manner(kill, clip)}` : story;
    }
    const left = ((kill.tick - time) / clip.rate).toFixed(1);
    const what = this.sight(time) ? `what ${victim} could see` : `${victim}, with nothing hidden`;
    return `Death cam: ${what} · ${left} s`;
  }
}

/**
 * What the killer did. Any word but "killed" also says how.
 * @param {Moment} kill
 */
export function deed({ stateText }) {
  return stateText === "eaten" ? "ate" : stateText === "captured" ? "caught" : "killed";
}

/**
 * "akm, 52 m" or "zone"
 * @param {Moment} kill
 * @param {Clip} clip
 */
export function manner(kill, clip) {
  const cause = kill.stateText.replaceAll("_", " ");
  const means = kill.labelText || cause;
  if (!byAnother(kill) || deed(kill) !== "killed" || kill.distance < 1) return means;
  return `${means}, ${Math.round(kill.distance)} ${clip.data.lengthUnit || "away"}`;
}

/**
 * @param {Sight} sight
 * @param {Point} point
 */
export function withinHorizon({ eye, horizon }, point, radius = 0) {
  const turns = Math.atan2(point.y - eye.y, point.x - eye.x) / (2 * Math.PI) + 1;
  const reach = horizon[Math.round(turns * horizon.length) % horizon.length] ?? Infinity;
  return Math.hypot(point.x - eye.x, point.y - eye.y) <= reach + radius;
}

import { byAnother } from "../clip/clip.js";
import { killDetails, killVerb } from "../clip/words.js";
import { clamp } from "../numbers.js";
/** @import { Clip } from "../clip/clip.js" */
/** @import { Moment, Point } from "../clip/types.js" */
/** @import { Sight } from "../draw/sight.js" */

const killerSeconds = 3;
const panSeconds = 0.7;

/** The victim's last seconds through its own eyes, and then the killer. */
export class DeathCam {
  /** Seconds since the playing stopped at the end. After a match's last kill, the pan needs them. */
  overtime = 0;

  /**
   * @param {Clip} clip
   * @param {Moment} kill
   */
  constructor(clip, kill) {
    this.clip = clip;
    this.kill = kill;
    this.start = Math.max(0, kill.tick - clip.data.deathCamTicks);
    this.end = Math.min(clip.ticks, kill.tick + killerSeconds * clip.rate);
    // A knockdown, a grenade or a bullet may outlive the one who caused it.
    this.showsKiller = byAnother(kill) && clip.body(kill.other, kill.tick - 1) !== undefined;
    this.span = Math.max(
      clamp(this.showsKiller ? kill.distance * 3.2 : 0, 90, 800),
      clip.leastSpan(kill.other, kill.tick),
      clip.leastSpan(kill.agent, kill.tick - 1),
    );
    this.team = clip.team(kill.agent);
    this.sightSamples = clip.data.sightSamples.filter(
      ({ viewer, tick }) => viewer === kill.agent && tick >= this.start && tick < kill.tick,
    );
  }

  /** @param {number} time */
  covers(time) {
    return time >= this.start && time <= this.end;
  }

  /** @param {number} time */
  subject(time) {
    return time >= this.kill.tick && this.showsKiller ? this.kill.other : this.kill.agent;
  }

  /**
   * @param {number} time
   * @returns {Point | undefined}
   */
  focus(time) {
    const from = this.clip.place(this.kill.agent, Math.min(time, this.kill.tick - 1));
    const to = this.clip.place(this.kill.other, time);
    if (!from || !to || !this.showsKiller || time < this.kill.tick) return from;
    const seconds = (time - this.kill.tick) / this.clip.rate + this.overtime;
    const done = Math.min(seconds / panSeconds, 1);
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
    if (time >= kill.tick) return this.#story();
    const left = ((kill.tick - time) / clip.rate).toFixed(1);
    const what = this.sight(time) ? `what ${victim} could see` : `${victim}, with nothing hidden`;
    return `Death cam: ${what} · ${left} s`;
  }

  #story() {
    const { clip, kill } = this;
    const [killer, victim] = [clip.name(kill.other), clip.name(kill.agent)];
    if (!byAnother(kill)) return `${victim} died: ${killDetails(kill, clip)}`;
    const how = killVerb(kill) === "killed" ? `: ${killDetails(kill, clip)}` : "";
    const story = `${killer} ${killVerb(kill)} ${victim}${how}`;
    if (this.showsKiller) return story;
    const own = clip
      .recent("kill", kill.tick, Infinity)
      .findLast(({ agent }) => agent === kill.other);
    return own ? `${story}. ${killer} had died at ${clip.clock(own.tick)}.` : story;
  }
}

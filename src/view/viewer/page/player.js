import { Camera, clamp } from "./camera.js";
import { Clip } from "./clip.js";
import { DeathCam } from "./death_cam.js";
/** @import { Moment, PageData } from "./types.js" */

export const speeds = [0.1, 0.25, 0.5, 1, 2, 4, 8, 16, 32, 64];

const closeSpan = 260;

/** All that the user has chosen: the moment, the agent, the camera and the layers. */
export class Player {
  time = 0; // in ticks
  playing = false;
  speed = 1;
  selected = -1;
  follow = "free"; // or "agent", or "team"
  heat = "none";
  layers = { names: true, loot: true, damage: true, regions: true };
  /** @type {DeathCam | undefined} */
  deathCam;

  /** @param {PageData} data */
  constructor({ map, clips, divergence }) {
    this.map = map;
    this.divergence = divergence;
    this.clip = new Clip(clips[0]);
    this.ghost = clips.length > 1 ? new Clip(clips[1]) : undefined;
    this.end = Math.max(...clips.map((clip) => clip.ticks));
    this.camera = new Camera(map);
  }

  get tick() {
    return Math.floor(this.time);
  }

  /** The first run stands still if the second lasts longer. */
  get clipTime() {
    return Math.min(this.time, this.clip.ticks);
  }

  /** @param {number} time */
  seek(time) {
    this.deathCam = undefined;
    this.time = clamp(time, 0, this.end);
  }

  /** @param {number} ticks */
  step(ticks) {
    this.playing = false;
    this.time = clamp(this.tick + ticks, 0, this.end);
  }

  togglePlay() {
    if (!this.playing && this.time >= this.end) this.seek(0);
    this.playing = !this.playing;
  }

  /** @param {number} notches */
  changeSpeed(notches) {
    this.speed = speeds[clamp(speeds.indexOf(this.speed) + notches, 0, speeds.length - 1)];
  }

  /** @param {number} agent Or -1. */
  select(agent) {
    this.deathCam = undefined;
    this.selected = agent;
    if (agent < 0) this.follow = "free";
    else if (this.follow === "free") this.setFollow("agent");
  }

  /** @param {string} follow */
  setFollow(follow) {
    this.deathCam = undefined;
    this.follow = follow;
    if (follow === "free") return;
    if (this.selected < 0) this.selected = Math.max(0, this.#nextAlive(1));
    const close = Math.max(closeSpan, this.clip.elbowRoom(this.selected, this.clipTime));
    this.camera.look(this.camera, Math.min(this.camera.span, close));
  }

  /** @param {1 | -1} direction */
  selectNext(direction) {
    this.select(this.#nextAlive(direction));
  }

  /** @param {1 | -1} direction */
  #nextAlive(direction) {
    const count = this.clip.bodies.length;
    const from = this.selected < 0 && direction < 0 ? 0 : this.selected;
    for (let i = 1; i <= count; i++) {
      const agent = (from + direction * i + count) % count;
      if (this.clip.body(agent, this.clipTime)) return agent;
    }
    return this.selected;
  }

  /** @param {Moment} kill */
  playDeathCam(kill) {
    this.select(kill.agent);
    this.follow = "agent";
    this.deathCam = new DeathCam(this.clip, kill);
    this.time = this.deathCam.start;
    this.speed = 1;
    this.playing = true;
    this.camera.look(this.camera, this.deathCam.span);
  }

  /** @param {number} seconds Of the user's time. */
  advance(seconds) {
    const cam = this.deathCam;
    if (this.playing) {
      const stop = cam?.end ?? this.end;
      this.time = Math.min(this.time + seconds * this.speed * this.clip.rate, stop);
      this.playing = this.time < stop;
    }
    if (cam) this.selected = cam.subject(this.time);
    if (cam && (this.time >= cam.end || this.time < cam.start)) this.deathCam = undefined;
    this.#aim();
  }

  #aim() {
    const { clip, camera, clipTime: time } = this;
    const own = clip.place(this.selected, time);
    if (!own || this.follow === "free") return;
    if (this.deathCam) return camera.look(this.deathCam.focus(time) ?? own);
    const agents = this.follow === "team" ? clip.team(this.selected) : [];
    const mates = agents.flatMap((agent) => clip.sprite(agent, time) ?? []);
    if (mates.length === 0) return camera.look(own);
    const [xs, ys] = [mates.map(({ x }) => x), mates.map(({ y }) => y)];
    const [left, right] = [Math.min(...xs), Math.max(...xs)];
    const [top, bottom] = [Math.min(...ys), Math.max(...ys)];
    const span = Math.max(camera.span, 1.2 * (right - left), 1.2 * (bottom - top));
    camera.look({ x: (left + right) / 2, y: (top + bottom) / 2 }, span);
  }
}

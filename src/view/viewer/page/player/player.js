import { Clip, countUntil } from "../clip/clip.js";
import { Camera } from "../draw/camera.js";
import { heatMapOf } from "../draw/heat.js";
import { clamp } from "../numbers.js";
import { DeathCam } from "./death_cam.js";
/** @import { Moment, PageData } from "../clip/types.js" */
/** @import { HeatMap } from "../draw/heat.js" */
/** @import { Picture } from "../draw/scene.js" */

export const speeds = [0.1, 0.25, 0.5, 1, 2, 4, 8, 16, 32, 64];

/** How near a followed agent is seen: no more metres across, and no fewer pixels a metre. */
const closeSpan = 260;
const closeZoom = 2.4;
const zoomStep = 1.6;
/** How much more than a followed team's own extent is shown. */
const teamRoom = 1.3;

/** All that the user has chosen: the moment, the agent, the camera and the layers. */
export class Player {
  time = 0; // in ticks
  playing = false;
  speed = 1;
  selected = -1;
  follow = "free"; // or "agent", or "team"
  heat = "none";
  layers = { names: true, places: true, loot: true, damage: true, regions: true };
  /** @type {DeathCam | undefined} */
  deathCam;
  /** @type {DeathCam | undefined} The latest, though it may have been left. */
  #watched;
  /** @type {Map<string, HeatMap>} */
  #heatMaps = new Map();

  /** @param {PageData} data */
  constructor({ map, clips, comparison }) {
    this.map = map;
    this.comparison = comparison;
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

  /** The chosen one, if any. */
  get heatMap() {
    const { heat, clip, map } = this;
    if (heat !== "none" && !this.#heatMaps.has(heat))
      this.#heatMaps.set(heat, heatMapOf(clip, map, heat));
    return this.#heatMaps.get(heat);
  }

  /** @returns {Picture} */
  get picture() {
    const { clip, ghost, clipTime: time, selected, layers } = this;
    return {
      clip,
      time,
      selected,
      layers,
      speed: this.playing ? this.speed : 1,
      sight: this.deathCam?.sight(time),
      heat: this.heatMap?.picture,
      ghost: ghost && { clip: ghost, time: Math.min(this.time, ghost.ticks) },
    };
  }

  /** @param {number} time */
  seek(time) {
    this.deathCam = this.#watched = undefined;
    this.time = clamp(time, 0, this.end);
  }

  /** @param {number} ticks */
  step(ticks) {
    this.playing = false;
    this.time = clamp(this.tick + ticks, 0, this.end);
  }

  togglePlay() {
    if (!this.playing && this.time >= this.end) this.seek(0);
    if (!this.playing && this.time >= (this.deathCam?.end ?? Infinity)) this.deathCam = undefined;
    this.playing = !this.playing;
  }

  /** @param {number} notches */
  changeSpeed(notches) {
    this.speed = speeds[clamp(speeds.indexOf(this.speed) + notches, 0, speeds.length - 1)];
  }

  /** @param {number} notches Closer, or below 0 further off. */
  zoom(notches) {
    this.camera.zoomBy(zoomStep ** notches);
  }

  showWholeMap() {
    this.setFollow("free");
    this.camera.showAll();
  }

  /** Goes to the first difference between two runs. */
  showParting() {
    const divergence = this.comparison?.divergence;
    if (!divergence) return;
    this.seek(divergence.tick);
    this.playing = false;
    this.select(divergence.agent);
    if (divergence.agent >= 0) this.setFollow("agent");
    else if (divergence.place) this.camera.look(divergence.place);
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
    const { camera, clip } = this;
    const near = Math.min(closeSpan, (camera.span * camera.zoom) / closeZoom);
    const close = Math.max(near, clip.leastSpan(this.selected, this.clipTime));
    camera.look(camera, Math.min(camera.chosenSpan, close));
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
    this.deathCam = this.#watched = new DeathCam(this.clip, kill);
    this.time = this.deathCam.start;
    this.speed = 1;
    this.playing = true;
    this.camera.look(this.camera, Math.min(this.deathCam.span, this.camera.wholeSpan));
  }

  /**
   * A death cam runs on past its kill, so the next is counted from that kill and not from the time.
   * @param {1 | -1} direction
   */
  playNextDeathCam(direction) {
    const kills = this.clip.moments("kill");
    const index = this.#watched?.covers(this.time)
      ? kills.indexOf(this.#watched.kill) + direction
      : countUntil(kills, this.time) - (direction < 0 ? 1 : 0);
    if (kills[index]) this.playDeathCam(kills[index]);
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
    // At its end it stays, so that its caption can be read.
    if (cam) cam.overtime = this.time >= cam.end ? cam.overtime + seconds : 0;
    if (cam && !cam.covers(this.time)) this.deathCam = undefined;
    this.#aim();
  }

  #aim() {
    const { clip, camera, clipTime: time } = this;
    const own = clip.place(this.selected, time);
    if (!own || this.follow === "free") return;
    if (this.deathCam) return camera.track(this.deathCam.focus(time) ?? own);
    const agents = this.follow === "team" ? clip.team(this.selected) : [];
    const mates = agents.flatMap((agent) => clip.sprite(agent, time) ?? []);
    if (mates.length === 0) return camera.track(own);
    const [xs, ys] = [mates.map(({ x }) => x), mates.map(({ y }) => y)];
    const [left, right] = [Math.min(...xs), Math.max(...xs)];
    const [top, bottom] = [Math.min(...ys), Math.max(...ys)];
    const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
    camera.track(middle, teamRoom * (right - left), teamRoom * (bottom - top));
  }
}

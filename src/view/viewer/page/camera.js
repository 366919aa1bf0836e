/** @import { MapData, Point } from "./types.js" */

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export function clamp(value, low, high) {
  return Math.min(Math.max(value, low), high);
}

const narrowestSpan = 8;

/** Looks straight down, north up. `span` is the metres across the shorter side of the screen. */
export class Camera {
  x = 0;
  y = 0;
  span = 1;
  width = 1;
  height = 1;

  /** @param {MapData} map */
  constructor(map) {
    this.map = map;
  }

  /** Pixels a metre. */
  get zoom() {
    return Math.min(this.width, this.height) / this.span;
  }

  get wholeSpan() {
    const zoom = Math.min(this.width / this.map.width, this.height / this.map.height);
    return (1.03 * Math.min(this.width, this.height)) / zoom;
  }

  showAll() {
    this.look({ x: this.map.width / 2, y: this.map.height / 2 }, this.wholeSpan);
  }

  /** @param {Point} point */
  look(point, span = this.span) {
    this.x = clamp(point.x, 0, this.map.width);
    this.y = clamp(point.y, 0, this.map.height);
    this.span = clamp(span, Math.min(narrowestSpan, this.wholeSpan), 2 * this.wholeSpan);
  }

  /**
   * @param {number} factor
   * @param {Point} pivot The pixel that stays in place.
   */
  zoomBy(factor, pivot = { x: this.width / 2, y: this.height / 2 }) {
    const before = this.toWorld(pivot);
    this.look(this, this.span / factor);
    const after = this.toWorld(pivot);
    this.look({ x: this.x + before.x - after.x, y: this.y + before.y - after.y });
  }

  /** @param {Point} point */
  toScreen({ x, y }) {
    const zoom = this.zoom;
    return { x: (x - this.x) * zoom + this.width / 2, y: (y - this.y) * zoom + this.height / 2 };
  }

  /** @param {Point} pixel */
  toWorld({ x, y }) {
    const zoom = this.zoom;
    return { x: (x - this.width / 2) / zoom + this.x, y: (y - this.height / 2) / zoom + this.y };
  }

  /** What is on screen, in metres, with a margin in pixels. */
  box(margin = 0) {
    const { x: left, y: top } = this.toWorld({ x: -margin, y: -margin });
    const { x: right, y: bottom } = this.toWorld({
      x: this.width + margin,
      y: this.height + margin,
    });
    return { left, top, right, bottom };
  }
}

import { clamp } from "../numbers.js";
/** @import { MapData, Point } from "../clip/types.js" */

const narrowestSpan = 8;

/** Looks straight down, north up. `span` is the metres across the shorter side of the screen. */
export class Camera {
  x = 0;
  y = 0;
  span = 1;
  chosenSpan = 1; // the user's, which `span` exceeds only while something would not fit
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

  /**
   * A view of the whole map stays one.
   * @param {number} width
   * @param {number} height
   */
  resize(width, height) {
    const { x, y, map } = this;
    const showedAll = this.span === this.wholeSpan && x === map.width / 2 && y === map.height / 2;
    [this.width, this.height] = [Math.max(1, width), Math.max(1, height)];
    if (showedAll) this.showAll();
  }

  showAll() {
    this.look({ x: this.map.width / 2, y: this.map.height / 2 }, this.wholeSpan);
  }

  /** @param {Point} point */
  look(point, span = this.span) {
    this.x = clamp(point.x, 0, this.map.width);
    this.y = clamp(point.y, 0, this.map.height);
    this.span = clamp(span, Math.min(narrowestSpan, this.wholeSpan), 2 * this.wholeSpan);
    this.chosenSpan = this.span;
  }

  /**
   * Looks at a point from the chosen height, or from as much higher as it takes to show a box.
   * @param {Point} point
   */
  track(point, width = 0, height = 0) {
    const { chosenSpan } = this;
    const shorterSide = Math.min(this.width, this.height);
    const needed = shorterSide * Math.max(width / this.width, height / this.height);
    this.look(point, Math.max(chosenSpan, needed));
    this.chosenSpan = chosenSpan;
  }

  /**
   * Moves what is at one pixel to another.
   * @param {Point} from
   * @param {Point} to
   */
  drag(from, to) {
    const zoom = this.zoom;
    this.look({ x: this.x + (from.x - to.x) / zoom, y: this.y + (from.y - to.y) / zoom });
  }

  /**
   * @param {number} factor
   * @param {Point} pivot The pixel that stays in place.
   */
  zoomBy(factor, pivot = { x: this.width / 2, y: this.height / 2 }) {
    const held = this.toWorld(pivot);
    const { chosenSpan } = this;
    this.look(this, this.span / factor);
    this.drag(this.toScreen(held), pivot);
    if (factor > 1) this.chosenSpan = Math.min(chosenSpan, this.span);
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

import { bytesOf, pictureOf } from "/viewer/base64.js";
import { Edge } from "/viewer/clip/types.js";
import { clamp } from "/viewer/numbers.js";
import { between, distance } from "./geometry.js";
/** @import { Point } from "/viewer/clip/types.js" */
/** @import { ServedMap } from "../net/protocol.js" */

/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

const plainCost = 10;
const heightStep = 0.05; // metres

/** @param {URL} address */
export async function fetchGround(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`the map did not load (${response.status})`);
  /** @type {ServedMap} */
  const map = await response.json();
  return new Ground(map, await pictureOf(map.picture));
}

/** The map as a walker meets it. The server's rules are in engine/motion/slide.cpp. */
export class Ground {
  /**
   * @param {ServedMap} map
   * @param {ImageBitmap} picture
   */
  constructor(map, picture) {
    this.map = map;
    this.picture = picture;
    this.costs = bytesOf(map.costs);
    this.heights = new DataView(bytesOf(map.heights).buffer);
  }

  /**
   * The share of its speed that a walker keeps here.
   * @param {Point} point
   */
  speedShare({ x, y }) {
    const { cellSize, columns } = this.map;
    const cost = this.costs[Math.floor(y / cellSize) * columns + Math.floor(x / cellSize)];
    return cost ? plainCost / cost : 1;
  }

  /** @param {Point} point */
  height({ x, y }) {
    if (this.heights.byteLength === 0) return 0;
    const { cellSize, columns, rows } = this.map;
    const across = clamp(x / cellSize - 0.5, 0, columns - 1);
    const down = clamp(y / cellSize - 0.5, 0, rows - 1);
    const alongRow = (/** @type {number} */ row) => {
      const [west, east] = [Math.floor(across), Math.ceil(across)].map((column) =>
        this.heights.getUint16(2 * (row * columns + column), true),
      );
      return west + (east - west) * (across % 1);
    };
    const [north, south] = [Math.floor(down), Math.ceil(down)].map(alongRow);
    return (north + (south - north) * (down % 1)) * heightStep;
  }

  /**
   * Where a disc ends up that moves straight, sliding along what stops it.
   * @param {Point} from
   * @param {Point} to
   * @param {number} radius
   */
  slide(from, to, radius) {
    const parts =
      Math.floor((Math.abs(to.x - from.x) + Math.abs(to.y - from.y)) / (radius / 2)) + 1;
    const step = { x: (to.x - from.x) / parts, y: (to.y - from.y) / parts };
    let at = from;
    for (let part = 0; part < parts; part++) {
      at = this.#pushedOut({ x: at.x + step.x, y: at.y + step.y }, radius) ?? at;
    }
    return at;
  }

  /**
   * Whether no wall is in the way of one who reaches for a thing nearby.
   * @param {Point} from
   * @param {Point} to
   */
  clearBetween(from, to) {
    const step = 0.1;
    const length = distance(from, to);
    for (let gone = step; gone < length; gone += step) {
      if (this.#nearestObstacle(between(from, to, gone / length), 0.55 * step)) return false;
    }
    return true;
  }

  /**
   * Nothing if the disc is wedged.
   * @param {Point} center
   * @param {number} radius
   */
  #pushedOut(center, radius) {
    const { width, height } = this.map;
    for (let pushes = 0; pushes <= 3; pushes++) {
      center = {
        x: clamp(center.x, radius, width - radius),
        y: clamp(center.y, radius, height - radius),
      };
      const wall = this.#nearestObstacle(center, radius - 1e-3);
      if (!wall) return center;
      if (distance(wall, center) === 0) break;
      center = between(wall, center, radius / distance(wall, center));
    }
    return undefined;
  }

  /**
   * @param {Point} center
   * @param {number} reach
   */
  #nearestObstacle(center, reach) {
    const { cellSize, columns, rows } = this.map;
    const cell = (/** @type {number} */ metres) => Math.max(0, Math.floor(metres / cellSize));
    const [lastColumn, lastRow] = [cell(center.x + reach), cell(center.y + reach)];
    let nearest;
    for (let row = cell(center.y - reach); row <= Math.min(lastRow, rows - 1); row++) {
      for (
        let column = cell(center.x - reach);
        column <= Math.min(lastColumn, columns - 1);
        column++
      ) {
        for (const { left, top, right, bottom } of this.#obstacles(column, row)) {
          const point = { x: clamp(center.x, left, right), y: clamp(center.y, top, bottom) };
          if (distance(point, center) < reach) [nearest, reach] = [point, distance(point, center)];
        }
      }
    }
    return nearest;
  }

  /**
   * A cell itself if it is impassable, and the walls on its east and south sides.
   * @param {number} column
   * @param {number} row
   * @returns {Box[]}
   */
  #obstacles(column, row) {
    const { cellSize, columns, walls, opening } = this.map;
    const [left, top] = [column * cellSize, row * cellSize];
    const [right, bottom] = [left + cellSize, top + cellSize];
    const index = row * columns + column;
    if (this.costs[index] === 0) return [{ left, top, right, bottom }];
    const jamb = (cellSize - opening) / 2;
    const stretches = (/** @type {number} */ edge) => {
      if (edge === Edge.open || (edge === Edge.door && jamb <= 0)) return [];
      if (edge !== Edge.door) return [{ from: 0, to: cellSize }];
      return [0, cellSize - jamb].map((from) => ({ from, to: from + jamb }));
    };
    const edges = walls ? parseInt(walls[index], 16) : 0;
    return [
      ...stretches(edges & 3).map(({ from, to }) => ({
        left: right,
        right,
        top: top + from,
        bottom: top + to,
      })),
      ...stretches(edges >> 2).map(({ from, to }) => ({
        left: left + from,
        right: left + to,
        top: bottom,
        bottom,
      })),
    ];
  }
}

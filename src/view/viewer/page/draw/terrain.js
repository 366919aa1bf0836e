import { Edge } from "../clip/types.js";
import { contextOf } from "../dom.js";
import { palette } from "../palette.js";
import { translucent, turn } from "./pen.js";
/** @import { MapData } from "../clip/types.js" */
/** @import { Camera } from "./camera.js" */

/** From this many pixels a cell, what stands on the ground is drawn cell by cell. */
const detailPixels = 6;

/** The fill and the edge of terrain that has sharp edges, by symbol. */
const solids = [
  { symbol: "r", fill: palette.road, edge: palette.roadEdge },
  { symbol: "~", fill: palette.water, edge: palette.waterEdge },
  { symbol: "b", fill: palette.building, edge: palette.buildingEdge },
  { symbol: "#", fill: palette.blocked, edge: palette.blockedEdge },
];

/** The ground, kept from one frame to the next while the camera rests. */
export class Terrain {
  #canvas = document.createElement("canvas");
  #view = "";

  /**
   * @param {MapData} map
   * @param {ImageBitmap} picture
   */
  constructor(map, picture) {
    this.map = map;
    this.picture = picture;
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Camera} camera
   * @param {HTMLCanvasElement | undefined} heat
   */
  draw(context, camera, heat) {
    const view = [camera.x, camera.y, camera.span, camera.width, camera.height, heat?.id].join();
    if (view !== this.#view) {
      this.#paint(contextOf(this.#canvas, camera.width, camera.height), camera, heat);
    }
    this.#view = view;
    context.drawImage(this.#canvas, 0, 0, camera.width, camera.height);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Camera} camera
   * @param {HTMLCanvasElement | undefined} heat
   */
  #paint(context, camera, heat) {
    const { map } = this;
    const { x, y } = camera.toScreen({ x: 0, y: 0 });
    const [width, height] = [map.width * camera.zoom, map.height * camera.zoom];
    context.fillStyle =
      map.cells[0] === "~" && map.cells.at(-1) === "~" ? palette.water : palette.ink;
    context.fillRect(0, 0, camera.width, camera.height);
    context.drawImage(this.picture, x, y, width, height);
    if (map.cellSize * camera.zoom >= detailPixels) {
      const grid = cellsOnScreen(map, camera);
      for (const solid of solids) paintSolid(context, grid, solid);
      paintTrees(context, grid);
      if (map.walls) paintHouses(context, grid, map);
    }
    // Dimmed, so that agents and loot are the brightest things on screen.
    context.fillStyle = heat
      ? translucent(palette.heatGround, 0.6)
      : translucent(palette.ink, 0.24);
    context.fillRect(0, 0, camera.width, camera.height);
    if (heat) context.drawImage(heat, x, y, width, height);
  }
}

/**
 * @param {MapData} map
 * @param {Camera} camera
 */
function cellsOnScreen(map, camera) {
  const side = map.cellSize * camera.zoom;
  const box = camera.box(side);
  const corner = camera.toScreen({ x: 0, y: 0 });
  const index = (/** @type {number} */ metres) => Math.max(0, Math.floor(metres / map.cellSize));
  const lastRow = Math.min(index(box.bottom), map.rows - 1);
  const lastColumn = Math.min(index(box.right), map.columns - 1);
  return {
    side,
    /**
     * @param {string | undefined} symbol All cells, without one.
     * @param {(x: number, y: number, cell: number) => void} visit
     */
    each(symbol, visit) {
      for (let row = index(box.top); row <= lastRow; row++) {
        for (let column = index(box.left); column <= lastColumn; column++) {
          const cell = row * map.columns + column;
          if (symbol === undefined || map.cells[cell] === symbol)
            visit(corner.x + column * side, corner.y + row * side, cell);
        }
      }
    },
  };
}

/**
 * All cells grown by the edge, then all cells: a group of them has one outline.
 * @param {CanvasRenderingContext2D} context
 * @param {ReturnType<typeof cellsOnScreen>} grid
 * @param {(typeof solids)[number]} solid
 */
function paintSolid(context, { side, each }, { symbol, fill, edge }) {
  for (const { color, grow } of [
    { color: edge, grow: 2 },
    { color: fill, grow: 0.5 },
  ]) {
    context.fillStyle = color;
    each(symbol, (x, y) => context.fillRect(x - grow, y - grow, side + 2 * grow, side + 2 * grow));
  }
}

/**
 * Floor plans, as if the roofs were off.
 * @param {CanvasRenderingContext2D} context
 * @param {ReturnType<typeof cellsOnScreen>} grid
 * @param {MapData} map
 */
function paintHouses(context, { side, each }, map) {
  context.fillStyle = palette.floor;
  each("b", (x, y) => context.fillRect(x - 2, y - 2, side + 4, side + 4));
  const jamb = (side * (1 - map.opening / map.cellSize)) / 2;
  const [walls, windows] = [new Path2D(), new Path2D()];
  each(undefined, (x, y, cell) => {
    const edges = parseInt(map.walls[cell], 16);
    for (const { edge, east, south } of [
      { edge: edges & 3, east: 0, south: 1 },
      { edge: edges >> 2, east: 1, south: 0 },
    ]) {
      /** @type {(path: Path2D, from: number, to: number) => void} */
      const line = (path, from, to) => {
        path.moveTo(x + side - east * from, y + side - south * from);
        path.lineTo(x + side - east * to, y + side - south * to);
      };
      if (edge === Edge.wall) line(walls, 0, side);
      if (edge === Edge.window) line(windows, jamb, side - jamb);
      if (edge === Edge.open || edge === Edge.wall || jamb === 0) continue;
      line(walls, 0, jamb);
      line(walls, side - jamb, side);
    }
  });
  context.lineWidth = Math.max(1.5, (0.25 * side) / map.cellSize);
  context.lineCap = "square";
  context.strokeStyle = palette.window;
  context.stroke(windows);
  context.strokeStyle = palette.wall;
  context.stroke(walls);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {ReturnType<typeof cellsOnScreen>} grid
 */
function paintTrees(context, { side, each }) {
  context.fillStyle = translucent(palette.tree, 0.38);
  each("f", (x, y, cell) => {
    const noise = Math.imul(cell ^ Math.imul(cell >> 3, cell), 0x9e3779b1) >>> 8;
    if (noise % 5 < 2) return;
    const share = (/** @type {number} */ shift) => ((noise >> shift) & 255) / 255;
    const radius = side * (0.3 + 0.25 * share(16));
    context.beginPath();
    context.arc(
      x + side * (0.2 + 0.6 * share(0)),
      y + side * (0.2 + 0.6 * share(8)),
      radius,
      0,
      turn,
    );
    context.fill();
  });
}

import { byAnother } from "../clip/clip.js";
import { Stance } from "../clip/types.js";
import { clamp, roundLength } from "../numbers.js";
import { palette } from "../palette.js";
import { channelsOf } from "./pen.js";
/** @import { Clip } from "../clip/clip.js" */
/** @import { MapData, Point, Sprite } from "../clip/types.js" */

// The same points and colours as `ringfall heatmap`, over the whole match.

const longSide = 256;
export const heatColors = [
  palette.heat0,
  palette.heat1,
  palette.heat2,
  palette.heat3,
  palette.heat4,
];
const ramp = heatColors.map(channelsOf);

/**
 * @typedef {object} HeatMap
 * @property {HTMLCanvasElement} picture To stretch over the map. Its id is the layer's name.
 * @property {number} count Of all points.
 * @property {number} side Of a square about as large as one point's bell.
 * @property {number} peak Points in such a square at the density of the hottest colour.
 */

/** @param {Sprite} body */
function onGround({ stance }) {
  return stance !== Stance.airborne && stance !== Stance.aboard;
}

/**
 * @param {Clip} clip
 * @param {string} layer
 * @returns {Point[]}
 */
function pointsOf(clip, layer) {
  if (layer === "kills") return clip.moments("kill").filter(byAnother);
  if (layer === "landings") {
    if (clip.moments("landing").length > 0) return clip.moments("landing");
    return clip.bodies.flatMap((_, agent) => clip.sprite(agent, 0) ?? []).filter(onGround);
  }
  const points = [];
  for (const { shape, lifetime } of clip.bodies.flat()) {
    let before = shape.sprite(lifetime, lifetime.first);
    for (let tick = lifetime.first + clip.rate; tick <= lifetime.last; tick += clip.rate) {
      const body = shape.sprite(lifetime, tick);
      if (onGround(body) && (body.x !== before.x || body.y !== before.y)) points.push(body);
      before = body;
    }
  }
  return points;
}

/**
 * Each point is a bell of height 1.
 * @param {Point[]} points In pixels.
 * @param {number} spread The bell's standard deviation.
 * @param {number} width
 * @param {number} height
 */
function densityOf(points, spread, width, height) {
  const reach = 3 * spread;
  const density = new Float32Array(width * height);
  for (const point of points) {
    for (
      let y = Math.max(0, Math.floor(point.y - reach));
      y < Math.min(height, point.y + reach);
      y++
    ) {
      for (
        let x = Math.max(0, Math.floor(point.x - reach));
        x < Math.min(width, point.x + reach);
        x++
      ) {
        const gap = (x + 0.5 - point.x) ** 2 + (y + 0.5 - point.y) ** 2;
        density[y * width + x] += Math.exp(-gap / (2 * spread * spread));
      }
    }
  }
  return density;
}

/**
 * @param {Clip} clip
 * @param {MapData} map
 * @param {string} layer
 * @returns {HeatMap}
 */
export function heatMapOf(clip, map, layer) {
  const scale = longSide / Math.max(map.width, map.height);
  const [width, height] = [map.width, map.height].map((side) => Math.ceil(side * scale));
  const points = pointsOf(clip, layer).map(({ x, y }) => ({ x: x * scale, y: y * scale }));
  const spread = clamp(8 / points.length ** 0.2, 1, 4); // wider where points are few
  const density = densityOf(points, spread, width, height);
  const peak = density.reduce((a, b) => Math.max(a, b), 1e-9);
  const image = new ImageData(width, height);
  density.forEach((value, pixel) => {
    const level = Math.min(Math.sqrt(value / peak), 0.999);
    const place = level * (ramp.length - 1);
    const [below, above] = ramp.slice(Math.floor(place));
    const color = below.map((part, i) => part + (above[i] - part) * (place % 1));
    image.data.set([...color, 255 * Math.min(0.92, level * 3)], 4 * pixel);
  });
  const canvas = Object.assign(document.createElement("canvas"), { width, height, id: layer });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  const bellArea = 2 * Math.PI * (spread / scale) ** 2;
  const side = roundLength(1.5 * Math.sqrt(bellArea));
  return { picture: canvas, count: points.length, side, peak: (peak * side ** 2) / bellArea };
}

import { contextOf, find } from "/viewer/dom.js";
import { Pen } from "/viewer/draw/pen.js";
import { clamp } from "/viewer/numbers.js";
import { palette } from "/viewer/palette.js";
import { arrowhead, markersOf } from "../draw/overlays.js";
import { direction, turnBetween } from "../model/geometry.js";
/** @import { Game } from "../model/game.js" */

const points = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];
const degreesShown = 150;

/**
 * A strip with the bearing of the pointer in its middle, for calling out to mates. Bearings count
 * from north, unlike the directions of the protocol.
 * @param {Game} game
 */
export function drawCompass({ world, position, pointed }) {
  const canvas = find("compass", HTMLCanvasElement);
  const { clientWidth: width, clientHeight: height } = canvas;
  const pen = new Pen(contextOf(canvas));
  pen.square({ x: 0, y: 0 }, width).fill(palette.ink);
  const facing = direction(position, pointed) + 90;
  const across = (/** @type {number} */ bearing) =>
    width * (0.5 + turnBetween(facing, bearing) / degreesShown);
  for (let bearing = 0; bearing < 360; bearing += 15) {
    const [x, name] = [across(bearing), points[bearing / 45]];
    pen.line([0, 5].map((y) => ({ x, y }))).stroke(palette.phaseText);
    pen.text(
      { x, y: 15 },
      name ?? `${bearing}`,
      name ? palette.white : palette.phaseText,
      name ? 13 : 10,
    );
  }
  for (const { point, color } of markersOf(world)) {
    const x = clamp(across(direction(position, point) + 90), 6, width - 6);
    pen.glyph({ x, y: height - 5 }, 0.75, 6, arrowhead).fill(color);
  }
  pen.glyph({ x: width / 2, y: 2 }, 0.25, 6, arrowhead).fill(palette.viewport);
}

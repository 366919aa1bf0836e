import { clamp } from "../numbers.js";
import { palette } from "../palette.js";
/** @import { Point } from "../clip/types.js" */

export const turn = 2 * Math.PI;

/**
 * @param {number} rgb Or -1.
 * @param {string} otherwise
 */
export function cssColor(rgb, otherwise) {
  return rgb < 0 ? otherwise : `#${rgb.toString(16).padStart(6, "0")}`;
}

/**
 * @param {string} color As in the palette.
 * @returns {number[]} Red, green and blue, from 0 to 255.
 */
export function channelsOf(color) {
  return [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
}

/**
 * @param {string} color As in the palette.
 * @param {number} opacity
 */
export function translucent(color, opacity) {
  return `rgb(${channelsOf(color).join(" ")} / ${opacity})`;
}

/**
 * @param {Point} from
 * @param {number} heading In turns.
 * @param {number} length
 */
export function ahead(from, heading, length) {
  return {
    x: from.x + Math.cos(heading * turn) * length,
    y: from.y + Math.sin(heading * turn) * length,
  };
}

/** @param {number} size */
function fontOf(size) {
  return `600 ${size}px system-ui, sans-serif`;
}

/** Draws in pixels. Outline a shape, then fill or stroke it. */
export class Pen {
  /** @param {CanvasRenderingContext2D} context */
  constructor(context) {
    this.context = context;
    context.lineJoin = "round";
    context.textAlign = "center";
    context.textBaseline = "middle";
  }

  /**
   * @param {Point} center
   * @param {number} radius
   */
  circle({ x, y }, radius) {
    this.context.beginPath();
    this.context.arc(x, y, Math.max(radius, 0), 0, turn);
    return this;
  }

  /**
   * @param {Point} center
   * @param {number} half
   */
  square({ x, y }, half) {
    this.context.beginPath();
    this.context.rect(x - half, y - half, 2 * half, 2 * half);
    return this;
  }

  /** @param {Point[]} points */
  line(points) {
    this.context.beginPath();
    for (const { x, y } of points) this.context.lineTo(x, y);
    return this;
  }

  /**
   * A closed outline of [forward, right] pairs, turned and scaled.
   * @param {Point} center
   * @param {number} heading
   * @param {number} size
   * @param {number[][]} outline
   */
  glyph(center, heading, size, outline) {
    const { x: cos, y: sin } = ahead({ x: 0, y: 0 }, heading, size);
    this.line(
      outline.map(([forward, right]) => ({
        x: center.x + forward * cos - right * sin,
        y: center.y + forward * sin + right * cos,
      })),
    );
    this.context.closePath();
    return this;
  }

  /**
   * @param {Point} center
   * @param {number} half
   */
  cross({ x, y }, half) {
    this.line([
      { x: x - half, y: y - half },
      { x: x + half, y: y + half },
    ]);
    this.context.moveTo(x + half, y - half);
    this.context.lineTo(x - half, y + half);
    return this;
  }

  /** @param {string | CanvasGradient | CanvasPattern} color */
  fill(color, opacity = 1) {
    this.context.fillStyle = color;
    this.context.globalAlpha = opacity;
    this.context.fill("evenodd");
    this.context.globalAlpha = 1;
    return this;
  }

  /**
   * Fills all but the outlined shape. This is the last thing to do with an outline.
   * @param {string | CanvasPattern} color
   * @param {number} opacity
   */
  fillOutside(color, opacity) {
    const { width, height } = this.context.canvas;
    this.context.rect(0, 0, width / devicePixelRatio, height / devicePixelRatio);
    this.fill(color, opacity);
  }

  /**
   * @param {string} color
   * @param {number[]} dashes
   */
  stroke(color, width = 1, opacity = 1, dashes = []) {
    this.context.strokeStyle = color;
    this.context.lineWidth = width;
    this.context.globalAlpha = opacity;
    this.context.setLineDash(dashes);
    this.context.stroke();
    this.context.globalAlpha = 1;
    return this;
  }

  /**
   * @param {Point} center
   * @param {number} share
   * @param {string} color
   */
  gauge({ x, y }, share, color) {
    const width = 22;
    this.context.fillStyle = palette.ink;
    this.context.fillRect(x - width / 2 - 1, y - 2.5, width + 2, 5);
    this.context.fillStyle = color;
    this.context.fillRect(x - width / 2, y - 1.5, width * clamp(share, 0, 1), 3);
  }

  /**
   * @param {string} text
   * @param {number} size
   */
  textWidth(text, size) {
    this.context.font = fontOf(size);
    return this.context.measureText(text).width;
  }

  /**
   * @param {Point} center
   * @param {string} text
   */
  text({ x, y }, text, color = palette.white, size = 11, opacity = 1) {
    const { context } = this;
    context.font = fontOf(size);
    context.globalAlpha = opacity;
    context.setLineDash([]);
    context.lineWidth = 3;
    context.strokeStyle = palette.ink;
    context.strokeText(text, x, y);
    context.fillStyle = color;
    context.fillText(text, x, y);
    context.globalAlpha = 1;
  }
}

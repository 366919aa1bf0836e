/** @import { Point } from "/viewer/clip/types.js" */
/** @import { Spot } from "../net/protocol.js" */

// Directions are in degrees from east toward south, as on the wire.

export const radiansPerDegree = Math.PI / 180;

/** @param {Spot} spot */
export function pointOf([x, y]) {
  return { x, y };
}

/** @param {Point} point */
export function spotOf({ x, y }) {
  return [rounded(x), rounded(y)];
}

/**
 * To the server's precision.
 * @param {number} value
 */
export function rounded(value) {
  return Math.round(value * 1e4) / 1e4;
}

/**
 * @param {Point} a
 * @param {Point} b
 */
export function distance(a, b) {
  return Math.hypot(b.x - a.x, b.y - a.y);
}

/**
 * @param {Point} from
 * @param {Point} to
 */
export function direction(from, to) {
  return Math.atan2(to.y - from.y, to.x - from.x) / radiansPerDegree;
}

/**
 * The shorter way from one direction to another, from -180 to 180.
 * @param {number} from
 * @param {number} to
 */
export function turnBetween(from, to) {
  return to - from - 360 * Math.round((to - from) / 360);
}

/**
 * @param {Point} from
 * @param {number} degrees
 * @param {number} length
 */
export function onward({ x, y }, degrees, length) {
  const angle = degrees * radiansPerDegree;
  return { x: x + Math.cos(angle) * length, y: y + Math.sin(angle) * length };
}

/**
 * @param {Point} a
 * @param {Point} b
 * @param {number} share
 */
export function between(a, b, share) {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

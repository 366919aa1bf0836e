import { palette } from "../palette.js";
import { ahead, cssColor } from "./pen.js";
import { withinHorizon } from "./sight.js";
/** @import { Moment } from "../clip/types.js" */
/** @import { Frame } from "./scene.js" */

const trailSeconds = 120;

/**
 * Calls `draw` for the latest moments of an effect, with how far each has faded, from 0 to 1.
 * @param {Frame} frame
 * @param {string} effect
 * @param {number} seconds
 * @param {(moment: Moment, faded: number) => void} draw
 */
function eachRecent({ clip, time }, effect, seconds, draw) {
  for (const moment of clip.recent(effect, time, seconds)) {
    draw(moment, (time - moment.tick) / (seconds * clip.rate));
  }
}

/**
 * Where agents fell lately, and the way that the selected one came.
 * @param {Frame} frame
 */
export function drawTraces(frame) {
  const { pen, camera, clip, time, selected, sight } = frame;
  eachRecent(frame, "kill", 60, (kill, faded) => {
    if (sight && !withinHorizon(sight, kill)) return;
    const opacity = Math.min(1, 3 * (1 - faded));
    pen.cross(camera.toScreen(kill), 4).stroke(palette.ink, 4.5, opacity);
    pen.stroke(clip.color(kill.agent), 2, opacity);
  });
  // One who has come back did not walk there from where it died.
  const returned = clip.body(selected, time)
    ? clip.recent("kill", time, trailSeconds).findLast(({ agent }) => agent === selected)
    : undefined;
  const points = [];
  for (let back = 0; back <= trailSeconds && time >= back * clip.rate; back += 0.5) {
    if (returned && !clip.body(selected, time - back * clip.rate)) break;
    const place = clip.place(selected, time - back * clip.rate);
    if (place) points.push(camera.toScreen(place));
  }
  pen.line(points).stroke(palette.ink, 3.5, 0.3).stroke(clip.color(selected), 1.8, 0.9);
}

/**
 * Shots, hits and blasts.
 * @param {Frame} frame
 */
export function drawAction(frame) {
  const { pen, camera, clip, zoom, sight, layers } = frame;
  const seen = (/** @type {number} */ agent) => !sight || sight.agents.has(agent);
  // Fast playback would skip them, so they last longer.
  const linger = Math.max(1, frame.speed / 4);

  eachRecent(frame, "shot", 0.3 * linger, (shot, faded) => {
    if (!seen(shot.agent)) return;
    const at = camera.toScreen(shot);
    const muzzle = ahead(at, shot.heading, 12);
    const end = ahead(muzzle, shot.heading, Math.max(10, 22 * zoom));
    pen.line([muzzle, end]).stroke(palette.tracer, 1.2, 0.8 * (1 - faded));
    pen.circle(muzzle, 3.5 * (1 - faded)).fill(palette.muzzleFlash);
  });
  eachRecent(frame, "blast", 0.9 * linger, (blast, faded) => {
    if (sight && !withinHorizon(sight, blast)) return;
    const color = cssColor(blast.color, palette.tracer);
    pen.circle(camera.toScreen(blast), Math.max(7, blast.radius * zoom) * (0.5 + 0.5 * faded));
    pen.fill(color, 0.7 * (1 - faded)).stroke(color, 2, 1 - faded);
  });
  eachRecent(frame, "hit", 0.4 * linger, (hit, faded) => {
    const [from, to] = [clip.sprite(hit.other, hit.tick - 1), clip.place(hit.agent, hit.tick)];
    if (!from || !to || !seen(hit.agent) || !seen(hit.other)) return;
    pen.line([camera.toScreen(from), camera.toScreen(to)]).stroke(palette.alarm, 1.4, 1 - faded);
  });
  if (!layers.damage || zoom < 0.5) return;
  eachRecent(frame, "hit", 1.2, (hit, faded) => {
    const place = clip.place(hit.agent, hit.tick);
    if (!place || !seen(hit.agent)) return;
    const { x, y } = camera.toScreen(place);
    const at = { x: x + 24 + (hit.tick % 3) * 9, y: y + 16 - 44 * faded };
    pen.text(
      at,
      `${Math.round(hit.health)}`,
      palette.damageText,
      13,
      Math.min(1, 2.5 * (1 - faded)),
    );
  });
}

import { contextOf, find, onDrag } from "../dom.js";
import { Pen, translucent } from "../draw/pen.js";
import { palette } from "../palette.js";
/** @import { Clip } from "../clip/clip.js" */
/** @import { Player } from "../player/player.js" */

/**
 * The alive curve, with phases above it and kills below. Returns what redraws it.
 * @param {Player} player
 */
export function timeline(player) {
  const canvas = find("timeline", HTMLCanvasElement);
  const chart = document.createElement("canvas");
  let chartSize = "";
  Object.assign(canvas, { ariaValueMin: "0", ariaValueMax: `${player.end}` });
  onDrag(canvas, ({ offsetX }) =>
    player.seek(Math.round((offsetX / canvas.clientWidth) * player.end)),
  );

  return () => {
    const { clientWidth: width, clientHeight: height } = canvas;
    canvas.ariaValueNow = `${player.tick}`;
    canvas.ariaValueText = player.clip.clock(player.time);
    if (`${width} ${height}` !== chartSize)
      drawChart(new Pen(contextOf(chart, width, height)), player, width, height);
    chartSize = `${width} ${height}`;
    const pen = new Pen(contextOf(canvas, width, height));
    const x = (player.time / Math.max(player.end, 1)) * (width - 2) + 1;
    pen.context.drawImage(chart, 0, 0, width, height);
    pen.context.fillStyle = translucent(palette.ink, 0.35);
    pen.context.fillRect(x, 0, width, height);
    pen
      .line([
        { x, y: 0 },
        { x, y: height },
      ])
      .stroke(palette.white, 2);
  };
}

/**
 * @param {Pen} pen
 * @param {Player} player
 * @param {number} width
 * @param {number} height
 */
function drawChart(pen, { clip, ghost, comparison, end }, width, height) {
  const floor = height - 10;
  const xOf = (/** @type {number} */ tick) => (tick / Math.max(end, 1)) * width;
  /**
   * @param {number} tick
   * @param {number} top
   */
  const mark = (tick, top) =>
    pen.line([
      { x: xOf(tick), y: top },
      { x: xOf(tick), y: height },
    ]);
  /** @param {Clip} run */
  const curve = (run) => {
    const points = [];
    for (let x = 0; x <= xOf(run.ticks); x += 2) {
      const share = run.alive((x / Math.max(width, 1)) * end) / run.bodies.length;
      points.push({ x, y: floor - share * (floor - 4) });
    }
    return points;
  };

  pen.context.fillStyle = palette.ink;
  pen.context.fillRect(0, 0, width, height);
  const alive = curve(clip);
  pen
    .line([...alive, { x: xOf(clip.ticks), y: floor }, { x: 0, y: floor }])
    .fill(palette.aliveArea, 0.25);
  pen.line(alive).stroke(palette.aliveLine, 1.5);
  if (ghost) pen.line(curve(ghost)).stroke(palette.ghost, 1.2, 1, [4, 3]);
  for (const { tick, count } of clip.moments("phase")) {
    mark(tick, 0).stroke(palette.white, 1, 0.3);
    pen.text({ x: xOf(tick) + 8, y: 9 }, `${count}`, palette.phaseText, 10);
  }
  for (const { tick } of clip.moments("kill"))
    mark(tick, floor + 2).stroke(palette.alarm, 1.5, 0.85);
  if (comparison?.divergence) mark(comparison.divergence.tick, 0).stroke(palette.ghost, 2);
}

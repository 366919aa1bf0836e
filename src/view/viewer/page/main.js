import { bytesOf, pictureOf } from "./base64.js";
import { find, make } from "./dom.js";
import { Scene } from "./draw/scene.js";
import { clamp } from "./numbers.js";
import { captions } from "./panels/captions.js";
import { agentCard } from "./panels/card.js";
import { controls } from "./panels/controls.js";
import { killFeed } from "./panels/feed.js";
import { folding } from "./panels/folding.js";
import { headline } from "./panels/headline.js";
import { heatLegend } from "./panels/legend.js";
import { minimap } from "./panels/minimap.js";
import { showRuns } from "./panels/runs.js";
import { scoreboard } from "./panels/scoreboard.js";
import { timeline } from "./panels/timeline.js";
import { readFragment, writeFragment } from "./player/fragment.js";
import { listenToGestures } from "./player/gestures.js";
import { listenToKeys } from "./player/keyboard.js";
import { Player } from "./player/player.js";
/** @import { PageData } from "./clip/types.js" */

const panelMilliseconds = 150;
const fragmentMilliseconds = 400; // browsers limit how often a page may change its address
const longestFrameSeconds = 0.25; // so that a hidden tab does not skip the match

/** @returns {Promise<PageData>} */
function unpack() {
  const packed = new Blob([bytesOf(find("data", HTMLElement).textContent ?? "")]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

/**
 * Makes `update` run at most once in a period, and once more after the last change.
 * @param {number} milliseconds
 * @param {() => void} update
 */
function throttled(milliseconds, update) {
  let last = -Infinity;
  let due = false;
  return (/** @type {number} */ now, /** @type {boolean} */ changed) => {
    due ||= changed;
    if (!due || now - last < milliseconds) return;
    [last, due] = [now, false];
    update();
  };
}

/**
 * Draws only when something that is shown has changed, so a paused page costs nothing.
 * @param {Player} player
 * @param {Scene} scene
 * @param {(() => void)[]} views Redrawn with every picture.
 * @param {(() => void)[]} panels Redrawn a few times a second.
 */
function animate(player, scene, views, panels) {
  const { camera } = player;
  const updatePanels = throttled(panelMilliseconds, () => panels.forEach((update) => update()));
  const updateFragment = throttled(fragmentMilliseconds, () => writeFragment(player));
  let shown = "";
  let before = performance.now();

  /** @param {number} now */
  function frame(now) {
    player.advance(clamp((now - before) / 1000, 0, longestFrameSeconds));
    before = now;
    const { time, playing, speed, selected, follow, heat, layers } = player;
    const view = [camera.x, camera.y, camera.span, camera.chosenSpan, camera.width, camera.height];
    const state = JSON.stringify([
      time,
      playing,
      speed,
      selected,
      follow,
      heat,
      layers,
      view,
      player.deathCam?.kill,
    ]);
    const changed = state !== shown;
    shown = state;
    if (changed) scene.draw(player.picture);
    if (changed) views.forEach((update) => update());
    updatePanels(now, changed);
    updateFragment(now, changed);
    requestAnimationFrame(frame);
  }
  frame(before);
}

async function start() {
  const data = await unpack();
  const picture = await pictureOf(data.map.picture);
  const player = new Player(data);
  const scene = new Scene(find("scene", HTMLCanvasElement), player.camera, picture);
  const views = [
    folding(player),
    headline(player),
    captions(player),
    heatLegend(player),
    controls(player),
    minimap(player, picture),
    timeline(player),
  ];
  const panels = [agentCard(player), scoreboard(player), killFeed(player)];

  showRuns(player);

  const { canvas } = scene;
  const measure = () => player.camera.resize(canvas.clientWidth, canvas.clientHeight);
  measure();
  new ResizeObserver(measure).observe(canvas);
  player.camera.showAll();
  player.showParting();
  readFragment(player);
  addEventListener("hashchange", () => readFragment(player));
  listenToGestures(canvas, player.camera, {
    follows: () => player.follow !== "free",
    release: () => player.setFollow("free"),
    pick: (pixel, slack) => player.select(scene.agentAt(pixel, slack)),
  });
  listenToKeys(player);
  animate(player, scene, views, panels);
}

start().catch((error) => {
  find("notices", HTMLElement).append(make("p", "", `This page could not start: ${error}`));
  throw error;
});

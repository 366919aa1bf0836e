import { Stance } from "/viewer/clip/types.js";
import { drawBodies } from "/viewer/draw/bodies.js";
import { drawAction } from "/viewer/draw/effects.js";
import { drawPlaceNames } from "/viewer/draw/places.js";
import { Terrain } from "/viewer/draw/terrain.js";
import { clamp } from "/viewer/numbers.js";
import { palette } from "/viewer/palette.js";
import { between } from "../model/geometry.js";
import { drawAim, drawMarkers, drawOffScreen, drawSounds } from "./overlays.js";
import { frameFor, paintLayers } from "./paint.js";
import { bodies, landmarks, things } from "./sprites.js";
/** @import { Frame } from "/viewer/draw/scene.js" */
/** @import { Orders } from "../controls/orders.js" */
/** @import { Game } from "../model/game.js" */
/** @import { DeathCamPlayer } from "./death_cam_player.js" */

// Spans are metres across the shorter side of the screen.
const walkingSpan = 48;
const closestSpan = 20;
const ridingFactor = 2.5;
const lookingFactor = 3;
const planeSpan = 1600;

/** The camera closes the gap to where it should be by the factor e in this time. */
const easingSeconds = 0.15;

/** The main picture. */
export class Field {
  #chosenSpan = walkingSpan;
  #lean = { x: 0, y: 0 };
  #drawnAt = 0;

  /**
   * @param {Game} game
   * @param {Orders} orders
   * @param {HTMLCanvasElement} canvas
   */
  constructor(game, orders, canvas) {
    this.game = game;
    this.orders = orders;
    this.canvas = canvas;
    this.terrain = new Terrain(game.ground.map, game.ground.picture);
    const zoom = (/** @type {WheelEvent} */ event) => {
      event.preventDefault();
      const widest = 2 * game.world.rules.perception.sight;
      this.#chosenSpan = clamp(
        this.#chosenSpan * 1.25 ** Math.sign(event.deltaY),
        closestSpan,
        widest,
      );
    };
    canvas.addEventListener("wheel", zoom, { passive: false });
  }

  /** @param {DeathCamPlayer | undefined} deathCam */
  draw(deathCam) {
    const { game, canvas } = this;
    const { camera, world } = game;
    if (deathCam) deathCam.aim(camera);
    else this.#follow();
    const frame = frameFor(game, canvas, camera);
    this.terrain.draw(frame.pen.context, camera, undefined);
    drawGrid(frame);
    if (camera.span > 4 * walkingSpan) drawPlaceNames(frame);
    if (deathCam) return deathCam.draw(frame);

    paintLayers(frame, [...things(game), ...landmarks(game)]);
    drawMarkers(frame, world);
    const people = bodies(game);
    // The plane's label would count only one's own team.
    const names = people.every(({ stance }) => stance !== Stance.aboard);
    drawBodies({ ...frame, layers: { ...frame.layers, names } }, "person", people);
    drawAction(frame);
    drawOffScreen(frame, game, people);
    drawSounds(frame, game);
    if (world.self?.status === "standing") drawAim(frame, game, this.orders);
  }

  /** Keeps the player in the middle, or to one side while it looks far. */
  #follow() {
    const { camera, world, cursor, position } = this.game;
    const subject = world.self ?? world.state.mates.find(({ id }) => id === world.state.subject);
    const looks = this.orders.keys.held("look");
    let span =
      this.#chosenSpan * (subject?.status === "riding" ? ridingFactor : looks ? lookingFactor : 1);
    if (subject?.status === "falling") span += Math.min(world.self?.altitude ?? 200, planeSpan);
    if (subject?.status === "aboard" || !subject) span = subject ? planeSpan : camera.span;

    const now = performance.now();
    const share = 1 - Math.exp((this.#drawnAt - now) / 1000 / easingSeconds);
    this.#drawnAt = now;
    const lean = looks ? 0.8 / camera.zoom : 0;
    const toCursor = {
      x: (cursor.x - camera.width / 2) * lean,
      y: (cursor.y - camera.height / 2) * lean,
    };
    this.#lean = between(this.#lean, toCursor, share);
    camera.look(
      { x: position.x + this.#lean.x, y: position.y + this.#lean.y },
      camera.span * (Math.min(span, camera.wholeSpan) / camera.span) ** share,
    );
  }
}

/**
 * Open ground has no features, so without these lines a walker would seem to stand still.
 * @param {Frame} frame
 */
function drawGrid({ pen, camera, zoom }) {
  const step = 10 ** Math.ceil(Math.log10(30 / zoom));
  const { left, top, right, bottom } = camera.box();
  const { context } = pen;
  context.fillStyle = palette.ink;
  context.globalAlpha = 0.1;
  for (let x = Math.ceil(left / step) * step; x < right; x += step)
    context.fillRect((x - left) * zoom, 0, 1, camera.height);
  for (let y = Math.ceil(top / step) * step; y < bottom; y += step)
    context.fillRect(0, (y - top) * zoom, camera.width, 1);
  context.globalAlpha = 1;
}

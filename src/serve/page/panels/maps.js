import { find } from "/viewer/dom.js";
import { Camera } from "/viewer/draw/camera.js";
import { drawPlaceNames } from "/viewer/draw/places.js";
import { Terrain } from "/viewer/draw/terrain.js";
import { clamp } from "/viewer/numbers.js";
import { palette } from "/viewer/palette.js";
import { agentColor } from "../draw/colors.js";
import { arrowhead, drawMarkers } from "../draw/overlays.js";
import { frameFor, paintLayers } from "../draw/paint.js";
import { landmarks } from "../draw/sprites.js";
import { direction, distance, pointOf, spotOf } from "../model/geometry.js";
/** @import { Orders } from "../controls/orders.js" */
/** @import { Game } from "../model/game.js" */

/** The metres across the minimap. */
const minimapSpan = 600;

/** The minimap, which follows the player, or the whole map. A click on that sets the marker. */
export class MapPanel {
  /**
   * @param {Game} game
   * @param {Orders} orders
   * @param {"minimap" | "map"} id
   */
  constructor(game, orders, id) {
    const { map, picture } = game.ground;
    this.game = game;
    this.canvas = find(id, HTMLCanvasElement);
    this.camera = new Camera(map);
    this.terrain = new Terrain(map, picture);
    this.canvas.addEventListener("click", ({ offsetX, offsetY }) => {
      const { x, y } = this.camera.toWorld({ x: offsetX, y: offsetY });
      orders.give({
        kind: "mark",
        point: spotOf({ x: clamp(x, 0, map.width), y: clamp(y, 0, map.height) }),
      });
    });
  }

  draw() {
    const { game, canvas, camera } = this;
    const { world, position } = game;
    if (canvas.clientWidth === 0) return;
    camera.resize(canvas.clientWidth, canvas.clientHeight);
    if (canvas.id === "map" || world.self?.status === "aboard" || camera.wholeSpan <= minimapSpan)
      camera.showAll();
    else camera.look(position, minimapSpan);
    const frame = frameFor(game, canvas, camera);
    const { pen } = frame;
    this.terrain.draw(pen.context, camera, undefined);
    if (canvas.id === "map") drawPlaceNames(frame);
    paintLayers(frame, landmarks(game));

    const here = camera.toScreen(position);
    const { zone, mates, subject } = world.state;
    if (zone && zone.phase > 0 && distance(position, pointOf(zone.to_center)) > zone.to_radius)
      pen
        .line([here, camera.toScreen(pointOf(zone.to_center))])
        .stroke(palette.white, 1, 0.8, [3, 4]);
    drawMarkers(frame, world);
    for (const { id, position: spot } of mates)
      pen
        .circle(camera.toScreen(pointOf(spot)), 3.5)
        .fill(agentColor(world, id))
        .stroke(palette.ink);
    if (!world.self) return;
    const heading = direction(position, game.pointed) / 360;
    pen.glyph(here, heading, 7, arrowhead).fill(agentColor(world, subject)).stroke(palette.ink);
  }
}

import { Camera } from "/viewer/draw/camera.js";
import { Gear } from "./gear.js";
import { Prediction } from "./prediction.js";
/** @import { Point } from "/viewer/clip/types.js" */
/** @import { Ground } from "./ground.js" */
/** @import { World } from "./world.js" */

/** All that the controls, the painters and the panels of one match share. */
export class Game {
  /** @type {Point} The pointer, in pixels. */
  cursor = { x: innerWidth / 2, y: innerHeight / 3 };

  /**
   * @param {World} world
   * @param {Ground} ground
   */
  constructor(world, ground) {
    this.world = world;
    this.ground = ground;
    this.gear = new Gear(world);
    this.prediction = new Prediction(world, ground);
    this.camera = new Camera(ground.map);
    this.camera.showAll();
  }

  /** Where the player is on the screen's map, or whom it watches. */
  get position() {
    const { prediction, world, camera } = this;
    return (
      prediction.position ?? world.placeOf(world.state.subject) ?? { x: camera.x, y: camera.y }
    );
  }

  /** The point of the map under the pointer. */
  get pointed() {
    return this.camera.toWorld(this.cursor);
  }
}

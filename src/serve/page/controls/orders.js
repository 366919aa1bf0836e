import { onward, spotOf, turnBetween } from "../model/geometry.js";
import { shotAngles, throwToCursor } from "./aim.js";
import { interaction } from "./interactions.js";
/** @import { Game } from "../model/game.js" */
/** @import { Command, Gait, Self } from "../net/protocol.js" */
/** @import { Keys } from "./keys.js" */

/** The rules ignore these while the hands are busy, so they wait for that to end. */
const needFreeHands = ["take", "throw"];
const longestWaitSeconds = 1.5;

/** For so long after a shot, the player neither sprints nor turns without firing. */
const aimingSeconds = 0.4;
const earlyClickSeconds = 0.3;
/** Others see the player turn in steps of at least this many degrees. */
const leastTurn = 15;

/** Without the sprint key, a vehicle keeps to this many metres a second. */
const cruisingSpeed = 15;
const drivingHorizon = 2000;

/** Turns what the player does into the commands of each frame. A frame is as long as a tick. */
export class Orders {
  frame = 0;
  crouched = false;
  /** @type {string | undefined} */
  #chosenThrowable;
  /** @type {{command: Command, until: number}[]} */
  #waiting = [];
  /** The last order to move or stop, in a form that can be compared. */
  #movement = { text: "", frame: 0 };
  /** The last frame with a command whose effect the hands depend on. */
  #handsFrame = 0;
  #trigger = { clicked: false, lastFrame: -Infinity, nextFrame: 0, yaw: 0 };

  /**
   * @param {Game} game
   * @param {Keys} keys
   */
  constructor(game, keys) {
    this.game = game;
    this.keys = keys;
    const { gear } = game;
    const equip = (/** @type {string | null | undefined} */ weapon) =>
      weapon !== undefined && this.give({ kind: "equip", weapon });
    keys.onPress("gun1", () => equip(gear.guns[0]));
    keys.onPress("gun2", () => equip(gear.guns[1]));
    keys.onPress("holster", () => equip(null));
    keys.onPress("reload", () => this.give({ kind: "reload" }));
    keys.onPress("heal", () => gear.remedy && this.give({ kind: "use", medicine: gear.remedy }));
    keys.onPress("interact", () => this.give(interaction(game)?.command));
    keys.onPress("mark", () => this.give({ kind: "mark", point: spotOf(game.pointed) }));
    keys.onPress("crouch", () => (this.crouched = !this.crouched));
    keys.onPress("sprint", () => (this.crouched = false));
    keys.onPress("fire", () => (this.#trigger.clicked = true));
    keys.onPress("nextThrowable", () => {
      const kinds = gear.carried("throwables").map(({ kind }) => kind);
      this.#chosenThrowable = kinds[(kinds.indexOf(this.throwable ?? "") + 1) % kinds.length];
    });
    keys.onRelease("throw", () => {
      if (!this.throwable) return;
      const { yaw, pitch, power } = throwToCursor(game, this.throwable);
      this.give({ kind: "throw", item: this.throwable, yaw, pitch, power });
    });
  }

  /** @returns {string | undefined} */
  get throwable() {
    const { gear } = this.game;
    return (gear.stack(this.#chosenThrowable) ?? gear.carried("throwables")[0])?.kind;
  }

  /** @param {Command | undefined} command For the next frame in which it can work. */
  give(command) {
    const until = this.frame + longestWaitSeconds * this.game.world.rate;
    if (command) this.#waiting.push({ command, until });
  }

  /** Begins the next frame, and returns its commands. */
  next() {
    const { world, prediction } = this.game;
    const { self } = world;
    this.frame++;
    this.#waiting = this.#waiting.filter(({ until }) => until > this.frame);
    if (!self) return [];
    const shots = this.#shots(self);
    const sprints = this.keys.held("sprint") && !this.keys.held("fire") && !this.#aiming;
    const gait = this.crouched ? "crouch" : sprints ? "sprint" : "run";
    prediction.add({ frame: this.frame, direction: this.keys.direction, gait });
    return [...this.#moves(self, gait), ...shots, ...this.#handCommands(self)];
  }

  get #aiming() {
    return this.frame - this.#trigger.lastFrame < aimingSeconds * this.game.world.rate;
  }

  /**
   * An order stands, so it is sent only when it changes, or when the server has ended it.
   * @param {Self} self
   * @param {Gait} gait
   * @returns {Command[]}
   */
  #moves(self, gait) {
    const { world, position } = this.game;
    const { ride, played } = world.state;
    const { direction } = this.keys;
    if (self.status === "aboard" || self.status === "lifted" || (ride && self.seat !== 0))
      return [];

    /** @type {Command} */
    let order = { kind: "halt", gait: gait === "crouch" ? gait : "run" };
    let lapsed = self.moving && self.status !== "falling";
    if (direction !== undefined && ride) {
      const top = world.rules.vehicles?.types[ride.type].top_speed ?? 0;
      const cruise = gait === "sprint" ? top : Math.min(top, cruisingSpeed);
      const target = spotOf(onward(position, direction, drivingHorizon));
      order = { kind: "drive", target, cruise, arrival: cruise };
      lapsed = this.frame - this.#movement.frame >= world.rate / 2;
    } else if (direction !== undefined) {
      order = { kind: "head", direction, gait };
      lapsed = !self.moving || self.gait !== gait;
    } else if (self.status === "falling" && self.marker) {
      order = { kind: "move", target: self.marker, gait: "run" };
    }
    const text = [
      self.status,
      order.kind,
      direction,
      order.gait,
      order.cruise,
      order.kind === "move" && self.marker,
    ].join();
    if (text === this.#movement.text && !(lapsed && played >= this.#movement.frame)) return [];
    this.#movement = { text, frame: this.frame };
    return [order];
  }

  /**
   * @param {Self} self
   * @returns {Command[]}
   */
  #shots({ status, weapon }) {
    const { world, gear } = this.game;
    const trigger = this.#trigger;
    const pulls = trigger.clicked || this.keys.held("fire");
    // A click that comes a little before the gun has cycled is kept.
    const wait = trigger.nextFrame - this.frame;
    if (wait <= 0 || wait > earlyClickSeconds * world.rate) trigger.clicked = false;
    if (status !== "standing") return [];
    const angles = shotAngles(this.game);
    if (pulls && this.frame >= trigger.nextFrame) {
      const interval = gear.kind(weapon).interval ?? world.rules.melee?.interval ?? 0;
      // A gun's rate is no whole number of frames, so within a burst the remainder is kept.
      const since = this.frame - trigger.nextFrame < 1 ? trigger.nextFrame : this.frame;
      Object.assign(trigger, {
        nextFrame: since + interval * world.rate,
        lastFrame: this.frame,
        yaw: angles.yaw,
      });
      return [{ kind: "fire", ...angles, shots: 1 }];
    }
    if (pulls || this.#aiming || Math.abs(turnBetween(trigger.yaw, angles.yaw)) < leastTurn)
      return [];
    trigger.yaw = angles.yaw;
    return [{ kind: "fire", yaw: angles.yaw, pitch: 0, shots: 0 }];
  }

  /**
   * One waiting command, or else what goes without saying: loading an empty gun, and taking
   * what is wanted while the key is held.
   * @param {Self} self
   * @returns {Command[]}
   */
  #handCommands({ cooldown, task, weapon, status }) {
    const { world, gear } = this.game;
    const settled = world.state.played >= this.#handsFrame;
    const free = settled && cooldown === 0;
    const index = this.#waiting.findIndex(
      ({ command }) => free || !needFreeHands.includes(command.kind),
    );
    let command = index >= 0 ? this.#waiting.splice(index, 1)[0].command : undefined;
    if (!command && free && this.keys.held("interact")) {
      const offer = interaction(this.game);
      if (offer?.wanted) command = offer.command;
    }
    const empty = weapon && gear.stack(weapon)?.loaded === 0 && gear.spareRounds(weapon) > 0;
    if (!command && settled && empty && task === "idle" && status === "standing")
      command = { kind: "reload" };
    if (!command) return [];
    this.#handsFrame = this.frame;
    return [command];
  }
}

import { find } from "/viewer/dom.js";
import { Keys } from "./controls/keys.js";
import { Orders } from "./controls/orders.js";
import { Field } from "./draw/field.js";
import { Game } from "./model/game.js";
import { rounded } from "./model/geometry.js";
import { fetchGround } from "./model/ground.js";
import { World } from "./model/world.js";
import { Link } from "./net/link.js";
import { Aftermath, showResult } from "./panels/aftermath.js";
import { drawCompass } from "./panels/compass.js";
import { element, say } from "./panels/elements.js";
import { showHud } from "./panels/hud.js";
import { showItems } from "./panels/inventory.js";
import { showFeed } from "./panels/kill_feed.js";
import { MapPanel } from "./panels/maps.js";
/** @import { Ground } from "./model/ground.js" */
/** @import { GameMessage, Result, Seat } from "./net/protocol.js" */

const panelMilliseconds = 100;
/** States come at least five times a second, so a link that is silent for longer is in trouble. */
const suspectSilence = 1500;
const deadSilence = 5000;

/** One match, from taking the seat to the result. */
export class Match {
  /** @type {World | undefined} */
  #world;
  /** @type {Game | undefined} */
  #game;
  /** @type {Aftermath | undefined} */
  #aftermath;
  /** @type {Result | undefined} */
  #result;
  #fault = "";

  /**
   * @param {Seat} seat
   * @param {(seat: Seat | undefined) => void} keep Stores what leads back here after a reload.
   */
  constructor(seat, keep) {
    this.seat = seat;
    this.keep = keep;
    this.server = new URL(seat.server || "/", location.href);
    /** @type {Link<GameMessage>} */
    this.link = new Link(
      new URL("/play", this.server),
      () => ({ token: this.seat.token }),
      (message) => this.#receive(message),
    );
    element("lobby").hidden = true;
    element("match").hidden = false;
    for (const exit of document.querySelectorAll(".leave"))
      exit.addEventListener("click", () => this.#leave());
    setInterval(() => this.#watchLink(), panelMilliseconds);
  }

  /** @param {GameMessage} message */
  #receive(message) {
    if (message.type === "match") {
      this.seat = { ...this.seat, token: message.token, agent: message.agent };
      this.keep(this.seat);
      // A new connection is told all the news again.
      if (this.#world) this.#world.news = [];
      else this.#load(new World(message));
    } else if (message.type === "state") {
      this.#world?.apply(message);
      this.#game?.prediction.reconcile();
    } else if (message.type === "death_cam") {
      this.#aftermath?.playDeathCam(message);
    } else if (message.type === "out" && this.#aftermath) {
      this.#aftermath.out = message;
    } else if (message.type === "result") {
      this.#result = message;
      this.link.end();
    } else if (message.type === "error" && this.link.ended) {
      this.#fault = message.message;
      if (message.code !== "replaced") this.keep(undefined);
    } else if (message.type === "error") {
      console.warn(message.message);
    }
  }

  /** @param {World} world */
  async #load(world) {
    this.#world = world;
    const aftermath = new Aftermath(world, (message) => this.link.send(message));
    this.#aftermath = aftermath;
    try {
      this.#play(world, await fetchGround(new URL("/map.json", this.server)), aftermath);
    } catch (error) {
      this.#fault = `The game could not start: ${error}. Reload the page to try again.`;
      throw error;
    }
  }

  /**
   * @param {World} world
   * @param {Ground} ground
   * @param {Aftermath} aftermath
   */
  #play(world, ground, aftermath) {
    const game = new Game(world, ground);
    this.#game = game;
    const canvas = find("field", HTMLCanvasElement);
    const keys = new Keys(game, canvas);
    const orders = new Orders(game, keys);
    const field = new Field(game, orders, canvas);
    const maps = [new MapPanel(game, orders, "minimap"), new MapPanel(game, orders, "map")];
    bindPanels(keys);

    everyTick(world.rate, () => {
      const commands = orders.next();
      const clock = world.started ? { seen: world.state.tick, view: rounded(world.time) } : {};
      this.link.send({ type: "input", frame: orders.frame, ...clock, commands });
    });
    setInterval(() => {
      if (!world.started || !element("result").hidden) return;
      element("hud").hidden = false;
      showHud(game, orders);
      showFeed(world);
      showItems(game, orders);
      aftermath.show();
      for (const map of maps) map.draw();
    }, panelMilliseconds);
    const draw = () => {
      field.draw(aftermath.deathCam);
      drawCompass(game);
      if (element("result").hidden) requestAnimationFrame(draw);
    };
    draw();
  }

  #watchLink() {
    const { link } = this;
    if (this.#result && !this.#aftermath?.deathCam && element("result").hidden) {
      element("hud").hidden = true;
      showResult(this.#result, this.seat.agent ?? null, this.server);
    }
    const running = this.#game && this.#world?.started;
    if (running && link.silence > deadSilence) link.renew();
    let text = "";
    if (!running) text = this.#game ? "Waiting for the other players…" : "Loading the map…";
    if (this.#world && (!link.open || (running && link.silence > suspectSilence)))
      text = "The link is lost. Reconnecting…";
    if (link.ended) text = "";
    element("notice").hidden = !(this.#fault || text);
    say("notice-text", this.#fault || text);
  }

  /** A fresh page needs nothing torn down. */
  #leave() {
    this.link.send({ type: "leave" });
    this.keep(undefined);
    location.reload();
  }
}

/** @param {Keys} keys */
function bindPanels(keys) {
  const [map, inventory] = [element("map-panel"), element("inventory")];
  const menu = find("menu", HTMLDialogElement);
  keys.onPress("map", () => (map.hidden = !map.hidden));
  keys.onPress("inventory", () => (inventory.hidden = !inventory.hidden));
  keys.onPress("menu", () => {
    if (!map.hidden || !inventory.hidden) map.hidden = inventory.hidden = true;
    else if (menu.open) menu.close();
    else menu.showModal();
  });
  element("open-menu").addEventListener("click", () => menu.showModal());
}

/**
 * Keeps to the rate although timers are late, and gives up on ticks that are long past.
 * @param {number} rate
 * @param {() => void} tick
 */
function everyTick(rate, tick) {
  const length = 1000 / rate;
  let due = performance.now();
  const run = () => {
    tick();
    due = Math.max(due + length, performance.now() - 2 * length);
    setTimeout(run, due - performance.now());
  };
  run();
}

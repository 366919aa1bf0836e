/** @import { Game } from "../model/game.js" */

/**
 * @typedef {"north" | "south" | "west" | "east" | "sprint" | "crouch" | "fire" | "look" | "mark"
 *   | "interact" | "reload" | "gun1" | "gun2" | "holster" | "heal" | "throw" | "nextThrowable"
 *   | "inventory" | "map" | "menu"} Action
 */

/** @type {Record<string, Action | undefined>} By the key's place, whatever the layout. */
const bindings = {
  KeyW: "north",
  KeyA: "west",
  KeyS: "south",
  KeyD: "east",
  ArrowUp: "north",
  ArrowLeft: "west",
  ArrowDown: "south",
  ArrowRight: "east",
  ShiftLeft: "sprint",
  ShiftRight: "sprint",
  KeyC: "crouch",
  Mouse0: "fire",
  Mouse1: "mark",
  Mouse2: "look",
  Space: "look",
  KeyV: "mark",
  KeyF: "interact",
  KeyR: "reload",
  Digit1: "gun1",
  Digit2: "gun2",
  KeyX: "holster",
  KeyH: "heal",
  KeyG: "throw",
  KeyT: "nextThrowable",
  Tab: "inventory",
  KeyM: "map",
  Escape: "menu",
};

/** The keyboard and the mouse, as actions. */
export class Keys {
  /** @type {Set<string>} */
  #down = new Set();
  /** @type {{action: Action, down: boolean, handle: () => void}[]} */
  #handlers = [];

  /**
   * @param {Game} game
   * @param {HTMLElement} field Where a click is a shot.
   */
  constructor(game, field) {
    addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || !bindings[event.code]) return;
      // Where there is nothing to steer, these two keys go back to working the page's buttons.
      const hasButtons = !game.world.self || document.querySelector("dialog[open]");
      if (hasButtons && (event.code === "Tab" || event.code === "Space")) return;
      event.preventDefault();
      this.#change(event.code, true);
    });
    addEventListener("keyup", ({ code }) => this.#change(code, false));
    field.addEventListener("mousedown", (event) => {
      event.preventDefault();
      this.#change(`Mouse${event.button}`, true);
    });
    addEventListener("mouseup", ({ button }) => this.#change(`Mouse${button}`, false));
    addEventListener("mousemove", ({ clientX: x, clientY: y }) => (game.cursor = { x, y }));
    field.addEventListener("contextmenu", (event) => event.preventDefault());
    // A key that is released in another window sends no event here.
    addEventListener("blur", () => this.#down.clear());
  }

  /** @param {Action} action */
  held(action) {
    return [...this.#down].some((code) => bindings[code] === action);
  }

  /** In degrees; nothing while no key is held, or they cancel. */
  get direction() {
    const east = Number(this.held("east")) - Number(this.held("west"));
    const south = Number(this.held("south")) - Number(this.held("north"));
    return east || south ? Math.round((Math.atan2(south, east) * 180) / Math.PI) : undefined;
  }

  /**
   * @param {Action} action
   * @param {() => void} handle
   */
  onPress(action, handle) {
    this.#handlers.push({ action, down: true, handle });
  }

  /**
   * @param {Action} action
   * @param {() => void} handle
   */
  onRelease(action, handle) {
    this.#handlers.push({ action, down: false, handle });
  }

  /**
   * @param {string} code
   * @param {boolean} down
   */
  #change(code, down) {
    if (this.#down.has(code) === down) return;
    if (down) this.#down.add(code);
    else this.#down.delete(code);
    for (const each of this.#handlers) {
      if (each.action === bindings[code] && each.down === down) each.handle();
    }
  }
}

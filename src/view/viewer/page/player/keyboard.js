import { find, make } from "../dom.js";
import { follows, heats } from "./fragment.js";
/** @import { Player } from "./player.js" */

/**
 * One line of the help, and the keys behind it. An action gets the index of its key.
 * @typedef {object} Binding
 * @property {string} title
 * @property {string} help
 * @property {string[]} keys
 * @property {(index: number, event: KeyboardEvent) => void} act
 */

/**
 * @param {string[]} list
 * @param {string} item
 */
function after(list, item) {
  return list[(list.indexOf(item) + 1) % list.length];
}

/**
 * @param {Player} player
 * @param {HTMLDialogElement} dialog
 * @returns {Binding[]}
 */
function bindingsFor(player, dialog) {
  const { camera, clip } = player;
  const sign = (/** @type {number} */ index) => (index === 0 ? -1 : 1);
  /** @type {(title: string, help: string, keys: string[], act: Binding["act"]) => Binding} */
  const bind = (title, help, keys, act) => ({ title, help, keys, act });
  return [
    bind("Space P", "Play or pause", [" ", "p"], () => player.togglePlay()),
    bind(", .", "One tick back or on", [",", "."], (i) => player.step(sign(i))),
    bind("← →", "5 s back or on; 60 s with Shift", ["arrowleft", "arrowright"], (i, event) =>
      player.seek(player.time + sign(i) * (event.shiftKey ? 60 : 5) * clip.rate),
    ),
    bind("↓ ↑", "Slower or faster", ["arrowdown", "arrowup"], (i) => player.changeSpeed(sign(i))),
    bind("Home End", "The start or the end", ["home", "end"], (i) => player.seek(i * player.end)),
    bind("J K", "The death cam before, or the next", ["j", "k"], (i) =>
      player.playNextDeathCam(sign(i)),
    ),
    bind("[ ]", "Select another living agent", ["[", "]"], (i) => player.selectNext(sign(i))),
    bind("F", "Roam, follow the agent or its team", ["f"], () =>
      player.setFollow(after(follows, player.follow)),
    ),
    bind("W A S D", "Pan", ["w", "s", "a", "d"], (i) => {
      const way = (sign(i % 2) * camera.span) / 10;
      player.setFollow("free");
      camera.look({ x: camera.x + (i < 2 ? 0 : way), y: camera.y + (i < 2 ? way : 0) });
    }),
    bind("- +", "Zoom", ["-", "+", "="], (i) => player.zoom(sign(i))),
    bind("0", "The whole map", ["0"], () => player.showWholeMap()),
    bind("H", "The next heat map", ["h"], () => (player.heat = after(heats, player.heat))),
    bind("Esc", "Leave the death cam, or select nobody", ["escape"], () =>
      player.select(player.deathCam ? player.selected : -1),
    ),
    bind("?", "These keys", ["?"], () => dialog.showModal()),
  ];
}

/**
 * Whether the focused control has its own use for a key.
 * @param {EventTarget | null} control
 * @param {string} key
 */
function belongsTo(control, key) {
  if (control instanceof HTMLSelectElement) return /^(arrow.*|home|end| )$/.test(key);
  if (control instanceof HTMLButtonElement || control instanceof HTMLInputElement)
    return key === " ";
  const scrolls = control instanceof HTMLElement && control.scrollHeight > control.clientHeight;
  return scrolls && control !== document.body && (key === "arrowup" || key === "arrowdown");
}

/** @param {Player} player */
export function listenToKeys(player) {
  const dialog = find("keys", HTMLDialogElement);
  const bindings = bindingsFor(player, dialog);
  const lines = bindings.flatMap(({ title, help }) => [
    make("dt", "", title),
    make("dd", "", help),
  ]);
  find("key-list", HTMLElement).append(...lines);
  find("help", HTMLElement).addEventListener("click", () => dialog.showModal());

  addEventListener("keydown", (event) => {
    if (dialog.open || event.metaKey || event.ctrlKey !== event.altKey) return; // both is AltGr
    const key = event.key.toLowerCase();
    if (event.defaultPrevented || belongsTo(event.target, key)) return;
    const binding = bindings.find(({ keys }) => keys.includes(key));
    if (!binding) return;
    event.preventDefault();
    binding.act(binding.keys.indexOf(key), event);
  });
}

import { find, onDrag, setText } from "./dom.js";
import { speeds } from "./player.js";
/** @import { Player } from "./player.js" */
/** @import { Scene } from "./scene.js" */

/** A press that moves fewer pixels is a click. */
const clickPixels = 4;

/**
 * Drag to pan, scroll to zoom, click to select.
 * @param {Player} player
 * @param {Scene} scene
 */
export function listenToPointer(player, scene) {
  const { camera } = player;
  const { canvas } = scene;
  let press = { x: 0, y: 0 };
  let held = { x: 0, y: 0 }; // the point of the map under the pointer
  let dragged = false;

  onDrag(canvas, (event) => {
    const pixel = { x: event.offsetX, y: event.offsetY };
    if (event.type === "pointerdown")
      [press, held, dragged] = [pixel, camera.toWorld(pixel), false];
    dragged ||= Math.hypot(pixel.x - press.x, pixel.y - press.y) > clickPixels;
    if (!dragged) return;
    const under = camera.toWorld(pixel);
    player.setFollow("free");
    camera.look({ x: camera.x + held.x - under.x, y: camera.y + held.y - under.y });
  });
  canvas.addEventListener("click", () => {
    if (!dragged) player.select(scene.agentAt(press));
  });
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      camera.zoomBy(Math.exp(-pixels / 400), { x: event.offsetX, y: event.offsetY });
    },
    { passive: false },
  );
}

/**
 * The buttons and menus. Returns what updates them.
 * @param {Player} player
 */
export function controls(player) {
  const play = find("play", HTMLElement);
  play.addEventListener("click", () => player.togglePlay());
  find("back", HTMLElement).addEventListener("click", () => player.step(-1));
  find("forward", HTMLElement).addEventListener("click", () => player.step(1));

  /**
   * @param {string} id
   * @param {(value: string) => void} choose
   */
  function menu(id, choose) {
    const select = find(id, HTMLSelectElement);
    select.addEventListener("change", () => {
      choose(select.value);
      select.blur(); // hands the arrow keys back
    });
    return select;
  }
  const speed = menu("speed", (value) => (player.speed = Number(value)));
  const follow = menu("follow", (value) => player.setFollow(value));
  const heat = menu("heat", (value) => (player.heat = value));
  speed.append(...speeds.map((value) => new Option(`${value}×`, `${value}`)));

  const { clip } = player;
  if (!clip.shows("landing")) setText(find("first-places", HTMLElement), "Starts");
  setText(find("loot-title", HTMLElement), clip.data.lootTitle);
  const offered = {
    names: true,
    loot: clip.shows("loot"),
    damage: clip.shows("hit"),
    regions: clip.shows("region"),
  };
  for (const layer of /** @type {const} */ (["names", "loot", "damage", "regions"])) {
    const box = find(layer, HTMLInputElement);
    if (!offered[layer]) box.parentElement?.remove();
    box.checked = player.layers[layer];
    box.addEventListener("change", () => (player.layers[layer] = box.checked));
  }

  return () => {
    setText(play, player.playing ? "Pause" : "Play");
    // Setting the value of an open menu would move the user's highlight.
    if (speed.value !== `${player.speed}`) speed.value = `${player.speed}`;
    if (follow.value !== player.follow) follow.value = player.follow;
    if (heat.value !== player.heat) heat.value = player.heat;
  };
}

import { find, setText } from "../dom.js";
import { speeds } from "../player/player.js";
/** @import { Player } from "../player/player.js" */

/**
 * The buttons and menus. Returns what updates them.
 * @param {Player} player
 */
export function controls(player) {
  const play = find("play", HTMLElement);
  const buttons = {
    play: () => player.togglePlay(),
    back: () => player.step(-1),
    forward: () => player.step(1),
    "zoom-in": () => player.zoom(1),
    "zoom-out": () => player.zoom(-1),
    "whole-map": () => player.showWholeMap(),
  };
  for (const [id, act] of Object.entries(buttons))
    find(id, HTMLElement).addEventListener("click", act);

  /**
   * @param {string} id
   * @param {(value: string) => void} choose
   */
  function menu(id, choose) {
    const select = find(id, HTMLSelectElement);
    select.addEventListener("change", () => choose(select.value));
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
    places: player.map.places.length > 0,
    loot: clip.shows("loot"),
    damage: clip.shows("hit"),
    regions: clip.shows("region"),
  };
  for (const layer of /** @type {const} */ (["names", "places", "loot", "damage", "regions"])) {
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

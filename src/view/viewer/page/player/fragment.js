/** @import { Player } from "./player.js" */

// #tick=1200&agent=ada&follow=team&view=X,Y,SPAN&heat=kills

export const follows = ["free", "agent", "team"];
export const heats = ["none", "landings", "kills", "movement"];

/**
 * Whatever makes no sense in the fragment is passed over.
 * @param {Player} player
 */
export function readFragment(player) {
  const given = new URLSearchParams(location.hash.slice(1));
  const tick = Number.parseInt(given.get("tick") ?? "");
  if (Number.isFinite(tick)) {
    player.seek(tick);
    player.playing = false;
  }
  if (given.size > 0)
    player.select(player.clip.data.agents.findIndex((name) => name === given.get("agent")));
  const follow = follows.find((each) => each === given.get("follow"));
  if (player.selected >= 0) player.setFollow(follow ?? "agent");
  player.heat = heats.find((each) => each === given.get("heat")) ?? "none";
  const [x, y, span] = (given.get("view") ?? "").split(",").map(Number.parseFloat);
  if ([x, y, span].every(Number.isFinite)) player.camera.look({ x, y }, span);
}

/** @param {Player} player */
export function writeFragment({ tick, clip, selected, follow, camera, heat }) {
  const parts = [`tick=${tick}`];
  if (selected >= 0) parts.push(`agent=${encodeURIComponent(clip.name(selected))}`);
  if (selected >= 0 && follow !== "agent") parts.push(`follow=${follow}`);
  parts.push(`view=${[camera.x, camera.y, camera.chosenSpan].map((value) => +value.toFixed(1))}`);
  if (heat !== "none") parts.push(`heat=${heat}`);
  history.replaceState(null, "", `#${parts.join("&")}`);
}

import { ending } from "../clip/words.js";
import { find, make, setText } from "../dom.js";
/** @import { Clip } from "../clip/clip.js" */
/** @import { Player } from "../player/player.js" */

/** @param {Player} player */
function overlayNotice({ clip, ghost, comparison }) {
  if (!ghost) return [];
  const drawn = `A is ${clip.data.name}, and B is ${ghost.data.name}, drawn as pink outlines.`;
  const divergence = comparison?.divergence;
  if (!divergence) return [`${drawn} The runs are identical.`];
  const first = divergence.differences.at(0);
  const how = first ? `, in ${first.what}: ${first.values[0]} in A, ${first.values[1]} in B` : "";
  return [`${drawn} The runs part at tick ${divergence.tick}${how}.`];
}

/**
 * @param {Clip} run
 * @param {number} time
 */
function standing(run, time) {
  const end = time >= run.ticks && ending(run);
  return end ? end.title : `${run.alive(Math.min(time, run.ticks))} alive`;
}

/** @param {Player} player */
function statusOf({ clip, ghost, time }) {
  if (ghost) return `A: ${standing(clip, time)} · B: ${standing(ghost, time)}`;
  const phase = time < clip.ticks && clip.recent("phase", time, Infinity).at(-1);
  return `${standing(clip, time)}${phase ? ` · phase ${phase.count}` : ""}`;
}

/**
 * The title, the notices and the clock. Returns what updates them.
 * @param {Player} player
 */
export function headline(player) {
  const { clip, ghost } = player;
  const { name, mode, seed, agents } = clip.data;
  const element = (/** @type {string} */ id) => find(id, HTMLElement);
  const title = ghost ? `${name} and ${ghost.data.name}` : name;
  document.title = `${title} - Ringfall`;
  setText(element("title"), title);
  setText(
    element("about"),
    `${mode} · seed ${seed} · ${agents.length} agents · ${clip.clock(player.end)}`,
  );

  const notices = [...overlayNotice(player), ...clip.data.notices, ...(ghost?.data.notices ?? [])];
  element("notices").replaceChildren(...notices.map((notice) => make("p", "", notice)));
  element("dismiss").hidden = notices.length === 0;
  element("dismiss").addEventListener("click", () => (element("notice-bar").hidden = true));

  const [status, clock, tick] = ["status", "clock", "tick"].map(element);
  return () => {
    setText(status, statusOf(player));
    setText(clock, clip.clock(player.time));
    setText(tick, `tick ${player.tick}`);
  };
}

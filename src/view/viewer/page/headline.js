import { find, make, setText } from "./dom.js";
/** @import { Player } from "./player.js" */

/** @param {Player} player */
function overlayNotice({ clip, ghost, divergence }) {
  if (!ghost) return [];
  const drawn = `${ghost.data.name} is drawn as pink outlines.`;
  if (!divergence) return [`${drawn} The runs are identical.`];
  const where = divergence.field ? `, in ${divergence.field}` : "";
  const whose = divergence.agent >= 0 ? ` of ${clip.name(divergence.agent)}` : "";
  return [`${drawn} The runs part at tick ${divergence.tick}${where}${whose}.`];
}

/** @param {Player} player */
function standing({ clip, clipTime: time }) {
  const { outcome, teams, winner } = clip.data;
  if (time >= clip.ticks && outcome) return outcome === "win" ? `${teams[winner]} wins` : outcome;
  const phase = clip.recent("phase", time, Infinity).at(-1);
  return `${clip.alive(time)} alive${phase ? ` · phase ${phase.count}` : ""}`;
}

/**
 * The title, the notices, the clock and the death cam's caption. Returns what updates them.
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
    `${mode} · seed ${seed} · ${agents.length} agents · ${clip.clock(clip.ticks)}`,
  );
  const notices = [...overlayNotice(player), ...clip.data.notices, ...(ghost?.data.notices ?? [])];
  element("notices").replaceChildren(...notices.map((notice) => make("p", "", notice)));

  const [status, clock, tick, banner] = ["status", "clock", "tick", "banner"].map(element);
  return () => {
    setText(status, standing(player));
    setText(clock, clip.clock(player.time));
    setText(tick, `tick ${player.tick}`);
    banner.hidden = !player.deathCam;
    setText(banner, player.deathCam?.caption(player.time) ?? "");
  };
}

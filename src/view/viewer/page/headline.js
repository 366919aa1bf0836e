import { find, make, setText } from "./dom.js";
/** @import { Player } from "./player.js" */

/** @param {Player} player */
function overlayNotice({ film, ghost, parting }) {
  if (!ghost) return [];
  const drawn = `${ghost.data.name} is drawn as pink outlines.`;
  if (!parting) return [`${drawn} The runs are identical.`];
  const where = parting.field ? `, in ${parting.field}` : "";
  const whose = parting.agent >= 0 ? ` of ${film.name(parting.agent)}` : "";
  return [`${drawn} The runs part at tick ${parting.tick}${where}${whose}.`];
}

/** @param {Player} player */
function standing({ film, filmTime: time }) {
  const { outcome, teams, winner } = film.data;
  if (time >= film.ticks && outcome) return outcome === "win" ? `${teams[winner]} wins` : outcome;
  const phase = film.recent("phase", time, Infinity).at(-1);
  return `${film.alive(time)} alive${phase ? ` · phase ${phase.count}` : ""}`;
}

/**
 * The title, the notices, the clock and the death cam's caption. Returns what updates them.
 * @param {Player} player
 */
export function headline(player) {
  const { film, ghost } = player;
  const { name, mode, seed, agents } = film.data;
  const element = (/** @type {string} */ id) => find(id, HTMLElement);
  const title = ghost ? `${name} and ${ghost.data.name}` : name;
  document.title = `${title} - Ringfall`;
  setText(element("title"), title);
  setText(
    element("about"),
    `${mode} · seed ${seed} · ${agents.length} agents · ${film.clock(film.ticks)}`,
  );
  const notices = [...overlayNotice(player), ...film.data.notices, ...(ghost?.data.notices ?? [])];
  element("notices").replaceChildren(...notices.map((notice) => make("p", "", notice)));

  const [status, clock, tick, banner] = ["status", "clock", "tick", "banner"].map(element);
  return () => {
    setText(status, standing(player));
    setText(clock, film.clock(player.time));
    setText(tick, `tick ${player.tick}`);
    banner.hidden = !player.deathCam;
    setText(banner, player.deathCam?.caption(player.time) ?? "");
  };
}

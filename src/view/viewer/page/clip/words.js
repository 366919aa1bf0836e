import { byAnother } from "./clip.js";
/** @import { Clip } from "./clip.js" */
/** @import { Moment } from "./types.js" */

// What happened, in a player's words.

/** For so long after a shot or a hit, an agent counts as shooting or as under fire. */
const fightSeconds = 1;

/** @param {string} text */
export function capitalized(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * "500 m", "2 km", or a plain number in a mode without a unit.
 * @param {number} length
 * @param {string} unit
 */
export function lengthText(length, unit) {
  return unit === "m" && length >= 1000 ? `${length / 1000} km` : `${length} ${unit}`.trim();
}

/**
 * What the killer did. Any word but "killed" also says how.
 * @param {Moment} kill
 */
export function killVerb({ stateText }) {
  return stateText === "eaten" ? "ate" : stateText === "captured" ? "caught" : "killed";
}

/**
 * "akm, 52 m" or "zone"
 * @param {Moment} kill
 * @param {Clip} clip
 */
export function killDetails(kill, clip) {
  const cause = kill.stateText === "bleed_out" ? "bled out" : kill.stateText.replaceAll("_", " ");
  const means = kill.labelText || cause;
  if (!byAnother(kill) || killVerb(kill) !== "killed" || kill.distance < 1) return means;
  return `${means}, ${Math.round(kill.distance)} ${clip.data.lengthUnit || "away"}`;
}

/**
 * Puts an agent's name in place of "{}".
 * @param {Clip} clip
 * @param {string} text
 * @param {number} agent
 */
function naming(clip, text, agent) {
  return text.split("{}").join(clip.name(agent));
}

/**
 * "Sprinting, reloading, hit by ada"
 * @param {Clip} clip
 * @param {number} agent
 * @param {number} tick
 */
export function activityText(clip, agent, tick) {
  const its = (/** @type {{agent: number}} */ each) => each.agent === agent;
  // A keyframe's activity would be stale for most of the time until the next.
  const tracks = tick <= clip.data.exactUntil ? clip.activityTracks : [];
  const words = tracks.flatMap((track) =>
    track
      .sprites(tick)
      .filter(its)
      .map(({ other }) => naming(clip, track.kind, other)),
  );
  if (clip.recent("shot", tick, fightSeconds).some(its)) words.push("shooting");
  const hit = clip.recent("hit", tick, fightSeconds).findLast(its);
  if (hit && byAnother(hit)) words.push(`hit by ${clip.name(hit.other)}`);
  return capitalized(words.join(", "));
}

/**
 * The bot that plays an agent, and why it acts as it does.
 * @param {Clip} clip
 * @param {number} agent
 * @param {number} tick
 */
export function botReason(clip, agent, tick) {
  const { reasons, activityTracks, exactUntil } = clip.data;
  if (!reasons) {
    const simulated = activityTracks.length > 0 && exactUntil === clip.ticks;
    return {
      bot: "",
      why: simulated ? "Not known: this build's bots did not play this match" : "",
    };
  }
  // The state at a tick comes of the thoughts before it.
  const changes = reasons.changes[agent];
  let at = 0;
  while (changes[at + 4] < tick) at += 4;
  const [, bot, text, subject] = changes.slice(at, at + 4);
  return { bot: reasons.texts[bot] ?? "", why: naming(clip, reasons.texts[text] ?? "", subject) };
}

/**
 * How the match ended, and why. Nothing if the replay stops before that.
 * @param {Clip} clip
 */
export function ending(clip) {
  const { outcome, winner, teams, teamOf, winReasons } = clip.data;
  const left = new Set(teamOf.filter((_, agent) => clip.body(agent, clip.ticks)));
  if (outcome === "draw") return { title: "A draw", reason: "Nobody is left." };
  if (outcome === "timeout") {
    const alive = clip.alive(clip.ticks);
    return { title: "No winner", reason: `Time ran out with ${alive} alive.` };
  }
  if (outcome !== "win") return undefined;
  left.delete(winner);
  const reason = left.size > 0 ? (winReasons.besideOthers[winner] ?? "") : winReasons.lastAlive;
  return { title: `${teams[winner]} wins`, reason };
}

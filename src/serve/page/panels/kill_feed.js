import { make, tinted } from "/viewer/dom.js";
import { agentColor } from "../draw/colors.js";
import { fill, say } from "./elements.js";
/** @import { World } from "../model/world.js" */
/** @import { Happening } from "../net/protocol.js" */

const feedSeconds = 12;
const bannerSeconds = 3;
const mostLines = 6;

/**
 * "akm, headshot" or "zone"
 * @param {Happening} news
 */
export function meansOf({ weapon, cause = "", headshot }) {
  return (weapon ?? (cause === "bleed_out" ? "bled out" : cause)) + (headshot ? ", headshot" : "");
}

/**
 * The words of a piece of news, with each name apart. None if it is not worth a line.
 * @param {Happening} news
 * @returns {(string | {name: string})[]}
 */
function wordsOf(news) {
  const { kind, by, victim = "", agent = "", stage, phase } = news;
  if (kind === "circle_phase") return [`Zone ${phase} is on the map`];
  if (kind === "airdrop") return stage === "announced" ? ["An airdrop is coming"] : [];
  if (kind === "revive") return [{ name: by ?? "" }, " revived ", { name: agent }];
  if (kind !== "kill" && kind !== "knockdown") return [];
  const means = ` (${meansOf(news)})`;
  if (!by || by === victim)
    return [{ name: victim }, kind === "kill" ? " died" : " is down", means];
  return [{ name: by }, kind === "kill" ? " killed " : " knocked down ", { name: victim }, means];
}

/**
 * The latest news, and a banner for the player's own kills.
 * @param {World} world
 */
export function showFeed(world) {
  const { news, state, rate, team, match } = world;
  const since = (/** @type {number} */ seconds) =>
    news.filter(({ tick }) => tick <= state.tick && tick > state.tick - seconds * rate);
  const lines = since(feedSeconds)
    .map(wordsOf)
    .filter((words) => words.length > 0);
  fill("feed", lines.slice(-mostLines), (words) => {
    const parts = words.map((word) => {
      if (typeof word === "string") return word;
      const name = make("b", "name", word.name);
      return team.includes(word.name) ? tinted(name, "color", agentColor(world, word.name)) : name;
    });
    return make("li", "", ...parts);
  });
  const own = since(bannerSeconds).findLast(
    ({ by, victim }) => by && by === match.agent && victim && victim !== by,
  );
  say("banner", own ? `You ${own.kind === "kill" ? "killed" : "knocked down"} ${own.victim}` : "");
}

import { ending } from "../clip/words.js";
import { find, make, setText, tinted } from "../dom.js";
import { endOf } from "./runs.js";
/** @import { Clip } from "../clip/clip.js" */
/** @import { Player } from "../player/player.js" */

const mostWinnersNamed = 8;

/** @param {Clip} clip */
function endingOfOne(clip) {
  const end = ending(clip);
  if (!end) return [];
  const { agents, teamOf, winner, teams, colors } = clip.data;
  const winners = agents.filter((_, agent) => teamOf[agent] === winner);
  const named = winners.length <= mostWinnersNamed && winners.join() !== teams[winner];
  const dot = winner >= 0 ? [tinted(make("i", "dot"), "background", colors[winner])] : [];
  return [
    make("h2", "", ...dot, end.title),
    make("p", "", end.reason),
    make("p", "faint", named ? winners.join(", ") : ""),
  ];
}

/**
 * Each ending comes with its own time, since the clock runs on to the later one.
 * @param {Clip[]} runs
 * @param {number} time
 */
function endingsOfTwo(runs, time) {
  return runs.flatMap((run, side) => {
    const [letter, tint] = side === 0 ? ["A", ""] : ["B", "second"];
    if (time < run.ticks)
      return [make("p", tint, `${letter} plays on until ${run.clock(run.ticks)}.`)];
    return [make("h2", tint, `${letter}: ${endOf(run)}`), make("p", "", ending(run)?.reason ?? "")];
  });
}

/**
 * What is written over the map: the death cam's caption, and the ending. Returns what updates them.
 * @param {Player} player
 */
export function captions(player) {
  const { clip, ghost } = player;
  const runs = ghost ? [clip, ghost] : [clip];
  const [banner, caption, key, end] = ["banner", "caption", "unseen", "ending"].map((id) =>
    find(id, HTMLElement),
  );
  let shownEnded = 0;
  return () => {
    const { deathCam, time } = player;
    banner.hidden = !deathCam;
    setText(caption, deathCam?.caption(time) ?? "");
    key.hidden = !deathCam?.sight(time)?.horizon.length;

    const ended = runs.filter(({ ticks }) => time >= ticks).length;
    if (ended === shownEnded) return;
    shownEnded = ended;
    end.replaceChildren(
      ...(ended === 0 ? [] : ghost ? endingsOfTwo(runs, time) : endingOfOne(clip)),
    );
  };
}

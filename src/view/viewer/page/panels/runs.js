import { ending } from "../clip/words.js";
import { find, make } from "../dom.js";
/** @import { Clip } from "../clip/clip.js" */
/** @import { Difference } from "../clip/types.js" */
/** @import { Player } from "../player/player.js" */

/**
 * "team-3 wins at 21:07"
 * @param {Clip} run
 */
export function endOf(run) {
  return `${ending(run)?.title ?? "The replay ends"} at ${run.clock(run.ticks)}`;
}

/** @param {Difference} difference */
function rowsOf({ what, values }) {
  return [
    make("dt", "", what),
    ...values.map((value, side) =>
      make("dd", side === 0 ? "" : "second", make("b", "", side === 0 ? "A " : "B "), value),
    ),
  ];
}

/**
 * @param {string} title
 * @param {Difference[]} differences
 */
function part(title, differences) {
  if (differences.length === 0) return [];
  return [make("h3", "", title), make("dl", "", ...differences.flatMap(rowsOf))];
}

/**
 * Of two runs: what differs first, how each ends, and what was set differently.
 * @param {Player} player
 */
export function showRuns(player) {
  const { clip, ghost, comparison } = player;
  if (!ghost || !comparison) return;
  const { divergence, settings } = comparison;
  const button = find("to-parting", HTMLElement);
  button.hidden = !divergence;
  button.addEventListener("click", () => player.showParting());

  const [first, ...others] = divergence?.differences ?? [];
  const leftOut = divergence?.leftOut ?? 0;
  find("run-list", HTMLElement).append(
    ...part(`First difference, at tick ${divergence?.tick}`, first ? [first] : []),
    ...part("Endings", [{ what: "", values: [endOf(clip), endOf(ghost)] }]),
    ...part("Played differently", settings),
    ...part("Other differences in that tick", others),
    ...(leftOut > 0 ? [make("p", "", `And ${leftOut} more, which ringfall diff lists.`)] : []),
  );
}

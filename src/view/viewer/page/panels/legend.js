import { lengthText } from "../clip/words.js";
import { find, make } from "../dom.js";
import { heatColors } from "../draw/heat.js";
/** @import { Player } from "../player/player.js" */

/** @param {number} value */
function rounded(value) {
  return Number(value.toPrecision(2)).toLocaleString("en");
}

/**
 * What a heat map counts, and what its colours stand for. Returns what updates it.
 * @param {Player} player
 */
export function heatLegend(player) {
  const { clip } = player;
  const legend = find("legend", HTMLElement);
  /** @type {Record<string, string>} */
  const counted = {
    landings: clip.moments("landing").length > 0 ? "Landings" : "Starts",
    kills: "Kills",
    movement: "Seconds on the move",
  };
  let shown = "none";
  return () => {
    if (player.heat === shown) return;
    shown = player.heat;
    const heat = player.heatMap;
    legend.hidden = !heat;
    if (!heat) return;
    const total = `${heat.count.toLocaleString("en")} in the whole match`;
    if (heat.count === 0) return legend.replaceChildren(`${counted[shown]}: ${total}`);
    const side = lengthText(heat.side, clip.data.lengthUnit);
    const ramp = make("div", "ramp");
    ramp.style.background = `linear-gradient(to right, ${heatColors})`;
    // The colour goes by the square root, so the middle of the ramp is a quarter of the peak.
    const marks = [0, heat.peak / 4, heat.peak].map((value) => make("span", "", rounded(value)));
    legend.replaceChildren(
      make("b", "", `${counted[shown]} per ${side} × ${side}`),
      ramp,
      make("div", "marks", ...marks),
      make("span", "faint", total),
    );
  };
}

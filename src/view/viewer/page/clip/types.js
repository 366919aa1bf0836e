// What clip_json.cpp and page.cpp write. Lengths are in `lengthUnit`; -1 is nobody or nothing.

/**
 * @typedef {object} MapData
 * @property {number} width
 * @property {number} height
 * @property {number} cellSize
 * @property {number} columns
 * @property {number} rows
 * @property {string} cells One terrain symbol for each, row by row.
 * @property {string} walls Empty, or a hexadecimal digit for each cell: its east edge plus four
 *   times its south edge. An edge is 0 if open, 1 for a wall, 2 for a window and 3 for a door.
 * @property {number} opening The width of a door or a window.
 * @property {string} picture A data: URL.
 * @property {Place[]} places
 */

/**
 * A named part of the map. It is a circle if its outline is empty.
 * @typedef {{name: string, center: Point, radius: number, outline: Point[]}} Place
 */

/**
 * One shape or cue. A shape's data is lifetime after lifetime: the first and last tick, then for
 * each channel a count of knots and their differences in tick and value. A cue's is moment after
 * moment: the tick, then each channel's value.
 * @typedef {object} PackedTrack
 * @property {string} kind The figure, the effect, or the text of an activity.
 * @property {{name: keyof Sprite, scale: number, smooth: boolean}[]} channels
 * @property {string[]} labels
 * @property {string[]} states
 * @property {number[]} data
 */

/**
 * What `viewer` sees from `tick` on. An empty horizon is the one before.
 * @typedef {{tick: number, viewer: number, agents: number[], horizon: number[]}} SightSample
 */

/**
 * @typedef {object} ClipData
 * @property {string} name
 * @property {string} mode
 * @property {string} seed
 * @property {number} tickRate
 * @property {number} ticks
 * @property {number} deathCamTicks
 * @property {number} exactUntil
 * @property {string} outcome
 * @property {number} winner
 * @property {string} lengthUnit Empty in a mode whose lengths are plain numbers.
 * @property {string} lootTitle
 * @property {string} labelTitle
 * @property {boolean} ranksBySize
 * @property {{lastAlive: string, besideOthers: string[]}} winReasons
 * @property {Reasons | null} reasons Null unless this build's bots give the recorded commands.
 * @property {string[]} notices
 * @property {string[]} agents
 * @property {number[]} teamOf
 * @property {string[]} teams
 * @property {string[]} colors By team.
 * @property {PackedTrack[]} shapeTracks
 * @property {PackedTrack[]} effectTracks
 * @property {PackedTrack[]} activityTracks
 * @property {SightSample[]} sightSamples
 * @property {number} listRows The most that the scoreboard or the kill feed holds at a time.
 */

/**
 * Why bots act as they do. Each agent's changes are groups of four: the tick, the indexes of the
 * bot's name and of the reason in `texts`, and the agent whom the reason names.
 * @typedef {{texts: string[], changes: number[][]}} Reasons
 */

/**
 * Where two runs part, as divergence.hpp describes it.
 * @typedef {object} Divergence
 * @property {number} tick
 * @property {number} agent
 * @property {Point | null} place
 * @property {Difference[]} differences
 * @property {number} leftOut
 */

/** @typedef {{what: string, values: string[]}} Difference */
/** @typedef {{settings: Difference[], divergence: Divergence | null}} Comparison */
/** @typedef {{map: MapData, clips: ClipData[], comparison: Comparison | null}} PageData */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {ReturnType<typeof blankSprite>} Sprite */
/** @typedef {Sprite & {tick: number, labelText: string, stateText: string}} Moment */

/** The channels of render_spec.hpp. A heading is in turns, from east toward south. */
export function blankSprite() {
  return {
    x: 0,
    y: 0,
    toX: 0,
    toY: 0,
    velocityX: 0,
    velocityY: 0,
    radius: 0,
    distance: 0,
    heading: 0,
    health: 0,
    fullHealth: 0,
    fuel: 0,
    fullFuel: 0,
    shield: 0,
    shieldGap: 0,
    ticksLeft: 0,
    agent: -1,
    other: -1,
    color: -1,
    stance: 0,
    label: -1,
    state: -1,
    count: 0,
  };
}

/** As in the `walls` of MapData. */
export const Edge = { open: 0, wall: 1, window: 2, door: 3 };

export const Stance = { upright: 0, down: 1, riding: 2, airborne: 3, aboard: 4, spent: 5 };

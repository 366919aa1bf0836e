import { clamp } from "/viewer/numbers.js";
import { pointOf, turnBetween } from "./geometry.js";
/** @import { Happening, Match, Sound, Spot, State, Update } from "../net/protocol.js" */

/** How long states, events and sounds are kept. */
const memorySeconds = 3;

/** @returns {State} */
function emptyState() {
  return {
    ...{ tick: 0, played: 0, subject: null, standing: { alive: 0, teams: 0 } },
    ...{ self: null, ride: null, plane: null, zone: null, revealed: null },
    ...{ kit: [], mates: [], players: [], parachutes: [], fallen: [], items: [], vehicles: [] },
    ...{ grenades: [], clouds: [], crates: [], lifts: [], beacons: [] },
  };
}

/** What the server has told this player, and the moment of it that is on the screen. */
export class World {
  state = emptyState();
  /** @type {State[]} Oldest first. */
  #states = [];
  /** The server's tick less this page's clock in ticks, going by the quickest recent state. */
  #lead = 0;
  /** @type {Happening[]} */
  news = [];
  /** @type {Happening[]} */
  events = [];
  /** @type {(Sound & {tick: number})[]} */
  sounds = [];

  /** @param {Match} match */
  constructor(match) {
    this.match = match;
    this.rules = match.scenario;
    this.rate = match.tick_rate;
    this.ids = new Map(match.roster.map(({ name }, id) => [name, id]));
  }

  get started() {
    return this.#states.length > 0;
  }

  /** The player's own row, while it lives. */
  get self() {
    const { self } = this.state;
    return self && self.status !== "dead" ? self : undefined;
  }

  /** The moment to show, in ticks: late enough to have a state on either side of it. */
  get time() {
    const delay = this.match.interpolation * this.rate;
    const { tick } = this.state;
    return clamp(this.#clock() + this.#lead - delay, Math.max(0, tick - delay), tick);
  }

  /** @param {Update} update */
  apply({ sounds = [], news = [], events = [], ...parts }) {
    const before = this.state.tick;
    this.state = { ...this.state, ...parts };
    const { tick } = this.state;
    const lead = tick - this.#clock();
    const jumped = !this.started || tick < before || Math.abs(lead - this.#lead) > this.rate / 2;
    this.#lead = jumped || lead > this.#lead ? lead : this.#lead + 0.05 * (lead - this.#lead);

    const fresh = (/** @type {{tick: number}} */ each) =>
      each.tick <= tick && each.tick > tick - memorySeconds * this.rate;
    this.#states = [...this.#states.filter((each) => fresh(each) && each.tick < tick), this.state];
    this.events = [...this.events.filter(fresh), ...events];
    this.sounds = [...this.sounds.filter(fresh), ...sounds.map((sound) => ({ ...sound, tick }))];
    this.news.push(...news);
  }

  /**
   * Some rows as they were at a moment, each on its way to where the next state has it.
   * @template {{id: string | number, position: Spot, heading?: number}} Row
   * @param {(state: State) => Row[]} rowsOf
   * @returns {Row[]}
   */
  blended(rowsOf, time = this.time) {
    const index = Math.max(
      0,
      this.#states.findLastIndex(({ tick }) => tick <= time),
    );
    const [from = this.state, to] = this.#states.slice(index, index + 2);
    if (!to) return rowsOf(from);
    const share = clamp((time - from.tick) / (to.tick - from.tick), 0, 1);
    const later = new Map(rowsOf(to).map((row) => [row.id, row]));
    return rowsOf(from).map((row) => {
      const { position, heading = 0 } = later.get(row.id) ?? row;
      const turn = turnBetween(row.heading ?? 0, heading);
      return {
        ...row,
        position: row.position.map((value, axis) => value + (position[axis] - value) * share),
        heading: (row.heading ?? 0) + turn * share,
      };
    });
  }

  /**
   * Where an agent was at a moment, or else where it was last known to be.
   * @param {string | null} name
   */
  placeOf(name, time = this.time) {
    const rowsOf = (/** @type {State} */ { self, players, mates }) =>
      [...(self ? [self] : []), ...players, ...mates].filter(({ id }) => id === name).slice(0, 1);
    const [row] = [...this.blended(rowsOf, time), ...this.#states.toReversed().flatMap(rowsOf)];
    return row ? pointOf(row.position) : undefined;
  }

  /**
   * The agent and its mates, in the order of the roster.
   * @param {string | null} name
   */
  teamOf(name) {
    const { roster } = this.match;
    const team = roster[this.ids.get(name ?? "") ?? -1]?.team;
    return roster.filter((agent) => agent.team === team).map((agent) => agent.name);
  }

  /** The team through whose eyes the match is seen. */
  get team() {
    return this.teamOf(this.state.subject ?? this.match.agent);
  }

  /** The other teams' bodies on the screen. */
  get enemies() {
    const { team } = this;
    return this.blended(({ players }) => players).filter(({ id }) => !team.includes(id));
  }

  #clock() {
    return (performance.now() / 1000) * this.rate;
  }
}

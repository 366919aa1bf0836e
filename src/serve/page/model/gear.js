/** @import { ItemKeys, Section, Stack } from "../net/protocol.js" */
/** @import { World } from "./world.js" */

/** @typedef {ItemKeys & {section: Section}} Kind */

/** @type {Section[]} In the order in which a player wants them. */
const sections = [
  "weapons",
  "ammunition",
  "armour",
  "body_shields",
  "backpacks",
  "medicine",
  "batteries",
  "attachments",
  "throwables",
];

/**
 * Where a kind is worn, in place of any other that goes there. Empty for all else.
 * @param {Kind} kind
 */
function socketOf({ section, covers, mount }) {
  if (section === "body_shields" || section === "backpacks") return section;
  return covers ?? mount ?? "";
}

/** The scenario's kinds of item, and what the player carries of them. */
export class Gear {
  /** @type {Map<string, Kind>} */
  #kinds = new Map();
  /** @type {string[]} */
  #slots = [];

  /** @param {World} world */
  constructor(world) {
    this.world = world;
    for (const section of sections) {
      for (const [name, keys] of Object.entries(world.rules[section] ?? {}))
        this.#kinds.set(name, { ...keys, section });
    }
  }

  /**
   * @param {string | null | undefined} name
   * @returns {Kind}
   */
  kind(name) {
    return this.#kinds.get(name ?? "") ?? { section: "attachments", rarity: "common", weight: 0 };
  }

  /** @param {string | null | undefined} name */
  stack(name) {
    return this.world.state.kit.find(({ kind }) => kind === name);
  }

  /** @param {...Section} wanted */
  carried(...wanted) {
    const { kit } = this.world.state;
    return (wanted.length > 0 ? wanted : sections).flatMap((section) =>
      kit.filter(({ kind }) => this.kind(kind).section === section),
    );
  }

  /** The guns by key. One keeps its key, and one that replaces it takes that key. */
  get guns() {
    const names = this.carried("weapons").map(({ kind }) => kind);
    const added = names.filter((name) => !this.#slots.includes(name));
    const kept = this.#slots.map((name) => (names.includes(name) ? name : added.shift()));
    this.#slots = [...kept, ...added].filter((name) => name !== undefined);
    return this.#slots;
  }

  /** @param {string} gun */
  spareRounds(gun) {
    const { ammunition } = this.kind(gun);
    return ammunition ? (this.stack(ammunition)?.count ?? 0) : Infinity;
  }

  get weight() {
    const loose = this.carried("ammunition", "medicine", "batteries", "throwables");
    return loose.reduce((sum, { kind, count }) => sum + this.kind(kind).weight * count, 0);
  }

  get capacity() {
    return this.world.rules.handling.capacity + this.#capacityOf("backpacks");
  }

  get shieldCapacity() {
    return (this.world.rules.shields?.capacity ?? 0) + this.#capacityOf("body_shields");
  }

  /** @param {string} name */
  hasRoomFor(name) {
    const kind = this.kind(name);
    const worn = kind.section === "weapons" || socketOf(kind) !== "";
    return worn || this.weight + kind.weight <= this.capacity;
  }

  /**
   * Whether to pick it up without being asked: it is of use, and costs nothing that is better.
   * @param {Stack} item
   */
  wants(item) {
    const kind = this.kind(item.kind);
    const { guns } = this;
    if (kind.section === "weapons") return guns.length < 2 && !guns.includes(item.kind);
    if (socketOf(kind) === "") {
      const fits = guns.some((gun) => this.kind(gun).ammunition === item.kind);
      return (kind.section !== "ammunition" || fits) && this.hasRoomFor(item.kind);
    }
    const worn = this.carried().find((each) => socketOf(this.kind(each.kind)) === socketOf(kind));
    const worth = (/** @type {Kind} */ { reduction, capacity }) => reduction ?? capacity ?? 0;
    return !worn || worth(kind) > worth(this.kind(worn.kind));
  }

  /**
   * Sorts what is wanted first, and then by section.
   * @param {Stack} item
   */
  rank(item) {
    return (
      (this.wants(item) ? 0 : sections.length) + sections.indexOf(this.kind(item.kind).section)
    );
  }

  /** The medicine that heals most and wastes least, or else a battery for a drained shield. */
  get remedy() {
    const { self, match } = this.world;
    if (!self) return undefined;
    const gains = this.carried("medicine").map(({ kind }) => {
      const { heal = 0, up_to = 1, over } = this.kind(kind);
      const gain = Math.min(heal, up_to * match.walking.health - self.health);
      return { kind, worth: (Math.max(gain, 0) ** 2 / heal) * (over ? 0.1 : 1) };
    });
    const [best] = gains.filter(({ worth }) => worth > 0).sort((a, b) => b.worth - a.worth);
    return best?.kind ?? (self.shield_gap > 0 ? this.carried("batteries")[0]?.kind : undefined);
  }

  /** @param {Section} section */
  #capacityOf(section) {
    return this.kind(this.carried(section)[0]?.kind).capacity ?? 0;
  }
}

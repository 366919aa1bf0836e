import { blankSprite, Stance } from "/viewer/clip/types.js";
import { direction, pointOf } from "../model/geometry.js";
import { agentColor, kindColor, rgbOf } from "./colors.js";
/** @import { Clip } from "/viewer/clip/clip.js" */
/** @import { Moment, Sprite } from "/viewer/clip/types.js" */
/** @import { Game } from "../model/game.js" */
/** @import { Happening, Spot } from "../net/protocol.js" */

// The live match in the terms of the viewer's painters.

/** @typedef {{figure: string, sprites: Sprite[], labels?: string[]}} Layer */

/** @type {Record<string, number | undefined>} */
const stances = {
  knocked: Stance.down,
  riding: Stance.riding,
  falling: Stance.airborne,
  aboard: Stance.aboard,
  announced: Stance.airborne,
  opened: Stance.spent,
};

/** @type {Record<string, string | undefined>} The event of each effect. */
const effectEvents = { shot: "shoot", hit: "hit", blast: "grenade_explode" };

/**
 * @param {Spot} spot
 * @param {Partial<Sprite>} channels
 * @returns {Sprite}
 */
export function spriteAt(spot, channels = {}) {
  return { ...blankSprite(), ...pointOf(spot), ...channels };
}

/**
 * What everyone knows of, wherever it is. The maps show these too.
 * @param {Game} game
 * @returns {Layer[]}
 */
export function landmarks({ world }) {
  const { zone, revealed, plane, beacons } = world.state;
  const next = zone && zone.phase > 0 ? { center: zone.to_center, radius: zone.to_radius } : null;
  const circles = (/** @type {({center: Spot, radius: number} | null)[]} */ ...list) =>
    list.flatMap((circle) => (circle ? [spriteAt(circle.center, { radius: circle.radius })] : []));
  const crates = world
    .blended((state) => state.crates)
    .map(({ position, landing: [toX, toY], stage }) =>
      spriteAt(position, { toX, toY, stance: stances[stage] ?? Stance.upright }),
    );
  return [
    {
      figure: "beacon",
      sprites: beacons.map(({ position, spent }) =>
        spriteAt(position, { stance: spent ? Stance.spent : Stance.upright }),
      ),
    },
    { figure: "crate", sprites: crates },
    {
      figure: "route",
      sprites: plane ? [spriteAt(plane.from, { toX: plane.to[0], toY: plane.to[1] })] : [],
    },
    { figure: "ring", sprites: circles(next, revealed) },
    { figure: "zone", sprites: circles(zone) },
  ];
}

/**
 * What lies, stands or flies near the player.
 * @param {Game} game
 * @returns {Layer[]}
 */
export function things({ world, gear }) {
  const { state, rules, ids } = world;
  const ofKind = (
    /** @type {{kind: string, position: Spot}} */ { kind, position },
    channels = {},
  ) => spriteAt(position, { color: rgbOf(kindColor(gear.kind(kind))), ...channels });
  const lifts = (/** @type {string} */ wanted) =>
    state.lifts
      .filter(({ type }) => type === wanted)
      .map(({ from, to: [toX, toY] }) => spriteAt(from, { toX, toY }));
  const vehicles = world
    .blended(({ ride, vehicles: all }) => [
      ...all.filter(({ id }) => id !== ride?.id),
      ...(ride ? [ride] : []),
    ])
    .map(({ type, position, heading, driver, durability, fuel }) => {
      const {
        radius = 1,
        durability: fullHealth = 0,
        fuel: fullFuel = 0,
      } = rules.vehicles?.types[type] ?? {};
      const agent = ids.get(driver ?? "") ?? -1;
      return spriteAt(position, {
        heading: heading / 360,
        agent,
        radius,
        health: durability,
        fullHealth,
        fuel,
        fullFuel,
      });
    });
  return [
    { figure: "cable", sprites: lifts("zipline") },
    { figure: "pad", sprites: lifts("jump_pad") },
    {
      figure: "loot",
      sprites: state.items.map((item) => ofKind(item, { label: item.id % 1000 })),
      labels: Object.assign([], ...state.items.map(({ id, kind }) => ({ [id % 1000]: kind }))),
    },
    { figure: "vehicle", sprites: vehicles },
    {
      figure: "grenade",
      sprites: world.blended(({ grenades }) => grenades).map((each) => ofKind(each)),
    },
    {
      figure: "cloud",
      sprites: state.clouds.map((each) => ofKind(each, { radius: gear.kind(each.kind).radius })),
    },
  ];
}

/**
 * Everyone in the picture. Only the health of one's own team is known.
 * @param {Game} game
 */
export function bodies(game) {
  const { world, position } = game;
  const { self, ids, match, state } = world;
  const { radius, health: fullHealth } = match.walking;
  /** @type {Map<string, Sprite>} */
  const sprites = new Map();
  /** @type {(row: {id: string, position: Spot, status?: string}, channels?: Partial<Sprite>) => void} */
  const add = ({ id, position: spot, status = "falling" }, channels) => {
    const stance = stances[status] ?? Stance.upright;
    const known = sprites.get(id) ?? spriteAt(spot, { agent: ids.get(id), radius, stance });
    sprites.set(id, { ...known, ...channels });
  };
  if (self) {
    const heading = direction(position, game.pointed) / 360;
    add(self, { ...position, heading, health: self.health, fullHealth });
  }
  for (const body of world.blended(({ players }) => players))
    add(body, { heading: body.yaw / 360 });
  for (const jumper of world.blended(({ parachutes }) => parachutes)) add(jumper);
  for (const mate of world.blended(({ mates }) => mates)) add(mate);
  for (const { id, health } of state.mates)
    Object.assign(sprites.get(id) ?? {}, { health, fullHealth });
  return [...sprites.values()];
}

/**
 * Answers the painters' questions about the match, as a replay's clip does.
 * @param {Game} game
 */
export function liveClip(game) {
  const { world, gear } = game;
  const { ids, match, rate, self } = world;
  const name = (/** @type {number} */ agent) => match.roster[agent]?.name ?? "";
  /** @type {Clip["place"]} */
  const place = (agent, time) => {
    const { plane } = world.state;
    // The painter takes the plane's heading from two places of a passenger.
    if (plane && self?.status === "aboard")
      return pointOf(time < Math.max(world.time, 2) - 1 ? plane.from : plane.to);
    return name(agent) === self?.id
      ? game.position
      : world.placeOf(name(agent), Math.min(time, world.time));
  };
  /** @type {(event: Happening) => Moment} */
  const momentOf = ({
    tick,
    agent,
    victim,
    attacker,
    position = [0, 0],
    yaw = 0,
    damage = 0,
    item,
  }) => ({
    ...spriteAt(position, {
      agent: ids.get(victim ?? agent ?? "") ?? -1,
      other: ids.get(attacker ?? "") ?? -1,
      heading: yaw / 360,
      health: damage,
      radius: gear.kind(item).radius ?? 0,
      color: item ? rgbOf(kindColor(gear.kind(item))) : -1,
    }),
    ...(agent === self?.id && !item ? game.position : {}),
    // Events are shown as they arrive, and not an interpolation later.
    ...{ tick: tick - match.interpolation * rate, labelText: "", stateText: "" },
  });
  /** @type {Pick<Clip, "rate" | "name" | "color" | "place" | "sprite" | "recent">} */
  const clip = {
    rate,
    name: (agent) => (name(agent) === self?.id ? "" : name(agent)),
    color: (agent) => agentColor(world, name(agent)),
    place,
    sprite(agent, time) {
      const point = place(agent, time);
      return point && { ...blankSprite(), ...point };
    },
    recent: (effect, time, seconds) =>
      world.events
        .filter(({ kind }) => kind === effectEvents[effect])
        .map(momentOf)
        .filter(({ tick }) => tick <= time && tick > time - seconds * rate),
  };
  return /** @type {Clip} */ (clip);
}

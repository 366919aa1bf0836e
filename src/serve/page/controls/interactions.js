import { distance, pointOf } from "../model/geometry.js";
/** @import { Game } from "../model/game.js" */
/** @import { Command, Item, Spot } from "../net/protocol.js" */

/**
 * Something that the key F would do. It does a `wanted` one by itself while it is held.
 * @typedef {{label: string, command: Command, wanted?: boolean}} Interaction
 */

/** A boat may be boarded from this far. */
const boatReach = 8;

/**
 * @param {Game} game
 * @param {Spot} spot
 * @param {number} extra Metres beyond the arm's reach, such as the thing's radius.
 */
function canReach({ world, ground, position }, spot, extra = 0) {
  const reach = world.rules.handling.reach + world.match.walking.radius + extra;
  const point = pointOf(spot);
  return distance(position, point) <= reach && (extra > 1 || ground.clearBetween(position, point));
}

/** @param {Item} item */
export function takeCommand({ id }) {
  return { kind: "take", item: id };
}

/**
 * What lies around, with what can be reached and is wanted first.
 * @param {Game} game
 */
export function itemsAround(game) {
  const { world, gear } = game;
  return world.state.items
    .map((item) => ({ item, near: canReach(game, item.position), rank: gear.rank(item) }))
    .sort((a, b) => Number(b.near) - Number(a.near) || a.rank - b.rank || a.item.id - b.item.id);
}

/**
 * The most urgent thing within reach.
 * @param {Game} game
 * @returns {Interaction | undefined}
 */
export function interaction(game) {
  const { world, gear } = game;
  const { self, state, rules, match } = world;
  if (self?.status === "aboard") return { label: "Jump", command: { kind: "jump" } };
  if (self?.status === "riding") return { label: "Get out", command: { kind: "jump" } };
  if (self?.status !== "standing") return undefined;

  const mate = state.mates.find(
    ({ status, position }) =>
      status === "knocked" && canReach(game, position, match.walking.radius),
  );
  if (mate) return { label: `Revive ${mate.id}`, command: { kind: "help", mate: mate.id } };

  const crate = state.crates.find(
    ({ stage, landing }) => stage === "landed" && canReach(game, landing),
  );
  if (crate) return { label: "Open the airdrop", command: { kind: "open", crate: crate.id } };

  const item = itemsAround(game).find((each) => each.near && gear.hasRoomFor(each.item.kind))?.item;
  const take = item && {
    label: `Take ${item.kind}`,
    command: takeCommand(item),
    wanted: gear.wants(item),
  };
  if (take?.wanted) return take;

  const beacon = state.beacons.find(({ spent, position }) => !spent && canReach(game, position));
  if (beacon && state.fallen.length > 0)
    return { label: "Call your mates back", command: { kind: "call", beacon: beacon.id } };

  const lift = state.lifts.find(
    ({ from, to, one_way }) => canReach(game, from) || (!one_way && canReach(game, to)),
  );
  if (lift)
    return {
      label: `Take the ${lift.type.replace("_", " ")}`,
      command: { kind: "launch", lift: lift.id },
    };

  const vehicle = state.vehicles.find(({ type, position, durability }) => {
    const { radius = 0, medium } = rules.vehicles?.types[type] ?? {};
    const extra = radius + (medium === "water" ? boatReach - rules.handling.reach : 0);
    return durability > 0 && canReach(game, position, extra);
  });
  if (vehicle)
    return { label: `Get in the ${vehicle.type}`, command: { kind: "mount", vehicle: vehicle.id } };
  return take;
}

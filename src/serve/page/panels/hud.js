import { make, tinted } from "/viewer/dom.js";
import { clock } from "/viewer/numbers.js";
import { palette } from "/viewer/palette.js";
import { interaction } from "../controls/interactions.js";
import { agentColor, kindColor } from "../draw/colors.js";
import { distance, pointOf } from "../model/geometry.js";
import { counted, element, fill, meter, say } from "./elements.js";
/** @import { Orders } from "../controls/orders.js" */
/** @import { Game } from "../model/game.js" */
/** @import { World } from "../model/world.js" */

/** @type {Record<string, string | undefined>} */
const taskTitles = {
  reload: "Reloading",
  use: "Healing",
  revive: "Reviving",
  open: "Opening",
  call: "Calling",
};

/**
 * The figures and lines around the picture.
 * @param {Game} game
 * @param {Orders} orders
 */
export function showHud(game, orders) {
  const { world } = game;
  const { self, state } = world;
  const { alive, teams } = state.standing;
  const counts = [
    `${alive} alive`,
    teams < alive && counted(teams, "team"),
    self && counted(self.kills, "kill"),
  ];
  fill("standing", counts.filter(Boolean), (count) => make("span", "", `${count}`));
  showZone(game);
  showTeam(world);
  say("activity", activity(game, orders));
  const offer = self?.task === "idle" || self?.task === "reload" ? interaction(game) : undefined;
  element("prompt").hidden = !offer;
  say("prompt-text", offer?.label ?? "");
  element("vitals").hidden = !self;
  showVitals(game, orders);
}

/** @param {Game} game */
function showZone({ world, position }) {
  const { zone, tick } = world.state;
  if (!zone || zone.phase === 0) return say("zone", "");
  const timeTo = (/** @type {number} */ then) => clock(Math.ceil((then - tick) / world.rate));
  let text = "The zone has closed";
  if (tick < zone.end_tick) text = `Zone ${zone.phase} is closing: ${timeTo(zone.end_tick)} left`;
  if (tick < zone.shrink_tick) text = `Zone ${zone.phase} closes in ${timeTo(zone.shrink_tick)}`;
  const way = Math.ceil(distance(position, pointOf(zone.to_center)) - zone.to_radius);
  say("zone", way > 0 ? `${text} · ${way} m to go` : text);
  element("zone").classList.toggle(
    "danger",
    distance(position, pointOf(zone.center)) > zone.radius,
  );
}

/** @param {World} world */
function showTeam(world) {
  const { self, state, team, match } = world;
  const rows = team.map((name) => {
    const { health = 0, status = "dead" } =
      (name === self?.id ? self : state.mates.find(({ id }) => id === name)) ?? {};
    return { name, status, health: Math.ceil(health) };
  });
  fill("team", team.length > 1 || !self ? rows : [], ({ name, status, health }) => {
    const color = agentColor(world, name);
    return make(
      "li",
      "",
      tinted(make("span", "name", name), "color", color),
      make(
        "span",
        "faint",
        status === "standing" ? "" : status === "lifted" ? "in the air" : status,
      ),
      meter(health / match.walking.health, status === "knocked" ? palette.alarm : color),
    );
  });
}

/**
 * @param {Game} game
 * @param {Orders} orders
 */
function activity({ world, gear }, { crouched }) {
  const { self, state, rate } = world;
  if (!self) return "";
  const task = taskTitles[self.task];
  if (task) return `${task} ${(self.task_ticks / rate).toFixed(1)} s`;
  if (self.status === "aboard")
    return "Open the map with M and click a place. You will glide to it.";
  if (self.status === "falling") return `${Math.round(self.altitude)} m up · steer with W A S D`;
  if (self.status === "knocked")
    return `Knocked down. A mate has ${Math.ceil(self.bleed_ticks / rate)} s to revive you.`;
  if (state.ride) {
    const { speed, fuel } = state.ride;
    return `${Math.round(speed * 3.6)} km/h · ${fuel > 0 ? `fuel for ${(fuel / 1000).toFixed(1)} km` : "no fuel"}`;
  }
  const { weapon } = self;
  if (weapon && gear.stack(weapon)?.loaded === 0 && gear.spareRounds(weapon) === 0)
    return `Find ${gear.kind(weapon).ammunition} for the ${weapon}`;
  return crouched ? "Crouching" : "";
}

/**
 * @param {Game} game
 * @param {Orders} orders
 */
function showVitals({ world, gear }, { throwable }) {
  const { self, match } = world;
  if (!self) return;
  const share = self.health / match.walking.health;
  const dire = self.status === "knocked" || share < 0.3;
  const { shieldCapacity } = gear;
  const bars = [
    { value: shieldCapacity - self.shield_gap, full: shieldCapacity, color: palette.aliveLine },
    { value: self.health, full: match.walking.health, color: dire ? palette.alarm : palette.white },
  ];
  fill(
    "health",
    bars.filter(({ full }) => full > 0).map((bar) => ({ ...bar, value: Math.ceil(bar.value) })),
    ({ value, full, color }) =>
      make("p", "", meter(value / full, color), make("b", "", `${value}`)),
  );

  const guns = gear.guns.map((kind, index) => {
    const spare = gear.spareRounds(kind);
    return {
      key: `${index + 1}`,
      kind,
      amount: `${gear.stack(kind)?.loaded} / ${spare === Infinity ? "∞" : spare}`,
    };
  });
  const others = [
    { key: "H", kind: gear.remedy ?? gear.carried("medicine")[0]?.kind },
    { key: "G", kind: throwable },
  ].flatMap(({ key, kind }) => (kind ? [{ key, kind, amount: `${gear.stack(kind)?.count}` }] : []));
  const worn = gear.carried("armour").map(({ kind, wear }) => {
    const left = 1 - wear / (gear.kind(kind).durability ?? Infinity);
    return { key: "", kind, amount: `${Math.ceil(100 * left)}%` };
  });
  const slots = [...guns, ...others, ...worn].map((slot) => ({
    ...slot,
    held: slot.kind === self.weapon,
  }));
  fill("slots", slots, ({ key, kind, amount, held }) =>
    make(
      "li",
      held ? "glass held" : "glass",
      key && make("kbd", "", key),
      tinted(make("span", "", kind), "color", kindColor(gear.kind(kind))),
      make("b", "", amount),
    ),
  );
}

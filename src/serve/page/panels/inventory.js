import { make, setText, tinted } from "/viewer/dom.js";
import { itemsAround, takeCommand } from "../controls/interactions.js";
import { kindColor } from "../draw/colors.js";
import { button, element, fill } from "./elements.js";
/** @import { Orders } from "../controls/orders.js" */
/** @import { Game } from "../model/game.js" */
/** @import { Gear } from "../model/gear.js" */
/** @import { Command } from "../net/protocol.js" */

const mostNearby = 9;

/**
 * @param {Gear} gear
 * @param {{kind: string, count: number}} stack
 */
function stackName(gear, { kind, count }) {
  return tinted(
    make("span", "name", count > 1 ? `${kind} × ${count}` : kind),
    "color",
    kindColor(gear.kind(kind)),
  );
}

/**
 * The list of what lies around and, while it is open, the inventory.
 * @param {Game} game
 * @param {Orders} orders
 */
export function showItems(game, orders) {
  const { world, gear } = game;
  const around = world.self?.status === "standing" ? itemsAround(game).slice(0, mostNearby) : [];
  element("nearby").hidden = around.length === 0;
  const rows = around.map(({ item, near }) => ({
    item,
    obstacle: !near ? "too far" : gear.hasRoomFor(item.kind) ? "" : "no room",
  }));
  fill("nearby-items", rows, ({ item, obstacle }) => {
    const take = () => orders.give(takeCommand(item));
    const choice = button(take, stackName(gear, item), make("small", "", obstacle));
    choice.toggleAttribute("disabled", obstacle !== "");
    return make("li", "", choice);
  });

  if (!world.self) element("inventory").hidden = true;
  if (element("inventory").hidden) return;
  setText(element("load"), `${Math.ceil(gear.weight)} of ${gear.capacity}`);
  const order = (/** @type {string} */ label, /** @type {Command} */ command) =>
    button(() => orders.give(command), label);
  const stacks = gear.carried().map(({ kind, count }) => ({ kind, count }));
  fill("carried", stacks, ({ kind, count }) => {
    const { section } = gear.kind(kind);
    return make(
      "li",
      "",
      stackName(gear, { kind, count }),
      section === "weapons" ? order("Hold", { kind: "equip", weapon: kind }) : "",
      section === "medicine" || section === "batteries"
        ? order("Use", { kind: "use", medicine: kind })
        : "",
      count > 1
        ? order("Drop half", { kind: "discard", item: kind, count: Math.floor(count / 2) })
        : "",
      order("Drop", { kind: "discard", item: kind, count }),
    );
  });
}

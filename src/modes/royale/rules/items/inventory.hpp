#pragma once

#include "modes/royale/state/world.hpp"

namespace ringfall::royale {

// Items enter the match by create_item() and leave it by use_up(). All else only moves them.
Id create_item(World& world, Item item);
void use_up(World& world, Id item, std::int32_t count);

// The one way to change an item. It keeps the holders' kits in step.
void put_item(World& world, const Item& item);

void give_loadout(World& world, AgentId agent);
void take_item(World& world, Agent& agent, Id item);
void discard(World& world, Agent& agent, KindId kind, std::int32_t count);
// Discards, and then takes out of the kit what it no longer holds.
void put_down(World& world, Agent& agent, KindId kind, std::int32_t count);
void drop_everything(World& world, Agent& agent);

// Rebuilds the kits and the stock.
void index_items(World& world);

// How many of each kind exist, loaded rounds included.
std::vector<std::int64_t> count_items(const World& world);

}  // namespace ringfall::royale

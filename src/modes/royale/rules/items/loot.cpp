#include "modes/royale/rules/items/loot.hpp"

#include "modes/royale/rules/items/inventory.hpp"

namespace ringfall::royale {

void roll_loot(World& world, std::int32_t tier, Vec2 position, Random& random) {
    const Gear& gear = world.settings.gear;
    const Loot& loot = *world.settings.loot;
    const KindId kind = loot.tier_items[tier].draw(random);
    create_item(world, {.kind = kind, .count = gear[kind].stack, .position = position});
    const KindId ammunition = gear[kind].ammunition;
    if (ammunition == none || loot.ammunition_stacks == 0) return;
    create_item(world, {.kind = ammunition,
                        .count = gear[ammunition].stack * loot.ammunition_stacks,
                        .position = position});
}

void scatter_loot(World& world) {
    if (!world.settings.loot) return;
    const Loot& loot = *world.settings.loot;
    for (const PlacedItem& item : loot.items) {
        create_item(world, {.kind = item.kind, .count = item.count, .position = item.position});
    }
    Random& random = world.streams[Purpose::loot];
    for (const LootSpot& spot : loot.spots) {
        if (spot.tiers == nullptr) continue;
        const int rolls = (spot.rolls + random.below(one)) / one;
        for (int roll = 0; roll < rolls; ++roll) {
            const std::int32_t tier = spot.tiers->draw(random);
            roll_loot(world, tier, spot.position, random);
        }
    }
}

}  // namespace ringfall::royale

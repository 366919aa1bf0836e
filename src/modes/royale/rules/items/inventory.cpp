#include "modes/royale/rules/items/inventory.hpp"

#include "modes/royale/rules/reach.hpp"
#include "modes/royale/rules/tasks.hpp"

namespace ringfall::royale {
namespace {

void add_to_count(std::vector<std::int64_t>& counts, const Gear& gear, const Item& item, int sign) {
    counts[item.kind] += std::int64_t{sign} * item.count;
    const KindId ammunition = gear[item.kind].ammunition;
    if (ammunition != none) counts[ammunition] += std::int64_t{sign} * item.loaded;
}

void note_holding(World& world, const Item& item) {
    if (item.holder == none || item.count == 0) return;
    hold(world.kits[item.holder], item.kind, {item.id, item.count, item.loaded, item.wear},
         world.settings.gear);
}

// Moves `count` of a stack to a holder, or to the ground. Returns the stack that they are now in.
Id move_items(World& world, Item source, std::int32_t count, AgentId holder, Vec2 position) {
    const Id existing = holder == none ? none : world.kits[holder][source.kind].item;
    Item moved = existing != none ? world.items[existing] : source;
    if (existing != none || count < source.count) {
        if (existing == none) moved = {.id = world.items.size(), .kind = source.kind};
        moved.count += count;
        source.count -= count;
        put_item(world, source);
    }
    moved.holder = holder;
    moved.position = position;
    put_item(world, moved);
    return moved.id;
}

// What must be put down to make room for a worn kind.
KindId displaced_by(KindId kind, const Kit& kit, const Agent& agent, const Gear& gear) {
    if (kit.has(kind)) return kind;
    if (gear[kind].socket != Socket::gun) return kit.in(gear[kind].socket);
    if (kit.guns[1] == none) return none;
    return agent.weapon != none ? agent.weapon : kit.guns[0];
}

// The rounds go into the kit, or onto the ground if there is no room.
void unload_excess(World& world, Agent& agent, KindId weapon) {
    const Gear& gear = world.settings.gear;
    const Kit& kit = world.kits[agent.id];
    const std::int32_t excess = kit[weapon].loaded - magazine_size(weapon, kit, gear);
    if (excess <= 0) return;
    Item gun = world.items[kit[weapon].item];
    gun.loaded -= excess;
    put_item(world, gun);
    const KindId rounds = gear[weapon].ammunition;
    if (rounds == none) return;
    const bool fits = room_for(kit, rounds, gear, world.settings.handling.capacity) >= excess;
    Item stack = kit.has(rounds)
                     ? world.items[kit[rounds].item]
                     : Item{.id = world.items.size(), .kind = rounds, .holder = agent.id};
    stack.count += excess;
    put_item(world, stack);
    if (!fits) discard(world, agent, rounds, excess);
}

// The heaviest stack goes first.
void drop_overweight(World& world, Agent& agent) {
    const Gear& gear = world.settings.gear;
    const Kit& kit = world.kits[agent.id];
    const std::int64_t capacity = capacity_of(kit, gear, world.settings.handling.capacity);
    const auto weight_of = [&](KindId kind) {
        return gear[kind].socket == Socket::loose
                   ? std::int64_t{gear[kind].weight} * kit[kind].count
                   : 0;
    };
    while (kit.weight > capacity) {
        KindId heaviest = none;
        kit.for_each([&](KindId kind) {
            if (heaviest == none || weight_of(kind) > weight_of(heaviest)) heaviest = kind;
        });
        const std::int64_t excess = divide_up(kit.weight - capacity, gear[heaviest].weight);
        discard(world, agent, heaviest, narrow(std::min<std::int64_t>(excess, INT32_MAX)));
    }
}

// What a worn shield lacks is kept in its wearer's row, and goes with the shield when that is put
// down. The worn shield is the first to be drained.
void exchange_shield_gap(World& world, Agent& agent, Item shield) {
    const bool worn = shield.holder == agent.id;
    const Health lack =
        worn ? shield.wear
             : std::min(agent.shield_gap, world.settings.gear[shield.kind].shield->capacity);
    agent.shield_gap = std::min(agent.shield_gap + (worn ? lack : -lack), any_health.high);
    shield.wear = worn ? 0 : lack;
    put_item(world, shield);
}

// After something of this kind was put on or taken off.
void keep_to_limits(World& world, Agent& agent, KindId changed) {
    if (!world.settings.flags.gear_limits_last) return;
    const Kind& kind = world.settings.gear[changed];
    if (kind.backpack != nullptr) drop_overweight(world, agent);
    if (kind.attachment == nullptr && kind.weapon == nullptr) return;
    for (const KindId gun : std::array(world.kits[agent.id].guns)) {
        if (gun != none) unload_excess(world, agent, gun);
    }
}

}  // namespace

void put_item(World& world, const Item& item) {
    if (world.items.has(item.id)) {
        const AgentId before = world.items[item.id].holder;
        const bool leaves = before != none && (before != item.holder || item.count == 0);
        if (leaves) hold(world.kits[before], item.kind, {}, world.settings.gear);
    }
    world.items.set(item.count == 0 ? Item{.id = item.id, .kind = item.kind} : item);
    note_holding(world, item);
}

Id create_item(World& world, Item item) {
    item.id = world.items.size();
    add_to_count(world.stock, world.settings.gear, item, 1);
    put_item(world, item);
    return item.id;
}

void use_up(World& world, Id item, std::int32_t count) {
    Item rest = world.items[item];
    rest.count -= count;
    world.stock[rest.kind] -= count;
    put_item(world, rest);
}

void give_loadout(World& world, AgentId agent) {
    const Gear& gear = world.settings.gear;
    for (const auto& [kind, count] : world.physique(agent).starting_items) {
        const Weapon* weapon = gear[kind].weapon;
        create_item(world, {.kind = kind,
                            .count = count,
                            .loaded = weapon != nullptr ? weapon->magazine : 0,
                            .holder = agent});
    }
    world.agents[agent].weapon = world.kits[agent].guns[0];
}

void take_item(World& world, Agent& agent, Id item) {
    if (!world.items.has(item) || agent.status != Status::standing || agent.cooldown > 0) return;
    const Item found = world.items[item];
    const Handling& handling = world.settings.handling;
    const Length reach = handling.reach + world.physique(agent.id).radius;
    if (found.count == 0 || found.holder != none ||
        !within(found.position, world.position(agent.id), reach))
        return;
    if (!has_clear_reach(world.map, world.eye(agent.id), found.position)) return;

    const Gear& gear = world.settings.gear;
    const Kit& kit = world.kits[agent.id];
    std::int32_t count = 1;
    if (gear[found.kind].socket == Socket::loose) {
        count = std::min(found.count, room_for(kit, found.kind, gear, handling.capacity));
        if (count == 0) return;
    } else {
        discard(world, agent, displaced_by(found.kind, kit, agent, gear), 1);
    }
    const Id taken = move_items(world, found, count, agent.id, {});
    if (gear[found.kind].shield != nullptr) exchange_shield_gap(world, agent, world.items[taken]);
    if (gear[found.kind].weapon != nullptr && agent.weapon == none) agent.weapon = found.kind;
    agent.cooldown = handling.pickup_time * world.tick_rate();
    interrupt_task(agent);
    world.emit(PickedUp{agent.id, found.kind, count, found.id, found.position});
    keep_to_limits(world, agent, found.kind);
}

void discard(World& world, Agent& agent, KindId kind, std::int32_t count) {
    const Kit& kit = world.kits[agent.id];
    if (!kit.has(kind) || count <= 0) return;
    count = std::min(count, kit[kind].count);
    const Vec2 position = world.position(agent.id);
    const Id dropped = move_items(world, world.items[kit[kind].item], count, none, position);
    if (agent.weapon == kind) put_weapon_away(agent);
    if (world.settings.gear[kind].shield != nullptr)
        exchange_shield_gap(world, agent, world.items[dropped]);
    world.emit(Dropped{agent.id, kind, count, dropped, position});
}

void put_down(World& world, Agent& agent, KindId kind, std::int32_t count) {
    if (!world.kits[agent.id].has(kind) || count <= 0) return;
    discard(world, agent, kind, count);
    keep_to_limits(world, agent, kind);
}

void drop_everything(World& world, Agent& agent) {
    world.kits[agent.id].for_each([&](KindId kind) { discard(world, agent, kind, INT32_MAX); });
}

void index_items(World& world) {
    std::ranges::fill(world.kits, Kit{});
    for (const Item& item : world.items) note_holding(world, item);
    world.stock = count_items(world);
}

std::vector<std::int64_t> count_items(const World& world) {
    std::vector<std::int64_t> counts(world.settings.gear.kinds.size());
    for (const Item& item : world.items) add_to_count(counts, world.settings.gear, item, 1);
    return counts;
}

}  // namespace ringfall::royale

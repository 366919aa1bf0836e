#include "modes/royale/bots/tactics/needs.hpp"

#include "modes/royale/bots/tactics/gunnery.hpp"

namespace ringfall::royale {
namespace {

// In stacks, as they lie as loot.
constexpr int ammunition_stock = 4;
constexpr int other_stock = 2;

const GunRating& rating_of_carried(const Turn& turn, KindId gun) {
    static constexpr GunRating useless;
    return can_fight_with(gun, turn.kit(), turn.gear()) ? turn.context.guns[gun] : useless;
}

// Of the pair that it would have, keeping one gun and taking another.
std::int64_t worth_with(const Turn& turn, KindId kept, KindId taken) {
    return worth_of(rating_of_carried(turn, kept), turn.context.guns[taken]);
}

// A gun is no use without rounds, in it, in the kit or beside it.
bool can_feed(const Turn& turn, const Item& gun) {
    const KindId ammunition = turn.gear()[gun.kind].ammunition;
    if (ammunition == none || gun.loaded > 0 || turn.kit().has(ammunition)) return true;
    return std::ranges::find(turn.view.items, ammunition, &Item::kind) != turn.view.items.end();
}

int desire_for_gun(const Turn& turn, const Item& item, const Weapon& weapon) {
    if (turn.kit().has(item.kind) || !can_feed(turn, item)) return 0;
    const auto [first, second] = turn.kit().guns;
    if (weapon.calls_airdrop) return second == none && turn.context.rules.airdrops ? 20 : 0;
    if (!is_armed(turn.kit(), turn.gear())) return 90;
    if (second == none) return 60;
    const std::int64_t now =
        worth_of(rating_of_carried(turn, first), rating_of_carried(turn, second));
    const std::int64_t then =
        std::max(worth_with(turn, first, item.kind), worth_with(turn, second, item.kind));
    return then > now + now / 12 ? 60 : 0;
}

int desire_for_ammunition(const Turn& turn, KindId kind) {
    const Kit& kit = turn.kit();
    const bool fits = std::ranges::any_of(
        kit.guns, [&](KindId gun) { return gun != none && turn.gear()[gun].ammunition == kind; });
    if (!fits || kit[kind].count >= ammunition_stock * turn.gear()[kind].stack) return 0;
    return kit.has(kind) ? 30 : 100;
}

std::int64_t protection(const Armour& armour, Health wear) {
    return std::int64_t{armour.reduction} * (2 * armour.durability - wear) /
           std::max(armour.durability, 1);
}

// A shield counts by what it can hold, and a third as much by what it holds now.
int desire_for_shield(const Turn& turn, const Item& item) {
    const KindId worn = turn.kit().in(Socket::shield);
    if (worn == none) return 70;
    const auto worth = [&](KindId kind, Health lack) {
        const std::int64_t capacity = turn.gear()[kind].shield->capacity;
        return 4 * capacity - std::min<std::int64_t>(lack, capacity);
    };
    return worth(item.kind, item.wear) > worth(worn, turn.self().shield_gap) * 17 / 16 ? 55 : 0;
}

}  // namespace

bool is_armed(const Kit& kit, const Gear& gear) {
    return can_fight_with(kit.guns[0], kit, gear) || can_fight_with(kit.guns[1], kit, gear);
}

KindId spare_gun(const Turn& turn, KindId taken) {
    const auto [first, second] = turn.kit().guns;
    if (second == none) return none;
    return worth_with(turn, first, taken) < worth_with(turn, second, taken) ? first : second;
}

Ratio loot_need(const Turn& turn) {
    if (turn.context.loot.spots().empty()) return 0;
    const Kit& kit = turn.kit();
    const bool has_medicine = (kit.kinds & turn.gear().medicine_kinds) != 0;
    const bool is_protected =
        kit.in(Socket::vest) != none || shield_capacity(kit, turn.context.rules) > 0;
    return (is_armed(kit, turn.gear()) ? 0 : percent(50)) +
           (kit.guns[1] == none ? percent(10) : 0) + (is_protected ? 0 : percent(15)) +
           (kit.in(Socket::helmet) == none ? percent(10) : 0) + (has_medicine ? 0 : percent(15));
}

int desire_for(const Turn& turn, const Item& item) {
    const Gear& gear = turn.gear();
    const Kit& kit = turn.kit();
    const Kind& kind = gear[item.kind];
    const KindId worn = kit.in(kind.socket);
    if (kind.weapon != nullptr) return desire_for_gun(turn, item, *kind.weapon);
    if (kind.armour != nullptr) {
        const bool better =
            worn == none || protection(*kind.armour, item.wear) >
                                protection(*gear[worn].armour, kit[worn].wear) * 9 / 8;
        return better ? 50 : 0;
    }
    if (kind.shield != nullptr) return desire_for_shield(turn, item);
    if (kind.backpack != nullptr)
        return worn == none || kind.backpack->capacity > gear[worn].backpack->capacity ? 40 : 0;
    if (kind.attachment != nullptr) {
        const bool fits = std::ranges::any_of(
            kit.guns, [&](KindId gun) { return gun != none && ((kind.fits >> gun) & 1) != 0; });
        const bool better = worn == none || kind.rarity > gear[worn].rarity;
        return fits && better ? 15 : 0;
    }
    if (room_for(kit, item.kind, gear, turn.context.rules.handling.capacity) == 0) return 0;
    if (kind.medicine == nullptr && kind.throwable == nullptr && kind.battery == nullptr)
        return desire_for_ammunition(turn, item.kind);
    // Until it has rounds to fight with, it keeps room for them.
    if (kit[item.kind].count >= other_stock * kind.stack ||
        (!is_armed(kit, gear) && kit.weight > turn.context.rules.handling.capacity / 3))
        return 0;
    return kind.throwable == nullptr ? 25 : 10;
}

}  // namespace ringfall::royale

#include "modes/royale/settings/loot.hpp"

#include "modes/royale/settings/counts.hpp"

namespace ringfall::royale {

Keys keys_of(LootRegion& r) {
    return {
        key("center", "With radius: the region is this circle", r.center, any_coordinate),
        key("radius", "Of that circle", r.radius, any_length),
        key("town_radius", "The region is all towns at least this large", r.town_radius,
            any_length),
        key("rolls", "Items at each spot, on average", r.rolls, Range{0, 16 * one}),
        required(
            key("tiers", "A region needs a weight for each of its tiers", r.tiers, any_health)),
    };
}

Keys keys_of(PlaceLoot& p) {
    return {
        key("rolls", "Items at each spot, on average; its region's if absent", p.rolls,
            Range{0, 16 * one}),
        key("tiers", "A weight for each tier; its region's if absent", p.tiers, any_health),
    };
}

Keys keys_of(PlacedItem& i) {
    return {
        required(key("item", "It names what lies there", i.item)),
        required(key("position", "It says where the item lies", i.position, any_coordinate)),
        key("count", "How many", i.count, whole_numbers(1, 1000)),
    };
}

Keys keys_of(Loot& l) {
    return {
        key("tiers", "Tables of item weights, by name", l.tiers, any_health),
        key("regions", "A spot belongs to the first region that holds it", l.regions),
        key("places", "The loot of named places, which wins over the regions", l.places),
        key("ammunition_stacks", "That lie beside each gun", l.ammunition_stacks,
            whole_numbers(0, 10)),
        key("spots_per_km2", "On a map without loot points; at most 50,000 in all", l.spots_per_km2,
            whole_numbers(0, 100'000)),
        key("items", "Items at fixed places", l.items),
    };
}

bool holds(const LootRegion& region, const Map& map, Vec2 point) {
    if (region.center && !within(*region.center, point, region.radius)) return false;
    return !region.town_radius || std::ranges::any_of(map.layers().towns, [&](const Circle& town) {
        return town.radius >= *region.town_radius && contains(town, point);
    });
}

namespace {

// Like the map's own points, scattered ones are the same in every match.
std::vector<Vec2> loot_points(const Loot& loot, const Map& map) {
    if (!map.layers().loot_points.empty()) return map.layers().loot_points;
    std::vector<Vec2> points(std::min(wanted_spots(map, loot.spots_per_km2), max_scattered_spots));
    Random random = Random::stream(0, "loot spots");
    for (Vec2& point : points) point = random_ground(map, random);
    return points;
}

WeightedChoice choice_of_tiers(const Loot& loot, const Weights& tiers, const std::string& path) {
    WeightedChoice choice;
    for (const auto& [name, weight] : tiers) choice.add(loot.find_tier(name, path), weight);
    if (choice.empty()) reject(path, "no tier with a weight", "one or more");
    return choice;
}

void resolve_tables(Loot& loot, const Gear& gear) {
    for (const auto& [tier, weights] : loot.tiers) {
        WeightedChoice& items = loot.tier_items.emplace_back();
        for (const auto& [name, weight] : weights) {
            items.add(gear.find(name, fmt::format("loot.tiers.{}.{}", tier, name)), weight);
        }
        if (items.empty()) reject("loot.tiers." + tier, "no item with a weight", "one or more");
    }
    for (std::size_t i = 0; i < loot.regions.size(); ++i) {
        LootRegion& region = loot.regions[i];
        region.tier_choice =
            choice_of_tiers(loot, region.tiers, fmt::format("loot.regions.{}.tiers", i));
    }
}

// The places that have loot of their own.
std::vector<Place> resolve_place_loot(Loot& loot, std::span<const Place> places) {
    std::vector<Place> stocked;
    if (!loot.places) return stocked;
    for (auto& [name, own] : *loot.places) {
        const std::string path = "loot.places." + name;
        const std::optional<std::size_t> place = place_named(places, name);
        if (!place) {
            std::string known;
            for (const Place& other : places) known += (known.empty() ? "" : ", ") + other.name;
            reject(path, fmt::format("the unknown place \"{}\"", name),
                   known.empty() ? "nothing, as neither the scenario nor its map names a place"
                                 : known);
        }
        if (own.tiers) own.tier_choice = choice_of_tiers(loot, *own.tiers, path + ".tiers");
        stocked.push_back(places[*place]);
    }
    return stocked;
}

void add_spot(Loot& loot, Vec2 point, const Map& map, std::span<const Place> stocked) {
    LootSpot spot{point};
    const auto region = std::ranges::find_if(
        loot.regions, [&](const LootRegion& r) { return holds(r, map, point); });
    if (region != loot.regions.end()) {
        spot = {point, region->rolls, &region->tier_choice};
        ++region->spots;
    }
    if (const std::optional<std::size_t> place = place_at(stocked, point)) {
        PlaceLoot& own = loot.places->at(stocked[*place].name);
        spot.rolls = own.rolls.value_or(spot.rolls);
        if (own.tiers) spot.tiers = &own.tier_choice;
        if (spot.tiers != nullptr) ++own.spots;
    }
    if (spot.tiers != nullptr) loot.spots.push_back(spot);
}

}  // namespace

void WeightedChoice::add(std::int32_t value, Fixed weight) {
    if (weight == 0) return;
    running_totals_.push_back(weight + (empty() ? 0 : running_totals_.back()));
    values_.push_back(value);
}

std::int32_t WeightedChoice::draw(Random& random) const {
    const std::int64_t ticket = random.below(running_totals_.back());
    std::size_t passed = 0;
    for (const std::int64_t total : running_totals_) passed += total <= ticket ? 1 : 0;
    return values_[passed];
}

std::int32_t Loot::find_tier(const std::string& name, const std::string& path) const {
    const auto found = tiers.find(name);
    if (found == tiers.end())
        reject(path, fmt::format("the unknown tier \"{}\"", name), "a name in loot.tiers");
    return narrow(std::distance(tiers.begin(), found));
}

void resolve(Loot& loot, const Gear& gear, const Scenario& scenario) {
    const Map& map = *scenario.map;
    resolve_tables(loot, gear);
    const std::vector<Place> stocked = resolve_place_loot(loot, scenario.places);
    for (const Vec2 point : loot_points(loot, map)) {
        if (map.on_mainland(point)) add_spot(loot, point, map, stocked);
    }
    for (std::size_t i = 0; i < loot.items.size(); ++i) {
        PlacedItem& item = loot.items[i];
        const std::string path = fmt::format("loot.items.{}", i);
        item.kind = gear.find(item.item, path + ".item");
        require_on_map(map, item.position, path + ".position");
        if (gear[item.kind].socket != Socket::loose && item.count != 1) {
            reject(path + ".count", std::to_string(item.count), "1, since it is worn");
        }
        loot.spots.push_back({item.position});
    }
}

Vec2 random_ground(const Map& map, Random& random) {
    const Regions& regions = map.regions();
    return map.center_of(regions.mainland_cell(random.below(regions.mainland_cells())));
}

}  // namespace ringfall::royale

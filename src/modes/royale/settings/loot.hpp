#pragma once

#include "engine/scenario/scenario.hpp"
#include "modes/royale/settings/gear.hpp"

namespace ringfall::royale {

using Weights = std::map<std::string, Fixed>;

// Draws a value with a chance in proportion to its weight.
class WeightedChoice {
public:
    void add(std::int32_t value, Fixed weight);
    bool empty() const { return values_.empty(); }
    std::int32_t draw(Random& random) const;

private:
    std::vector<std::int32_t> values_;
    std::vector<std::int64_t> running_totals_;
};

struct LootRegion {
    std::optional<Vec2> center;
    Length radius = 0;
    std::optional<Length> town_radius;
    Fixed rolls = one;
    Weights tiers;

    // Set by resolve().
    WeightedChoice tier_choice;
    std::int32_t spots = 0;
};

bool holds(const LootRegion& region, const Map& map, Vec2 point);

// The loot of a named place. What it leaves out is as in the region that holds the spot.
struct PlaceLoot {
    std::optional<Fixed> rolls;
    std::optional<Weights> tiers;

    // Set by resolve().
    WeightedChoice tier_choice;
    std::int32_t spots = 0;
};

struct PlacedItem {
    std::string item;
    Vec2 position;
    std::int32_t count = 1;

    KindId kind = none;  // set by resolve()
};

// A point where loot may lie. Players know these, but not what a match puts there.
struct LootSpot {
    Vec2 position;
    Fixed rolls = one;
    const WeightedChoice* tiers = nullptr;  // null at an item that the scenario places
};

struct Loot {
    std::map<std::string, Weights> tiers;
    std::vector<LootRegion> regions;
    std::optional<std::map<std::string, PlaceLoot>> places;
    std::int32_t ammunition_stacks = 2;
    std::int32_t spots_per_km2 = 100;
    std::vector<PlacedItem> items;

    // Set by resolve().
    std::vector<WeightedChoice> tier_items;
    std::vector<LootSpot> spots;

    // Rejects an unknown name as the fault of the key at `path`.
    std::int32_t find_tier(const std::string& name, const std::string& path) const;
};

Keys keys_of(Loot& loot);
void resolve(Loot& loot, const Gear& gear, const Scenario& scenario);

// Uniform over the mainland's cells, at a cell's centre.
Vec2 random_ground(const Map& map, Random& random);

}  // namespace ringfall::royale

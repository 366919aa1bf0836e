#include "modes/royale/bots/planner/loot_map.hpp"

namespace ringfall::royale {
namespace {

constexpr Length site_size = metres(128);

}  // namespace

LootMap::LootMap(const Map& map, const Settings& settings)
    : map_(&map), grid_(map.size(), metres(64), 0), values_(square_at(map.size()) + 1) {
    if (!settings.loot) return;
    std::vector<std::int64_t> rolls(values_.size());
    for (const LootSpot& spot : settings.loot->spots) {
        grid_.insert(narrow(std::ssize(spots_)), spot.position);
        spots_.push_back(spot.position);
        std::int64_t& sum = rolls[square_at(spot.position)];
        if (sum == 0) sites_.push_back({spot.position});
        sum += spot.region == none ? one : std::max(settings.loot->regions[spot.region].rolls, 1);
    }
    const std::int64_t richest = *std::ranges::max_element(rolls);
    for (Site& site : sites_) {
        site.value = scale(rolls[square_at(site.place)], one, richest);
        values_[square_at(site.place)] = site.value;
    }
}

std::size_t LootMap::square_at(Vec2 point) const {
    point = map_->clamp(point);
    return static_cast<std::size_t>(point.y / site_size) * (map_->size().x / site_size + 1) +
           point.x / site_size;
}

}  // namespace ringfall::royale

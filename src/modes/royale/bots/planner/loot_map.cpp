#include "modes/royale/bots/planner/loot_map.hpp"

namespace ringfall::royale {
namespace {

constexpr Length site_size = metres(128);
constexpr std::size_t most_hot_spots = 24;
constexpr Length hot_spot_spacing = metres(250);
constexpr Length widest_spacing = metres(1024);  // of the places that teams get to themselves

}  // namespace

LootMap::LootMap(const Map& map, const Settings& settings)
    : map_(&map), grid_(map.size(), metres(32), 0), values_(square_at(map.size()) + 1) {
    if (!settings.loot) return;
    std::vector<std::int64_t> rolls(values_.size());
    for (const LootSpot& spot : settings.loot->spots) {
        grid_.insert(narrow(std::ssize(spots_)), spot.position);
        spots_.push_back(spot.position);
        std::int64_t& sum = rolls[square_at(spot.position)];
        if (sum == 0) sites_.push_back({spot.position});
        sum += std::max(spot.rolls, 1);
    }
    const std::int64_t richest = *std::ranges::max_element(rolls);
    for (Site& site : sites_) {
        site.value = scale(rolls[square_at(site.place)], one, richest);
        values_[square_at(site.place)] = site.value;
    }
    for (const Site& district : districts()) {
        const auto is_near = [&](const Site& other) {
            return within(other.place, district.place, hot_spot_spacing);
        };
        if (hot_spots_.size() < most_hot_spots && std::ranges::none_of(hot_spots_, is_near))
            hot_spots_.push_back(district);
    }
}

// Each site with the value of those around it added, the richest first.
std::vector<LootMap::Site> LootMap::districts() const {
    std::vector<Site> districts = sites_;
    for (Site& district : districts) {
        for (const Length south : {-site_size, 0, site_size}) {
            for (const Length east : {-site_size, 0, site_size}) {
                const Vec2 point = district.place + Vec2{east, south};
                if (map_->contains(point)) district.value += value_at(point) / 2;
            }
        }
    }
    std::ranges::stable_sort(districts, std::ranges::greater(), &Site::value);
    return districts;
}

std::vector<Vec2> LootMap::spread_places(std::size_t count) const {
    const std::vector<Site> candidates = districts();
    std::vector<Vec2> places;
    Grid taken(map_->size(), site_size, 0);
    for (Length spacing = widest_spacing; spacing >= metres(1); spacing /= 2) {
        for (const Site& site : candidates) {
            if (places.size() == count) return places;
            bool free = true;
            taken.for_each_in({site.place, spacing}, [&](const Grid::Entry&) { free = false; });
            if (!free) continue;
            taken.insert(0, site.place);
            places.push_back(site.place);
        }
    }
    return places;
}

std::size_t LootMap::square_at(Vec2 point) const {
    point = map_->clamp(point);
    return static_cast<std::size_t>(point.y / site_size) * (map_->size().x / site_size + 1) +
           point.x / site_size;
}

}  // namespace ringfall::royale

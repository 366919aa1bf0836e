#include "lab/metrics/places.hpp"

#include <fmt/format.h>

#include "core/sort.hpp"

namespace ringfall::lab {
namespace {

// The area of land in a box of which `counts` holds, in square ten-thousandths.
template <class Counts>
double land_area(const Map& map, Vec2 corner, Vec2 size, int samples, Counts counts) {
    int found = 0;
    for (int row = 0; row < samples; ++row) {
        for (int column = 0; column < samples; ++column) {
            const Vec2 point =
                corner + Vec2{scale(size.x, 2 * column + 1, 2 * std::int64_t{samples}),
                              scale(size.y, 2 * row + 1, 2 * std::int64_t{samples})};
            if (map.terrain(map.cell_at(point)) != Terrain::water && counts(point)) ++found;
        }
    }
    return static_cast<double>(size.x) * size.y * found / (samples * samples);
}

}  // namespace

std::vector<Circle> named_towns(const Map& map) {
    constexpr std::size_t most_named = 10;
    std::vector<Circle> towns = map.layers().towns;
    sort_by(towns, [](const Circle& town) { return -town.radius; });
    towns.resize(std::min(towns.size(), most_named));
    return towns;
}

std::string place_name(const Map& map, std::span<const Circle> named, Vec2 point) {
    if (named.empty()) return {};
    const auto holds_point = [point](const Circle& town) { return contains(town, point); };
    const auto town = std::ranges::find_if(named, holds_point);
    if (town != named.end()) return fmt::format("town {}", town - named.begin() + 1);
    return std::ranges::any_of(map.layers().towns, holds_point) ? "smaller towns" : "countryside";
}

std::span<const Place> authored_places(const Scenario& scenario) {
    const std::span<const Place> places = scenario.places;
    if (scenario.map->layers().towns.empty()) return places;
    return places.first(scenario.place_entries ? scenario.place_entries->size() : 0);
}

std::optional<std::size_t> counted_place(const Scenario& scenario, Vec2 point) {
    const std::span<const Place> authored = authored_places(scenario);
    if (const auto place = place_at(authored, point)) return place;
    const auto town = place_at(std::span(scenario.places).subspan(authored.size()), point);
    return town ? std::optional(authored.size() + *town) : std::nullopt;
}

std::vector<double> land_shares(const Scenario& scenario) {
    if (scenario.places.empty()) return {};
    const Map& map = *scenario.map;
    const double land = land_area(map, {}, map.size(), 96, [](Vec2) { return true; });
    std::vector<double> shares;
    for (const Place& place : scenario.places) {
        const auto overlaps = [&place](const Place& other) {
            return &other != &place &&
                   within(place.center, other.center, place.radius + other.radius);
        };
        const bool alone = std::ranges::none_of(scenario.places, overlaps);
        const auto counts = [&](Vec2 point) {
            return contains(place, point) &&
                   (alone || counted_place(scenario, point) == shares.size());
        };
        const Vec2 reach{place.radius, place.radius};
        const Vec2 corner = map.clamp(place.center - reach);
        const double area =
            land_area(map, corner, map.clamp(place.center + reach) - corner, 24, counts);
        shares.push_back(land > 0 ? std::min(area / land, 1.0) : 0);
    }
    return shares;
}

}  // namespace ringfall::lab

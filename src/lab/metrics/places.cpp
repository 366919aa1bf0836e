#include "lab/metrics/places.hpp"

#include <fmt/format.h>

#include "core/sort.hpp"

namespace ringfall::lab {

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

}  // namespace ringfall::lab

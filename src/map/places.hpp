#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/geometry.hpp"

namespace ringfall {

inline constexpr std::size_t max_places = 1000;
inline constexpr std::size_t max_place_name = 256;  // bytes
inline constexpr std::size_t max_place_corners = 256;

// A named part of a map. A scenario's own are in Scenario::places, with those of its map.
struct Place {
    std::string name;
    Vec2 center;
    Length radius = 0;
    std::vector<Vec2> outline;  // of a place that is no circle; the radius then encloses it

    friend bool operator==(const Place&, const Place&) = default;
};

// A place of this shape, of three corners or more, with its centre in the middle of its extent.
Place outlined_place(std::string name, std::vector<Vec2> outline);

bool contains(const Place& place, Vec2 point);

// The index of the place that holds the point: of several, the smallest, and then the first.
std::optional<std::size_t> place_at(std::span<const Place> places, Vec2 point);

std::optional<std::size_t> place_named(std::span<const Place> places, std::string_view name);

}  // namespace ringfall

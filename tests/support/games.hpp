#pragma once

#include "scenario/game.hpp"

namespace testing {

// A scenario from JSON text, over a flat map of 200 m unless it has its own.
ringfall::GamePtr game_from(std::string_view json);

constexpr ringfall::Fixed fixed(double value) {
    return static_cast<ringfall::Fixed>(value * ringfall::one + (value < 0 ? -0.5 : 0.5));
}
constexpr ringfall::Vec2 at(double x, double y) {
    return {fixed(x), fixed(y)};
}
constexpr double real(std::int64_t value) {
    return static_cast<double>(value) / ringfall::one;
}

}  // namespace testing

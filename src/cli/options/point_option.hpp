#pragma once

#include "core/decimal.hpp"
#include "core/error.hpp"
#include "core/vec.hpp"

namespace ringfall::cli {

// Reads the "X,Y" of an option, each from 0 to the limit's.
inline Vec2 parse_point(std::string_view option, std::string_view text, Vec2 limit) {
    const std::size_t comma = text.find(',');
    const auto x = parse_decimal(text.substr(0, comma));
    const auto y =
        comma == std::string_view::npos ? std::nullopt : parse_decimal(text.substr(comma + 1));
    if (!x || !y || *x < 0 || *y < 0 || *x > limit.x || *y > limit.y) {
        fail("{}: found \"{}\"; allowed: X,Y from 0,0 to {},{}", option, text, to_decimal(limit.x),
             to_decimal(limit.y));
    }
    return {narrow(*x), narrow(*y)};
}

}  // namespace ringfall::cli

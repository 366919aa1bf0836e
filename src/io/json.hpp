#pragma once

#include <nlohmann/json.hpp>

#include "core/vec.hpp"

namespace ringfall {

// Keeps keys in the order they were added, which is the order people read them in.
using Json = nlohmann::ordered_json;

// Ten-thousandths as a plain number: 45000 gives 4.5, and 50000 gives 5.
Json decimal_json(std::int64_t value);
Json point_json(Vec2 point);
Json seconds_json(Tick ticks, std::int32_t tick_rate);

// Strict JSON, or a value that is_discarded(). The parser is slow to compile, so other layers call
// this and not Json::parse().
Json try_parse_json(std::string_view text);

// On one line. Bytes that are not UTF-8 are replaced, not refused.
std::string to_line(const Json& json);

// Indented, with lists of plain values kept on one line.
std::string to_pretty(const Json& json);

}  // namespace ringfall

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "core/fixed.hpp"

namespace ringfall {

// Reads "-12.5" or "1e-3" as ten-thousandths, rounding further digits half away from zero and
// saturating at +-10^17. It uses no floating point and no locale. Empty for any other text.
std::optional<std::int64_t> parse_decimal(std::string_view text);

// The shortest text that reads back as the same ten-thousandths: "4.5", "-3", "0.0001".
std::string to_decimal(std::int64_t value);

// Reads the decimal digits of any 64-bit unsigned value. Empty for any other text.
std::optional<std::uint64_t> parse_unsigned(std::string_view text);

// Reads "7", or a rising range such as "1..20", as its first and last value. Empty for other text.
std::optional<std::pair<std::uint64_t, std::uint64_t>> parse_range(std::string_view text);

}  // namespace ringfall

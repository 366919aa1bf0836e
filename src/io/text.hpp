#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/fixed.hpp"

namespace ringfall {

// Users' text made safe for a terminal: control characters are spelled out as \xNN, and what
// with_overrides_escaped() covers as \uNNNN.
std::string printable(std::string_view text);

// Spells out as \uNNNN, which in JSON means the same, the characters that JSON leaves bare and that
// a terminal or XML cannot take: U+0080 to U+009F, U+FFFE, U+FFFF, and those that break or reorder
// a line.
std::string with_overrides_escaped(std::string_view text);

// "21:07", or "1:02:45" from an hour on.
std::string clock_time(Tick ticks, std::int32_t tick_rate);

// Without the spaces, tabs and line ends around it.
std::string_view trimmed(std::string_view text);

// Of the ASCII letters; other bytes stay.
std::string lower_case(std::string_view text);

// In the pattern, * stands for any text, and every other character for itself.
bool matches_pattern(std::string_view text, std::string_view pattern);

// "a, b, c".
std::string joined(std::span<const std::string> words);

// ` (did you mean "x"?)`, naming the known word that `word` is most likely a slip for; empty if
// none is close.
std::string did_you_mean(std::string_view word, std::span<const std::string> known);

}  // namespace ringfall

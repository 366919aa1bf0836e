#pragma once

#include "io/json.hpp"

namespace ringfall {

// A parsed value takes far more memory than its text, and a key is found by search, so these are
// checked before anything is parsed.
inline constexpr int max_json_depth = 32;
inline constexpr std::size_t max_json_values = 2'000'000;
inline constexpr std::size_t max_json_containers = 1'000'000;  // objects and lists
inline constexpr std::size_t max_json_keys = 4096;             // of one object

// Parses JSON as people save it: UTF-8 or UTF-16, a byte order mark, comments, trailing commas.
// A repeated key is ambiguous, so it is an error. Errors give the line and column, not the file.
Json parse_json_text(std::string_view bytes);

// The same for a format that holds long lists of numbers.
Json parse_long_json_text(std::string_view bytes, std::size_t max_values);

// Fails on UTF-8 text that is beyond the limits of parse_json_text().
void check_json_limits(std::string text);

// A value in a few words, for "found ..." in an error.
std::string describe(const Json& value);

}  // namespace ringfall

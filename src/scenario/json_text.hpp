#pragma once

#include "io/json.hpp"

namespace ringfall {

inline constexpr int max_json_depth = 32;

// From UTF-8 or UTF-16, without a byte order mark.
std::string as_utf8(std::string_view bytes);

// Parses JSON as people save it: UTF-8 or UTF-16, a byte order mark, comments, trailing commas.
// A repeated key is ambiguous, so it is an error. Errors give the line and column, not the file.
Json parse_json_text(std::string_view bytes);

// A value in a few words, for "found ..." in an error.
std::string describe(const Json& value);

}  // namespace ringfall

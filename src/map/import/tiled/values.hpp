#pragma once

#include <optional>

#include "io/json.hpp"

// The members of Tiled's JSON objects. An error names the key, what was found and what is allowed.

namespace ringfall::tiled {

inline constexpr int max_pixel_place = 10'000'000;

// A map, a tileset or a template, saved as JSON or as XML.
Json parse_tiled_file(std::string_view bytes);

std::string described(const Json& value);
bool is_whole_in(const Json& value, double low, double high);  // 3.0 is whole too
std::optional<bool> truth_of(const Json& value);               // of true, "true", 1 and the like

const Json& member(const Json& object, const char* key);
const Json& list_at(const Json& object, const char* key);
int whole_at(const Json& object, const char* key, int low, int high);
std::uint32_t tile_id_at(const Json& object, const char* key);

// Tiled leaves out the members that these read while they are zero, empty or false.
double number_at(const Json& object, const char* key);
std::string text_at(const Json& object, const char* key);
std::string keyword_at(const Json& object, const char* key);  // one of Tiled's own, in lower case
bool flag_at(const Json& object, const char* key);

}  // namespace ringfall::tiled

#pragma once

#include <span>
#include <string>
#include <vector>

#include "io/json.hpp"

namespace ringfall {

// Paths into JSON, as --set spells them.

using KeyPath = std::vector<std::string>;

KeyPath split_path(std::string_view path);
std::string join_path(std::span<const std::string> path);

// The path up to its first dot, or further if the parent has such a key, as "5.56mm" is one.
std::string_view first_key(const Json* parent, std::string_view path);

// The value at a path such as "circles.phases.2.wait", or null.
const Json* find_path(const Json& json, std::string_view path);
const Json* find_keys(const Json& json, std::span<const std::string> path);

}  // namespace ringfall

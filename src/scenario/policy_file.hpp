#pragma once

#include "engine/control/policy.hpp"

namespace ringfall {

// An error names the file, the JSON path, what was found and what is allowed.
Policy read_policy(const std::string& path);

// One of the folder policies/, as it was when the program was built, by its name without ".json".
std::optional<Policy> find_shipped_policy(const std::string& name);

}  // namespace ringfall

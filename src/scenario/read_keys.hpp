#pragma once

#include "engine/scenario/keys.hpp"
#include "io/json.hpp"

namespace ringfall {

// Validates the JSON and stores it in the slot. A null member counts as absent. Faults are
// KeyErrors whose paths start with `path`.
void read_keys(const Json& json, const Slot& slot, const std::string& path = {});

}  // namespace ringfall

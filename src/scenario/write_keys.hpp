#pragma once

#include "engine/scenario/keys.hpp"
#include "io/json.hpp"

namespace ringfall {

// JSON that read_keys() turns back into the same values. Absent optional keys are left out.
Json write_keys(const Slot& slot);

}  // namespace ringfall

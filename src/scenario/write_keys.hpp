#pragma once

#include "io/json.hpp"
#include "sim/keys.hpp"

namespace ringfall {

// JSON that read_keys() turns back into the same values. Absent optional keys are left out.
Json write_keys(const Slot& slot);

}  // namespace ringfall

#pragma once

#include "io/json.hpp"

namespace ringfall {

// A JSON Schema (draft 7) of all modes' scenarios, from the keys that the parser reads. It requires
// no key and allows null for each, since a file may only patch the one that it extends.
Json scenario_schema();

}  // namespace ringfall

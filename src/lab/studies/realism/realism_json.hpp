#pragma once

#include "lab/studies/realism/realism.hpp"

namespace ringfall::lab {

// What `realism --json` prints. Before any match, it has the same keys.
Json realism_json(const Realism& realism);

}  // namespace ringfall::lab

#pragma once

#include "io/json.hpp"
#include "lab/studies/compare.hpp"

namespace ringfall::lab {

// What `compare --json` prints.
Json comparison_json(const Comparison& comparison);

// One row for each figure.
std::string comparison_csv(const Comparison& comparison);

}  // namespace ringfall::lab

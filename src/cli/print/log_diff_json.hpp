#pragma once

#include "io/json.hpp"
#include "logs/log_diff.hpp"

namespace ringfall::cli {

// With the keys that a comparison of replays has, and those of its own.
Json log_diff_json(const logs::LogComparison& comparison, const logs::Columns& columns);

}  // namespace ringfall::cli

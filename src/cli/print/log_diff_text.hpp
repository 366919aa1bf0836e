#pragma once

#include "logs/log_diff.hpp"

namespace ringfall::cli {

void print_log_diff(const logs::LogComparison& comparison, const logs::Columns& columns);

}  // namespace ringfall::cli

#pragma once

#include <vector>

#include "io/json.hpp"

namespace ringfall {

// A value that two documents disagree on; null on the side that lacks it.
struct JsonChange {
    std::string path;  // as --set spells it
    Json a;
    Json b;
};

std::vector<JsonChange> changes_between(const Json& a, const Json& b);

}  // namespace ringfall

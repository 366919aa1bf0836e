#pragma once

#include <streambuf>

#include "io/json.hpp"
#include "lab/metrics/record.hpp"

// Files of the PUBG API (pubg/api-documentation-content). Both may throw Json::exception.

namespace ringfall::lab {

// A match object says who lasted how long, but not by what weapon or where.
MatchRecord read_pubg_match(const Json& document);

// Holds one event at a time, however long the file is.
MatchRecord read_pubg_telemetry(std::streambuf& events);

}  // namespace ringfall::lab

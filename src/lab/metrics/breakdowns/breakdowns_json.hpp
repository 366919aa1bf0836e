#pragma once

#include "io/json.hpp"
#include "lab/metrics/summary.hpp"

// The keys of a report that go by name. Each is null where the matches have no such names.

namespace ringfall::lab {

Json weapons_json(const Summary& summary);
Json places_json(const Summary& summary);
Json wins_json(const Summary& summary);

// Adds "ideal_time_to_kill" and "ideal_shots_to_kill" to each gun, by armour and then by range.
void add_ideal_kills(Json& weapons, std::span<const IdealKill> kills);

}  // namespace ringfall::lab

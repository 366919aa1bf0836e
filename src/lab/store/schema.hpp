#pragma once

#include <array>

#include "lab/run/origin.hpp"
#include "sqlite/database.hpp"

namespace ringfall::lab {

// In the order of Causes.
inline constexpr std::array<std::string_view, 3> recorded_causes_names{"none", "zone", "all"};

// Whether the file has no tables yet. Fails if it has some and is no store that this build reads.
bool is_blank(Database& database);

bool has_table(Database& database, const std::string& name);

// docs/results.md describes the tables.
void create_tables(Database& database, const Origin& origin);

// Without the extent of real matches and the names of the counts, which take a search.
Origin read_origin(Database& database);

}  // namespace ringfall::lab

#pragma once

#include "lab/run/workers.hpp"
#include "lab/studies/find/conditions.hpp"

namespace ringfall::lab {

class MergedStores;

// A match that meets every condition.
struct FoundMatch {
    std::string name;
    std::optional<Seed> seed;
    Hash hash = 0;
    std::vector<Json> values;  // one for each condition
    Figure time;               // of the first event that the first condition on events counted
};

struct SeedSearch {
    std::vector<Condition> conditions;
    SummaryOptions options;
    std::uint64_t limit = UINT64_MAX;  // the search ends with this many

    // Filled by the search, which takes the seeds in order.
    std::uint64_t searched = 0;
    std::vector<Measure> measures;  // one for each condition
    std::vector<FoundMatch> found;
};

void search_seeds(SeedSearch& search, const Game& game, const Origin& origin, SeedRange seeds,
                  const Workers& workers);

// All matches of the stores, or those of some seeds.
void search_stores(SeedSearch& search, MergedStores& stores, std::optional<SeedRange> seeds);

Json search_json(const SeedSearch& search, const Origin& origin);

}  // namespace ringfall::lab

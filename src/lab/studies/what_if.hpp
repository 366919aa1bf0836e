#pragma once

#include <filesystem>

#include "lab/run/workers.hpp"
#include "lab/studies/agreement.hpp"
#include "lab/studies/compare.hpp"

namespace ringfall::lab {

class Variations;

// Both sides of a question as one population of bots plays them.
struct WhatIfAnswer {
    std::string population;
    std::string description;
    Summary a;
    Summary b;
    Comparison comparison;
};

struct WhatIf {
    SeedRange seeds;
    SummaryOptions options;
    std::vector<std::string> populations;  // one or more
    std::vector<std::string> metrics;      // to judge; if empty, all that change significantly
    std::optional<Topic> topic;            // narrows those
    std::optional<std::filesystem::path> store_folder;

    // Filled by run_what_if().
    std::vector<WhatIfAnswer> answers;
    std::optional<Agreement> agreement;  // where there are several populations
};

// Checks both sides under every population, then plays each on the same seeds.
void run_what_if(WhatIf& what_if, Variations& a, Variations& b, const Workers& workers);

// The first answer as `compare` gives it, and all of them under "populations".
Json what_if_json(const WhatIf& what_if);

// One row for each population and metric.
std::string what_if_csv(const WhatIf& what_if);

}  // namespace ringfall::lab

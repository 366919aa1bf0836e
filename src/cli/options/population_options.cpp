#include "cli/options/population_options.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "play/populations.hpp"

namespace ringfall::cli {

void declare_population(Arguments& arguments, std::vector<std::string>& overrides) {
    const auto take = [&overrides](const std::string& name) {
        overrides.insert(overrides.begin(), population_override(name));
    };
    arguments.option("--population", take,
                     "Other bots: a population that `ringfall scenarios` lists, or a file");
}

void PopulationOptions::declare(Arguments& arguments) {
    arguments.flag("--populations", shipped,
                   "Ask again under each shipped population of bots, and say whether they agree");
    arguments.option(
        "--population", named,
        "Ask under this population of bots: a shipped name, own, or a file; repeatable");
}

std::vector<std::string> PopulationOptions::names_for(const Document& scenario) const {
    std::vector<std::string> names;
    if (shipped) {
        names.emplace_back(own_population);
        for (const Population& population : shipped_populations()) {
            if (population.suits(scenario)) names.push_back(population.name);
        }
        if (names.size() == 1)
            fail("--populations: none is shipped for the mode that {} plays", scenario.name);
    }
    for (const std::string& name : named) {
        if (std::ranges::count(names, name) == 0) names.push_back(name);
    }
    return names;
}

}  // namespace ringfall::cli

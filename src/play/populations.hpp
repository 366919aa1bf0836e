#pragma once

#include "scenario/document.hpp"

namespace ringfall {

// A population is chosen by the override "population=NAME", so it goes wherever overrides go.
inline constexpr std::string_view population_key = "population";

// The name of the scenario's bots as they are.
inline constexpr std::string_view own_population = "own";

// Another kind of players for any scenario of a mode, as changes to its "bots".
struct Population {
    std::string name;
    std::string description;
    std::string mode;
    std::vector<std::string> changes;  // as --set

    bool suits(const Document& scenario) const;
};

// The folder scenarios/populations, as it was when the program was built.
std::vector<Population> shipped_populations();

// A shipped one by its name, or else a file.
Population load_population(const std::string& name_or_path);

std::string population_override(std::string_view name);

// A change to an entry that the scenario lacks, such as one temperament, is passed over. A table
// without entries first gets one called "default". Returns what was done, in people's words.
std::string apply_population(Document& document, const std::string& name_or_path);

}  // namespace ringfall

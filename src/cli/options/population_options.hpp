#pragma once

#include "cli/arguments.hpp"
#include "scenario/document.hpp"

namespace ringfall::cli {

// --population NAME, which goes first among the overrides. Declare it after --set.
void declare_population(Arguments& arguments, std::vector<std::string>& overrides);

// --population and --populations, for the commands that can ask their question several times.
struct PopulationOptions {
    std::vector<std::string> named;
    bool shipped = false;

    void declare(Arguments& arguments);

    // Empty if neither option is given.
    std::vector<std::string> names_for(const Document& scenario) const;
};

}  // namespace ringfall::cli

#pragma once

#include "cli/arguments.hpp"
#include "scenario/game.hpp"

namespace ringfall::cli {

// SCENARIO, --set and --json, for every command that takes a scenario.
struct ScenarioOptions {
    std::string name;
    std::vector<std::string> overrides;
    bool json = false;

    void declare(Arguments& arguments);

    // Echoes each override, unless the output is JSON.
    GamePtr load(std::vector<std::string>* warnings = nullptr) const;
};

}  // namespace ringfall::cli

#pragma once

#include "cli/options/bot_options.hpp"
#include "lab/run/variations.hpp"

namespace ringfall::cli {

// SCENARIO, --set and --json, for every command that takes a scenario.
struct ScenarioOptions {
    std::string name;
    std::vector<std::string> overrides;
    bool json = false;
    BotOptions bot_options;
    bool takes_replay = true;  // for the help

    void declare(Arguments& arguments);

    // With --population and --bot too.
    void declare_with_bots(Arguments& arguments);

    // For the commands that need a scenario's file.
    void refuse_replay() const;

    // The scenario for a study that varies it, with the external bots.
    lab::Variations variations() const;

    // Echoes each override, unless the output is JSON. `merged` gets the JSON that was resolved.
    GamePtr load(std::vector<std::string>* warnings = nullptr, Json* merged = nullptr) const;

    // Also warns of keys that will not do what they say.
    GamePtr load_to_play() const;

private:
    std::pair<Document, GamePtr> read_and_build() const;
};

}  // namespace ringfall::cli

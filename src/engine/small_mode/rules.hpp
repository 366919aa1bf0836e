#pragma once

#include "engine/scenario/scenario.hpp"
#include "engine/state/match.hpp"

namespace ringfall {

// The Rules of a small mode, but for resolve(), tallies() and render_spec(). Settings has
// keys_of(), and `groups`, with keys_of() for each entry of "agents". World is made of (scenario,
// settings, seed).
template <class World, class Settings, class Commands, class Events>
class SmallModeRules : public Rules {
public:
    Keys keys() final { return keys_of(settings); }

    Keys agent_keys(std::size_t group) final {
        if (group >= settings.groups.size()) settings.groups.resize(group + 1);
        return keys_of(settings.groups[group]);
    }

    std::vector<PhasePlan> phases(const Scenario& /*scenario*/, Seed /*seed*/) const final {
        return {};
    }

    // A mode with labels of its own adds them to this. Its lengths are not metres.
    Schema schema(const Scenario& scenario) const override {
        Schema schema{
            .commands = Commands::layouts(), .events = Events::layouts(), .length_unit = ""};
        const World world(scenario, settings, 0);
        for (const Table* table : world.tables()) schema.tables.push_back(table->layout());
        return schema;
    }

    std::unique_ptr<Match> start(const Scenario& scenario, Seed seed) const final {
        return std::make_unique<World>(scenario, settings, seed);
    }

    Settings settings;
};

}  // namespace ringfall

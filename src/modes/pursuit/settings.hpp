#pragma once

#include "engine/scenario/scenario.hpp"
#include "modes/pursuit/rows.hpp"

namespace ringfall::pursuit {

// An entry of "agents". resolve() fills in the speed and turn rate of its role.
struct BirdSettings {
    Role role = Role::chick;
    std::optional<Speed> speed;
    std::optional<Fixed> turn_rate;  // degrees a second
    std::optional<Fixed> heading;    // degrees
    Length radius = centimetres(40);
};

struct Settings {
    std::vector<BirdSettings> groups;
    Length capture_radius = metres(2);
    Length wingspan = metres(4);
    Length spacing = centimetres(250);
    bool line_up = true;

    // Set by resolve(); none if the side has no bird.
    TeamId eagles = none;
    TeamId flock = none;
    bool open_ground = false;  // set by resolve() if the map has no walls
};

Keys keys_of(BirdSettings& bird);
Keys keys_of(Settings& settings);

void resolve(Settings& settings, const Scenario& scenario);

// The settings of a scenario of the pursuit mode.
const Settings& settings_of(const Scenario& scenario);

inline const BirdSettings& bird_settings_of(const Settings& settings, const Scenario& scenario,
                                            AgentId agent) {
    return settings.groups[scenario.roster[agent].group];
}

}  // namespace ringfall::pursuit

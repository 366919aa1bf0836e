#pragma once

#include "engine/scenario/scenario.hpp"
#include "modes/tanks/walls.hpp"

namespace ringfall::tanks {

struct Hull {
    Length radius = centimetres(40);
    Speed speed = metres(140);
    Health health = 100 * one;

    Length stride = 0;  // a tick's move; set by resolve()
};

struct Gun {
    Speed bullet_speed = metres(200);
    Length bullet_radius = 0;
    Health damage = 100 * one;
    Seconds reload = milliseconds(500);
};

struct ScriptedBullet {
    Seconds time = 0;
    Vec2 position;
    Vec2 velocity;
    Health damage = 40 * one;
    Length radius = 0;
};

// Players know the rules, so bots may read them, all but the bullets still to come.
struct Settings {
    std::vector<Hull> groups;
    Gun gun;
    std::vector<ScriptedBullet> bullets;
    bool friendly_fire = false;

    std::optional<Walls> walls;  // set by resolve()
};

Keys keys_of(Hull& hull);
Keys keys_of(Gun& gun);
Keys keys_of(ScriptedBullet& bullet);
Keys keys_of(Settings& settings);

void resolve(Settings& settings, const Scenario& scenario);

// The settings of a scenario of the tanks mode.
const Settings& settings_of(const Scenario& scenario);

inline const Hull& hull_of(const Settings& settings, const Scenario& scenario, AgentId agent) {
    return settings.groups[scenario.roster[agent].group];
}

// The team that this shooter's bullets pass through; none if there is no such team.
inline TeamId team_spared_by(const Settings& settings, const Scenario& scenario, AgentId shooter) {
    return shooter == none || settings.friendly_fire ? none : scenario.roster[shooter].team;
}

inline bool may_hurt(const Settings& settings, const Scenario& scenario, AgentId shooter,
                     AgentId victim) {
    if (shooter == none) return true;
    return shooter != victim && (settings.friendly_fire ||
                                 scenario.roster[shooter].team != scenario.roster[victim].team);
}

inline constexpr Speed fastest_bullet = metres(3000);

}  // namespace ringfall::tanks

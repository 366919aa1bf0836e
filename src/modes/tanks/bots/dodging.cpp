#include "modes/tanks/bots/dodging.hpp"

namespace ringfall::tanks {

Verdict Dodging::decide(const Scenario& scenario, const Observation& view, const Tank& tank,
                        const Caution& caution, int& depth) {
    const Settings& settings = settings_of(scenario);
    const Mover mover = mover_of(scenario, tank);
    depth = std::clamp(depth, caution.min_depth, caution.max_depth);
    const Horizon horizon{depth, caution.foresight};
    threats_.clear();
    for (const Bullet& bullet : view.bullets) {
        if (bullet.damage == 0 || !may_hurt(settings, scenario, bullet.shooter, tank.id)) continue;
        const Threat threat{flight_of(bullet, scenario.tick_rate), mover.radius + bullet.radius};
        if (in_view(threat, mover, horizon)) threats_.push_back(threat);
    }

    Verdict verdict;
    if (threats_.empty()) {
        verdict.safe = mover.walls->open_moves(tank.position, mover.radius, mover.stride);
        verdict.best = verdict.safe;
    } else {
        verdict = lookahead_.decide(mover, threats_, horizon);
    }
    depth = next_depth(depth, verdict.work, caution);
    return verdict;
}

Mover mover_of(const Scenario& scenario, const Tank& tank) {
    const Settings& settings = settings_of(scenario);
    const Hull& hull = hull_of(settings, scenario, tank.id);
    return {&*settings.walls, tank.position, hull.radius, hull.stride};
}

}  // namespace ringfall::tanks

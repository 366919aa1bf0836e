#include "modes/royale/bots/tactics/boldness.hpp"

#include "modes/royale/bots/tactics/needs.hpp"

namespace ringfall::royale {
namespace {

constexpr Seconds unease_memory = seconds(120);  // it fades to about a third in this time
constexpr Seconds one_burst_of_shots = seconds(10);
constexpr Length near_shots = metres(160);
constexpr Fixed unease_of_near_shots = percent(50);
constexpr Fixed unease_of_far_shots = percent(20);
constexpr Fixed most_unease = 20 * one;
constexpr Ratio least_readiness = percent(15);
constexpr Length turf_radius = metres(400);

}  // namespace

void note_enemies(Turn& turn) {
    Mind& mind = turn.mind;
    if (mind.turf && !within(*mind.turf, turn.position(), turf_radius)) mind.turf.reset();
    Unease& unease = mind.unease;
    // It fades by whole seconds, so that frequent thoughts do not round the fading away.
    const Tick memory = turn.context.ticks(unease_memory);
    if (!turn.lately(unease.updated, seconds(1))) {
        unease.level = scale(unease.level, memory, memory + turn.now() - unease.updated);
        unease.updated = turn.now();
    }
    if (unease.level < percent(30) && turn.view.enemies.empty()) mind.noticed_enemies = {};
    for (const Sighting& enemy : turn.view.enemies) {
        mind.threats.add(enemy.foot.xy(), one, turn.now());
        if (mind.noticed_enemies.has(enemy.id)) continue;
        mind.noticed_enemies.add(enemy.id);
        unease.level += one;
    }
    for (const Sound& sound : turn.view.sounds) {
        mind.threats.add(turn.position() + polar(sound.direction, sound.distance), percent(50),
                         turn.now());
        if (turn.lately(unease.last_shots, one_burst_of_shots)) continue;
        unease.last_shots = turn.now();
        unease.level += sound.distance <= near_shots ? unease_of_near_shots : unease_of_far_shots;
    }
    unease.level = std::min(unease.level, most_unease);
}

Ratio confidence(const Turn& turn) {
    return scale(one, one, one + times(turn.mind.unease.level, turn.temperament().wariness));
}

Ratio in_company(const Turn& turn, Ratio alone) {
    const auto down = std::ranges::count(turn.view.mates, Status::knocked, &Mate::status);
    const std::int64_t courage = turn.temperament().courage * (std::ssize(turn.view.mates) - down);
    return std::min(one, scale(alone, one + courage, one));
}

Ratio boldly(const Turn& turn, Ratio calm) {
    const Ratio alone = times(calm, confidence(turn));
    const Ratio wish = turn.mind.turf ? std::max(alone, turn.temperament().turf) : alone;
    // One who lacks half of a kit would rather loot than fight.
    const Ratio readiness = std::max(least_readiness, one - 2 * loot_need(turn));
    return in_company(turn, times(wish, readiness));
}

std::uint64_t subject_for_period(const Turn& turn, std::uint32_t subject, Seconds lasting) {
    const Tick ticks = std::max(turn.context.ticks(lasting), 1);
    const std::uint64_t period = (turn.now() + turn.mind.team_seed % ticks) / ticks;
    return ((period + 1) << 32) + subject;
}

}  // namespace ringfall::royale

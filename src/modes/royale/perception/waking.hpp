#pragma once

#include <algorithm>

#include "modes/royale/perception/sight.hpp"

// What makes a player think before the tick that it chose.

namespace ringfall::royale {

// Calls wake(agent), perhaps more than once, for each whom the last step has roused: its order
// ended, it or its team was hurt, a circle was announced, or a grenade lies beside it.
template <class Wake>
void for_each_woken(const World& world, Wake&& wake) {
    for (const AgentId id : world.wake_list) wake(id);
    for (const Event& event : world.events) {
        if (event.kind != Events::kind<PhaseAnnounced>) continue;
        for (const AgentId id : world.bodies.id) wake(id);
    }
    // Grenades are noticed twice a second.
    if (world.grenades.empty() || world.tick() % divide_up(world.tick_rate(), 2) != 0) return;
    for (const Grenade& grenade : world.grenades) {
        if (grenade.resting == 0) continue;
        world.bodies.for_each_in(
            {grenade.position.xy(), world.settings.gear[grenade.kind].throwable->radius},
            [&](int slot) { wake(world.bodies.id[slot]); });
    }
}

// The ids of those whom a player sees with its own eyes, to tell later whether anyone is new.
class SeenEnemies {
public:
    explicit SeenEnemies(std::span<const Sighting> enemies) {
        ids_.fill(none);
        for (const Sighting& enemy : enemies) {
            if (enemy.own != 0 && count_ < most_sightings) ids_[count_++] = enemy.id;
        }
    }

    bool lacks_one_of(std::span<const Sighting> enemies) const {
        return std::ranges::any_of(enemies, [this](const Sighting& enemy) {
            return enemy.own != 0 && std::ranges::count(ids_, enemy.id) == 0;
        });
    }

private:
    std::array<AgentId, most_sightings> ids_;
    int count_ = 0;
};

// A sound this near wakes a player who sees nobody.
constexpr bool is_alarming(const Sound& sound, bool sees_an_enemy) {
    return !sees_an_enemy && sound.distance <= metres(60);
}

}  // namespace ringfall::royale

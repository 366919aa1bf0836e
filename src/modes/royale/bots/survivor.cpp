#include "modes/royale/bots/survivor.hpp"

#include "modes/royale/bots/behaviours/behaviours.hpp"

namespace ringfall::royale {
namespace {

// The most urgent first.
constexpr std::array behaviours{
    ride, dodge_hazards, disengage,       fight,         press_lost_foe, revive_mate,
    heal, ready_weapons, pick_up,         fetch_vehicle, rotate,         open_airdrop,
    hunt, follow_leader, search_for_loot, lie_low,
};

void take_note(Turn& turn) {
    Mind& mind = turn.mind;
    for (const Sighting& enemy : turn.view.enemies)
        mind.threats.add(enemy.foot.xy(), one, turn.now());
    for (const Sound& sound : turn.view.sounds) {
        mind.threats.add(turn.position() + polar(sound.direction, sound.distance), percent(50),
                         turn.now());
    }
    if (turn.now() >= mind.errand.until) mind.errand = {};
}

}  // namespace

void survive(Turn& turn) {
    if (drop_in(turn) || crawl(turn)) return;
    take_note(turn);
    plan_rotation(turn);
#pragma GCC unroll 16
    for (const auto behaviour : behaviours) {
        if (behaviour(turn)) break;
    }
    // An enemy that it lets be may still come nearer.
    const bool watching = !turn.view.enemies.empty() && turn.view.enemies[0].own;
    const bool near = watching && within(turn.view.enemies[0].foot.xy(), turn.position(),
                                         2 * turn.temperament().personal_space);
    turn.wake_in(near ? seconds(1) : watching ? seconds(3) : seconds(20));
}

}  // namespace ringfall::royale

#include "modes/royale/bots/survivor.hpp"

#include "modes/royale/bots/behaviours/behaviours.hpp"
#include "modes/royale/bots/needs.hpp"
#include "modes/royale/bots/nerve.hpp"

namespace ringfall::royale {
namespace {

// The most urgent first.
constexpr std::array behaviours{
    ride,   dodge_hazards, take_cover, fight,         press_lost_foe,  revive_mate,
    heal,   ready_weapons, keep_away,  pick_up,       come_back,       fetch_vehicle,
    rotate, open_airdrop,  hunt,       follow_leader, search_for_loot, lie_low,
};

}  // namespace

void survive(Turn& turn) {
    if (drop_in(turn) || crawl(turn)) return;
    take_note(turn);
    if (turn.now() >= turn.mind.errand.until) turn.mind.errand = {};
    plan_rotation(turn);
#pragma GCC unroll 32
    for (const auto behaviour : behaviours) {
        if (behaviour(turn)) break;
    }
    // Whatever else it does, one who lacks the basics keeps an eye on the ground.
    if (turn.mind.duel.foe == none && !turn.view.ride && lacks_basics(turn))
        turn.attention.items = true;
    // An enemy that it lets be may still come nearer.
    const bool watching = !turn.view.enemies.empty() && turn.view.enemies[0].own;
    const bool near = watching && within(turn.view.enemies[0].foot.xy(), turn.position(),
                                         2 * turn.temperament().personal_space);
    turn.wake_in(near ? seconds(1) : watching ? seconds(3) : seconds(20));
}

}  // namespace ringfall::royale

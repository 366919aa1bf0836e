#include "modes/royale/bots/behaviours/behaviours.hpp"
#include "modes/royale/bots/tactics/walking.hpp"

namespace ringfall::royale {
namespace {

// The one that restores the most for its time, of those that would not be mostly wasted.
KindId best_battery(const Turn& turn) {
    const Health gap = turn.self().shield_gap;
    const Health capacity = shield_capacity(turn.kit(), turn.context.rules);
    KindId best = none;
    std::int64_t best_rate = 0;
    turn.kit().for_each([&](KindId kind) {
        const Battery* battery = turn.gear()[kind].battery;
        if (battery == nullptr) return;
        const Health gain = std::min(battery->charge, gap);
        const std::int64_t rate = std::int64_t{gain} * one / (battery->time + one);
        if (gain < std::min(battery->charge, capacity) / 3 || rate <= best_rate) return;
        best = kind;
        best_rate = rate;
    });
    return best;
}

}  // namespace

bool recharge_shield(Turn& turn) {
    if (turn.self().shield_gap == 0) return false;
    // A shield is no help against the zone.
    const std::optional<ZoneView>& zone = turn.view.zone;
    if (is_pressed_by_zone(turn) || (zone && !contains(zone->now, turn.position()))) return false;
    const KindId battery = best_battery(turn);
    if (battery == none) return false;
    if (turn.lately(turn.self().last_hit, seconds(1))) {
        turn.wake_in(seconds(1));
        return false;
    }
    stand(turn, Gait::crouch);
    turn.order(Use{.medicine = battery});
    turn.wake_in(turn.gear()[battery].battery->time + seconds(1));
    return true;
}

}  // namespace ringfall::royale

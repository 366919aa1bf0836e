#include "modes/royale/bots/behaviours/behaviours.hpp"
#include "modes/royale/bots/tactics/boldness.hpp"
#include "modes/royale/bots/tactics/walking.hpp"

namespace ringfall::royale {
namespace {

constexpr Length house_reach = metres(120);  // from the point that it thought of
constexpr Seconds longest_wait_outside = seconds(10);

// A house if there is one about. An uneasy bot keeps closer to where it is.
Vec2 next_resting_place(Turn& turn) {
    Mind& mind = turn.mind;
    // With no zone to bring enemies to it, it roams the whole map.
    if (!turn.view.zone) return random_ground(turn.context.map, mind.random);
    const Length reach = times(turn.temperament().roam, confidence(turn));
    const Vec2 point = mind.random.point_in({turn.position(), reach});
    const auto spot =
        turn.context.loot.nearest_spot(point, std::min(reach, house_reach), [&](int, Vec2 place) {
            return !within(place, turn.position(), reach / 4) && is_safe_outing(turn, place);
        });
    return spot ? turn.context.loot.spots()[*spot] : point;
}

void think_of_moving_on(Turn& turn) {
    Mind& mind = turn.mind;
    const Seconds rest = turn.temperament().rest_time;
    mind.next_stroll = turn.after(mind.random.between(rest / 2, rest + rest / 2));
    if (mind.model != Model::full || leader_of(turn.view) != nullptr ||
        (turn.view.zone && !mind.random.chance(confidence(turn))))
        return;
    const Vec2 place = next_resting_place(turn);
    if (turn.context.map.on_mainland(place) && is_safe_outing(turn, place))
        mind.errand = {Errand::Kind::stroll, place, turn.after(seconds(180))};
}

}  // namespace

// The last resort: crouch and wait, and move to another house now and then.
bool lie_low(Turn& turn) {
    Mind& mind = turn.mind;
    // With nothing to do outside the next circle, it has no reason to wait there.
    const bool urgent = sees_edge_coming(turn);
    if (Rotation& rotation = mind.rotation; urgent || (!rotation.arrived && !rotation.adopted)) {
        rotation.leave = std::min(rotation.leave, turn.after(urgent ? 0 : longest_wait_outside));
        turn.wake_at(rotation.leave);
    }
    if (turn.now() >= mind.next_stroll && turn.view.enemies.empty() &&
        mind.errand.kind == Errand::Kind::idle)
        think_of_moving_on(turn);
    if (mind.errand.kind == Errand::Kind::stroll) {
        turn.attention.items = true;
        if (pursue_errand(turn, Gait::run)) return true;
        mind.errand = {};
        mind.next_stroll = std::max(mind.next_stroll, turn.after(turn.temperament().rest_time / 2));
    }
    stand(turn, Gait::crouch);
    turn.wake_at(turn.view.enemies.empty() ? std::max(mind.next_stroll, turn.after(seconds(2)))
                                           : turn.after(seconds(2)));
    if (mind.errand.kind != Errand::Kind::idle) turn.wake_at(mind.errand.until);
    return true;
}

}  // namespace ringfall::royale

#include "modes/royale/bots/behaviours/behaviours.hpp"
#include "modes/royale/bots/tactics/walking.hpp"

namespace ringfall::royale {
namespace {

constexpr Length farthest_beacon = metres(700);
constexpr Seconds time_to_get_going = seconds(15);  // for those who return, before the zone comes
constexpr Length berth_of_enemies = metres(40);

// Whether the zone will leave the beacon alone until the mates are back and on their way.
bool stays_safe(const Turn& turn, const Beacon& beacon) {
    if (!turn.view.zone) return true;
    const Settings& rules = turn.context.rules;
    const Length way = distance(turn.position(), beacon.position);
    const Seconds needed = time_to_cover(way, turn.physique().speed) + beacons_of(rules)->time +
                           rules.redeploy->delay + time_to_get_going;
    return contains(turn.view.zone->at(turn.after(needed)), beacon.position);
}

bool is_guarded(const Turn& turn, const Beacon& beacon) {
    return std::ranges::any_of(turn.view.enemies, [&](const Sighting& enemy) {
        return enemy.status != Status::knocked &&
               within(enemy.foot.xy(), beacon.position, berth_of_enemies);
    });
}

// The one that it is bound for, while that will do, or else the nearest. One in the next circle
// counts as half as far.
const Beacon* choose_beacon(Turn& turn) {
    Recall& recall = turn.mind.recall;
    const Beacon* best = nullptr;
    Length least = farthest_beacon;
    for (const Beacon& beacon : turn.view.beacons) {
        if (beacon.spent != 0 || recall.given_up.has(beacon.id)) continue;
        if (beacon.id == recall.beacon && (is_guarded(turn, beacon) || !stays_safe(turn, beacon))) {
            recall.given_up.add(beacon.id);
            continue;
        }
        if (beacon.id == recall.beacon) return &beacon;
        const bool on_the_way = !turn.view.zone || contains(turn.view.zone->to, beacon.position);
        const Length way = distance(turn.position(), beacon.position) / (on_the_way ? 2 : 1);
        if (way >= least || is_guarded(turn, beacon) || !stays_safe(turn, beacon)) continue;
        best = &beacon;
        least = way;
    }
    recall.beacon = best != nullptr ? best->id : none;
    return best;
}

}  // namespace

void note_return_at_beacon(Turn& turn) {
    Mind& mind = turn.mind;
    if (turn.view.beacons.empty() || mind.recall.returns == turn.self().returns) return;
    mind.recall = {.returns = turn.self().returns};
    mind.rotation = {};
    mind.duel = {};
    mind.errand = mind.fetching = {};
    mind.searched_spots = {};
    mind.given_up_items = {};
    mind.spots_to_search = turn.context.loot.spots().empty() ? 0 : turn.temperament().loot_spots;
}

// The leader goes, and the others follow it as they always do.
bool call_fallen_mates(Turn& turn) {
    if (turn.view.fallen.empty()) return false;
    if (turn.self().task == Task::call) return true;
    if (leader_of(turn.view) != nullptr) return false;
    const Beacon* beacon = choose_beacon(turn);
    if (beacon == nullptr) return false;
    turn.mind.errand = {};
    turn.wake_in(seconds(4));
    if (can_reach(turn, beacon->position)) {
        stand(turn, Gait::crouch);
        turn.order(Call{.beacon = beacon->id});
        return true;
    }
    if (walk_to(turn, beacon->position, Gait::sprint)) return true;
    turn.mind.recall.given_up.add(beacon->id);
    return false;
}

}  // namespace ringfall::royale

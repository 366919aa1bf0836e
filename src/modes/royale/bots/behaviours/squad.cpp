#include "modes/royale/bots/behaviours/behaviours.hpp"
#include "modes/royale/bots/tactics/gunnery.hpp"
#include "modes/royale/bots/tactics/needs.hpp"
#include "modes/royale/bots/tactics/walking.hpp"

namespace ringfall::royale {
namespace {

constexpr Length farthest_rescue = metres(200);
constexpr Seconds time_to_heal = seconds(8);
constexpr Length smoke_range = metres(25);
constexpr Length short_leash = metres(25);
constexpr Length formation_radius = metres(10);

template <class Accept>
const Mate* nearest_mate(const Turn& turn, Accept&& accept) {
    const Mate* nearest = nullptr;
    for (const Mate& mate : turn.view.mates) {
        const bool nearer =
            nearest == nullptr || distance_squared(mate.position, turn.position()) <
                                      distance_squared(nearest->position, turn.position());
        if (nearer && accept(mate)) nearest = &mate;
    }
    return nearest;
}

// Where the zone is or soon will be, a mate gets one try, and only if both can then get out alive.
bool is_worth_reviving(const Turn& turn, const Mate& fallen) {
    const std::optional<ZoneView>& zone = turn.view.zone;
    if (!zone) return true;
    const Knockdowns& rules = *turn.context.rules.knockdown;
    const Seconds busy =
        rules.revive_time +
        time_to_cover(distance(turn.position(), fallen.position), turn.physique().speed);
    const Circle then = zone->at(turn.after(busy + seconds(5)));
    if (contains(then, fallen.position)) return true;
    const Seconds way_out =
        time_to_cover(distance(fallen.position, then.center) - then.radius, turn.physique().speed);
    const auto damage_in = [&](Seconds time) { return std::int64_t{zone->dps} * time / one; };
    return !turn.mind.revived_outside.has(fallen.id) &&
           damage_in(std::min(way_out, time_to_heal)) <
               times(turn.context.physique(fallen.id).health, rules.revive_health) &&
           2 * damage_in(busy + way_out) < turn.self().health;
}

}  // namespace

bool crawl(Turn& turn) {
    if (turn.self().status != Status::knocked) return false;
    const Mate* helper =
        nearest_mate(turn, [](const Mate& mate) { return mate.status == Status::standing; });
    const bool far = helper != nullptr && !within(helper->position, turn.position(), metres(15));
    const std::optional<ZoneView>& zone = turn.view.zone;
    const bool outside = zone && !contains(zone->now, turn.position());
    const bool crawls = outside ? walk_to(turn, zone->to.center, Gait::run)
                                : far && walk_to(turn, helper->position, Gait::run, metres(20));
    if (!crawls) stand(turn, Gait::run);
    turn.wake_in(seconds(4));
    return true;
}

bool revive_mate(Turn& turn) {
    if (turn.self().task == Task::revive) return true;
    const Mate* fallen = nearest_mate(turn, [&](const Mate& mate) {
        return mate.status == Status::knocked &&
               within(mate.position, turn.position(), farthest_rescue) &&
               std::ranges::count(turn.view.mates, mate.id, &Mate::reviving) == 0;
    });
    if (fallen == nullptr) return false;
    if (!is_worth_reviving(turn, *fallen)) return false;

    const bool watched = turn.mind.threats.at(fallen->position, turn.now()) > percent(10);
    if (watched && within(fallen->position, turn.position(), smoke_range))
        lob_at(turn, Throwable::Effect::smoke, fallen->position);
    turn.wake_in(seconds(2));
    if (!can_reach(turn, fallen->position)) {
        return walk_to(turn, fallen->position, Gait::sprint, metres(1));
    }
    stand(turn, Gait::crouch);
    turn.order(Help{.mate = fallen->id});
    if (turn.view.zone && !contains(turn.view.zone->now, fallen->position))
        turn.mind.revived_outside.add(fallen->id);
    return true;
}

bool follow_leader(Turn& turn) {
    const Mate* leader = leader_of(turn.view);
    if (leader == nullptr || leader->status == Status::falling || leader->status == Status::aboard)
        return false;
    turn.wake_in(seconds(4));
    const bool looting = turn.mind.errand.kind == Errand::Kind::search ||
                         (turn.now() >= turn.mind.next_search &&
                          (turn.mind.spots_to_search > 0 || lacks_basics(turn)));
    const bool marching =
        leader->heading_for != leader->position && turn.self().moving != 0 && !looting;
    if (!marching && within(leader->position, turn.position(),
                            looting ? looting_leash(turn) + short_leash : short_leash))
        return false;
    // Without a gun it is no help to anyone.
    if (looting && !is_armed(turn.kit(), turn.gear())) return false;
    if (turn.view.zone && !contains(turn.view.zone->now, leader->heading_for)) return false;
    const Vec2 station =
        leader->heading_for + polar(static_cast<Angle>(turn.mind.own_seed), formation_radius);
    turn.mind.errand = {};
    return walk_to(turn, station, Gait::sprint, distance(station, turn.position()) / 4);
}

}  // namespace ringfall::royale

#include "modes/royale/bots/behaviours/behaviours.hpp"
#include "modes/royale/bots/gunnery.hpp"
#include "modes/royale/bots/needs.hpp"
#include "modes/royale/bots/walking.hpp"

namespace ringfall::royale {
namespace {

constexpr Length farthest_rescue = metres(200);
constexpr Length smoke_range = metres(25);
constexpr Length short_leash = metres(35);
constexpr Length looting_leash = metres(110);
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

}  // namespace

bool crawl(Turn& turn) {
    if (turn.self().status != Status::knocked) return false;
    const Mate* helper =
        nearest_mate(turn, [](const Mate& mate) { return mate.status == Status::standing; });
    const bool far = helper != nullptr && !within(helper->position, turn.position(), metres(15));
    if (!far || !walk_to(turn, helper->position, Gait::run, metres(20))) stand(turn, Gait::run);
    turn.wake_in(seconds(4));
    return true;
}

bool revive_mate(Turn& turn) {
    if (turn.self().task == Task::revive) return true;
    const Mate* fallen = nearest_mate(turn, [&](const Mate& mate) {
        const bool helped =
            std::ranges::find(turn.view.mates, mate.id, &Mate::reviving) != turn.view.mates.end();
        return mate.status == Status::knocked && !helped &&
               within(mate.position, turn.position(), farthest_rescue);
    });
    if (fallen == nullptr) return false;
    const std::optional<ZoneView>& zone = turn.view.zone;
    if (zone && !contains(zone->now, fallen->position)) {
        const Seconds time = turn.context.rules.knockdown->revive_time;
        if (std::int64_t{zone->dps} * 3 * time / one > turn.self().health) return false;
    }

    const bool watched = turn.mind.threats.at(fallen->position, turn.now()) > percent(10);
    if (watched && within(fallen->position, turn.position(), smoke_range))
        lob_at(turn, Throwable::Effect::smoke, fallen->position);
    turn.wake_in(seconds(2));
    if (!can_reach(turn, fallen->position)) {
        return walk_to(turn, fallen->position, Gait::sprint, metres(1));
    }
    stand(turn, Gait::crouch);
    turn.order(Help{.mate = fallen->id});
    return true;
}

bool follow_leader(Turn& turn) {
    const Mate* leader = leader_of(turn.view);
    if (leader == nullptr || leader->status == Status::falling || leader->status == Status::aboard)
        return false;
    turn.wake_in(seconds(4));
    const bool looting =
        turn.mind.spots_to_search > 0 || turn.mind.errand.kind == Errand::Kind::search;
    const bool marching =
        leader->heading_for != leader->position && turn.self().moving != 0 && !looting;
    if (!marching &&
        within(leader->position, turn.position(), looting ? looting_leash : short_leash))
        return false;
    // Without a gun it is no help to anyone.
    if (looting && !is_armed(turn.kit(), turn.gear())) return false;
    if (turn.view.zone && !contains(turn.view.zone->now, leader->heading_for)) return false;
    const Vec2 station =
        leader->heading_for + polar(static_cast<Angle>(turn.mind.quirk), formation_radius);
    turn.mind.errand = {};
    return walk_to(turn, station, Gait::sprint, distance(station, turn.position()) / 4);
}

}  // namespace ringfall::royale

#include "modes/pursuit/bots/flock.hpp"

#include "modes/pursuit/chain.hpp"

namespace ringfall::pursuit {
namespace {

// A hen or a chick slows as the point comes abeam, and turns on the spot while it is behind.
Steer walk_to(const Sighting& bird, Vec2 point, Speed speed) {
    const Angle course = bearing(point - bird.position);
    const Angle off = std::abs(turn_between(bird.heading, course));
    const Angle soon = std::max(0, off - bird.turn_rate / 16);
    const Ratio pace = speed >= bird.speed ? one : scale(std::max(speed, 0), one, bird.speed + 1);
    return {bird.id, course, scale(pace, std::max(0, cosine(soon)), unit_sine)};
}

// How good a place is to be in soon: far from the eagles, and not up against the edge.
Length safety_of(const Turn& turn, Vec2 place) {
    const Vec2 size = turn.map().size();
    const Length room = 3 * turn.self().speed;
    return turn.survey.clearance_soon(place) + std::min({place.x, size.x - place.x, room}) +
           std::min({place.y, size.y - place.y, room});
}

}  // namespace

Steer go_to(const Turn& turn, Vec2 point) {
    const Sighting& self = turn.self();
    if (self.role != Role::eagle) return walk_to(self, point, self.speed);
    return turn.steer(approach(self, point, turning_radius(self) / 16).course);
}

const Sighting* threat_to(const Turn& turn, std::span<const std::size_t> brood) {
    return brood.empty() ? nullptr
                         : turn.nearest(Role::eagle, turn.view.birds[brood.back()].position);
}

Steer guard_against(const Map& map, const Settings& rules, const Sighting& hen,
                    const Sighting& eagle, Vec2 tail, std::size_t count) {
    // She minds where the eagle will be when it is halfway to her wings.
    const Length wing = rules.wingspan / 2;
    const Length free = std::max(0, distance(hen.position, eagle.position) - wing);
    const Seconds lead = std::min(time_to_cover(free / 2, eagle.speed), seconds(2));
    const Vec2 threat = place_after(map, eagle, lead);

    // As far out as the chain is long, so that it stays stretched behind her.
    const Area chain = rules.spacing * static_cast<Area>(count);
    const Length out = narrow(std::clamp<Area>(distance(tail, threat) - wing, 0, chain));
    const Vec2 post = tail + with_length(threat - tail, out);
    const Length gap = distance(hen.position, post);
    if (gap <= wing / 2) return {hen.id, bearing(threat - hen.position), 0};
    return walk_to(hen, post, 2 * gap);
}

Steer guard(const Turn& turn) {
    const std::span<const std::size_t> brood = turn.survey.brood_of(turn.slot);
    const Sighting* eagle = threat_to(turn, brood);
    if (eagle == nullptr) return turn.rest();
    return guard_against(turn.map(), turn.rules, turn.self(), *eagle,
                         turn.view.birds[brood.back()].position, brood.size());
}

Steer follow(const Turn& turn) {
    const std::optional<std::size_t> leader = leader_of(turn.view.birds, turn.slot);
    if (!leader) return flee(turn);
    const Sighting& ahead = turn.view.birds[*leader];
    const Vec2 way = ahead.position - turn.self().position;
    const Length gap = std::max(length(way), 1);
    const Speed drawing_off = narrow(dot(ahead.velocity, way) / gap);
    return walk_to(turn.self(), ahead.position, drawing_off + 2 * (gap - turn.rules.spacing));
}

Steer flee(const Turn& turn) {
    constexpr int ways = 12;
    const Sighting& self = turn.self();
    Mind& mind = turn.mind;
    if (turn.view.slots_of(Role::eagle).empty()) return turn.rest();
    if (turn.view.tick < mind.rethink) return turn.steer(mind.escape);
    mind.rethink = turn.view.tick + turn.scenario.ticks(milliseconds(500));

    Length best = -1;
    for (int way = 0; way < ways; ++way) {
        // About where two seconds of turning toward this course lead.
        const Angle off = turn_between(0, way * full_turn / ways);
        const Angle mean = std::clamp(off, -self.turn_rate, self.turn_rate);
        const Vec2 place = self.position + polar(self.heading + mean, self.speed) +
                           polar(self.heading + off, self.speed);
        // The jitter parts chicks that stand together.
        const Length jitter = mind.random.between(0, self.speed / 2);
        const Length safety = safety_of(turn, turn.map().clamp(place)) + jitter;
        if (safety <= best) continue;
        best = safety;
        mind.escape = self.heading + off;
    }
    return turn.steer(mind.escape);
}

}  // namespace ringfall::pursuit

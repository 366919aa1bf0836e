#include "sim/royale/sight.hpp"

#include "map/trace.hpp"
#include "sim/royale/rules/throwables.hpp"

namespace ringfall::royale {
namespace {

// Lines of sight are the dearest part of a match, so a look tests only the nearest few.
constexpr int most_candidates = 8;

// How far beyond the range of sight a look measures the margin.
constexpr Length widest_margin = metres(60);

constexpr int muzzle_flash_seconds = 3;

struct Candidate {
    std::pair<Area, std::uint64_t> rank;
    AgentId id = none;
};

struct Shortlist {
    std::array<Candidate, most_candidates + 1> nearest;
    int count = 0;

    void offer(const Candidate& candidate) {
        int place = count;
        for (; place > 0 && candidate.rank < nearest[place - 1].rank; --place)
            nearest[place] = nearest[place - 1];
        nearest[place] = candidate;
        count = std::min(count + 1, most_candidates);
    }
};

}  // namespace

Length conspicuity(const World& world, const Agent& agent) {
    const Perception& perception = world.settings.perception;
    if (agent.status == Status::aboard) return 0;
    const bool fired = agent.last_shot != none &&
                       world.tick() - agent.last_shot < muzzle_flash_seconds * world.tick_rate();
    if (fired || agent.status == Status::riding || agent.status == Status::falling) {
        return times(perception.sight, perception.conspicuous);
    }
    const Length range =
        agent.moving != 0 ? perception.sight : times(perception.sight, perception.still);
    return height_of(agent) < standing_height ? times(range, perception.crouched) : range;
}

View look_around(const World& world, AgentId viewer, const View& before, Length glance_range) {
    const Perception& perception = world.settings.perception;
    const Bodies& bodies = world.bodies;
    const Vec2 position = world.position(viewer);
    const TeamId team = world.team_of(viewer);
    const Length farthest =
        std::max(times(perception.sight, perception.conspicuous), perception.steps);

    View view{.margin = widest_margin};
    Shortlist shortlist;
    const bool whole = glance_range >= farthest;
    const Length reach = whole              ? farthest + widest_margin
                         : before.count > 0 ? farthest
                                            : glance_range;
    if (!whole) view.margin = 0;
    bodies.for_each_in({position, reach}, [&](int slot) {
        const AgentId id = bodies.id[slot];
        if (world.team_of(id) == team) return;
        const Area gap = distance_squared(position, bodies.position(slot));
        const Length range = conspicuity(world, world.agents[id]);
        const bool heeded = gap <= square(glance_range) || before.shows(id);
        if (heeded && gap <= square(range)) shortlist.offer({{gap, world.lot(id)}, id});
        // Someone who lies low may get up and run.
        const Length may_be_seen = std::max(range, perception.sight);
        if (gap < square(may_be_seen + view.margin))
            view.margin = std::max(0, narrow(square_root(gap)) - may_be_seen);
    });
    if (shortlist.count == 0) return view;

    const Vec3 eye = world.eye(viewer);
    for (int i = 0; i < shortlist.count && view.count < most_sightings; ++i) {
        const Agent& other = world.agents[shortlist.nearest[i].id];
        const Cylinder body = world.cylinder(other.id);
        const Vec3 head = body.base + Vec3{0, 0, eye_level(body.height)};
        if (in_sight(world.map, eye, head) && !smoke_between(world, eye, head)) {
            const Vec2 velocity =
                scale(bodies.step(bodies.slot_of(other.id)), world.tick_rate(), 1);
            view.seen[view.count++] = {other.id,    other.status, body.base,
                                       body.height, velocity,     other.weapon != none};
        } else if (!view.steps && other.moving != 0 && body.height == standing_height &&
                   within(position, body.base.xy(), perception.steps)) {
            view.steps = body.base.xy();
        }
    }
    return view;
}

}  // namespace ringfall::royale

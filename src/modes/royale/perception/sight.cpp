#include "modes/royale/perception/sight.hpp"

#include "map/trace.hpp"
#include "modes/royale/rules/combat/throwables.hpp"

namespace ringfall::royale {
namespace {

// Lines of sight are the dearest part of a match, so a look tests only the nearest few.
constexpr int most_candidates = 8;

// How far beyond the range of sight a look measures the margin.
constexpr Length widest_margin = metres(60);

constexpr int muzzle_flash_seconds = 3;

struct Candidate {
    Area gap;  // squared
    AgentId id;
};

struct Shortlist {
    const World& world;
    std::array<Candidate, most_candidates + 1>
        nearest;  // not cleared, which would cost more than a look
    int count = 0;

    explicit Shortlist(const World& its_world) : world(its_world) {}

    bool precedes(const Candidate& a, const Candidate& b) const {
        return a.gap != b.gap ? a.gap < b.gap : world.tie_break(a.id) < world.tie_break(b.id);
    }

    void offer(const Candidate& candidate) {
        int place = count;
        for (; place > 0 && precedes(candidate, nearest[place - 1]); --place)
            nearest[place] = nearest[place - 1];
        nearest[place] = candidate;
        count = std::min(count + 1, most_candidates);
    }
};

}  // namespace

// Every look asks this of many, and their answers differ, so it has no branch.
Length visible_range(const World& world, const Agent& agent) {
    const PerceptionSettings& perception = world.settings.perception;
    const Tick flash = muzzle_flash_seconds * world.tick_rate();
    const bool fired = (agent.last_shot != none) & (world.tick() - agent.last_shot < flash);
    const bool loud = fired | (agent.status == Status::riding) | (agent.status == Status::falling);
    const bool low = (agent.status == Status::knocked) |
                     ((agent.status == Status::standing) & (agent.gait == Gait::crouch));
    const Length range =
        pick(loud, perception.conspicuous_range, perception.ranges[agent.moving != 0][low]);
    return agent.status == Status::aboard ? 0 : range;
}

bool look_again(const World& world, AgentId viewer, View& view, Length glance_range) {
    const PerceptionSettings& perception = world.settings.perception;
    const Bodies& bodies = world.bodies;
    const Vec2 position = world.position(viewer);
    const TeamId team = world.team_of(viewer);
    const Length farthest = std::max(perception.conspicuous_range, perception.steps);

    std::array<AgentId, most_sightings> before{};
    for (int i = 0; i < most_sightings; ++i)
        before[i] = pick(i < view.count, view.seen[i].id, none);
    const auto was_seen = [&](AgentId id) { return std::ranges::count(before, id) > 0; };
    Shortlist shortlist(world);
    const auto consider = [&](int slot, Area gap) {
        const Length range = visible_range(world, world.agents[bodies.id[slot]]);
        if (gap <= square(range)) {
            shortlist.offer({gap, bodies.id[slot]});
            world.map.prefetch_sight(bodies.position(slot));
        }
        return range;
    };
    const bool whole = glance_range >= farthest;
    const Length reach = whole ? farthest + widest_margin : glance_range;
    Length margin = whole ? widest_margin : 0;
    bodies.for_each_in({position, reach}, [&](int slot) {
        if (world.team_of(bodies.id[slot]) == team) return;
        const Area gap = distance_squared(position, bodies.position(slot));
        // Someone who lies low may get up and run.
        const Length may_be_seen = std::max(consider(slot, gap), perception.sight);
        if (whole) margin = std::min(margin, narrow(square_root(gap)) - may_be_seen);
    });
    // A glance also follows those already in view.
    for (int i = 0; i < view.count && !whole; ++i) {
        const int slot = bodies.slot_of(before[i]);
        if (slot == none) continue;
        const Area gap = distance_squared(position, bodies.position(slot));
        if (gap > square(reach) && gap <= square(farthest)) consider(slot, gap);
    }
    view.count = 0;
    view.margin = std::max(margin, 0);
    view.steps.reset();
    if (shortlist.count == 0) return false;

    bool news = false;
    const Vec3 eye = world.eye(viewer);
    for (int i = 0; i < shortlist.count && view.count < most_sightings; ++i) {
        const Agent& other = world.agents[shortlist.nearest[i].id];
        const Cylinder body = world.cylinder(other.id);
        const Vec3 head = body.base + Vec3{0, 0, eye_level(body.height)};
        if (in_sight(world.map, eye, head) && !smoke_between(world, eye, head)) {
            news = news || !was_seen(other.id);
            const Vec2 velocity =
                scale(bodies.step(bodies.slot_of(other.id)), world.tick_rate(), 1);
            view.seen[view.count++] = {other.id,    other.status, body.base,
                                       body.height, velocity,     other.weapon != none};
        } else if (!view.steps && other.moving != 0 && body.height == standing_height &&
                   within(position, body.base.xy(), perception.steps)) {
            view.steps = body.base.xy();
        }
    }
    return news;
}

View look_around(const World& world, AgentId viewer) {
    View view;
    look_again(world, viewer, view, INT32_MAX);
    return view;
}

}  // namespace ringfall::royale

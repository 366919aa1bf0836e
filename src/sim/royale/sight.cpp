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
        return a.gap != b.gap ? a.gap < b.gap : world.lot(a.id) < world.lot(b.id);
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

bool look_again(const World& world, AgentId viewer, View& view, Length glance_range) {
    const Perception& perception = world.settings.perception;
    const Bodies& bodies = world.bodies;
    const Vec2 position = world.position(viewer);
    const TeamId team = world.team_of(viewer);
    const Length farthest =
        std::max(times(perception.sight, perception.conspicuous), perception.steps);

    std::array<AgentId, most_sightings> before{};
    for (int i = 0; i < most_sightings; ++i) before[i] = i < view.count ? view.seen[i].id : none;
    const auto was_seen = [&](AgentId id) { return std::ranges::count(before, id) > 0; };
    Shortlist shortlist(world);
    const bool whole = glance_range >= farthest;
    const Length reach = whole            ? farthest + widest_margin
                         : view.count > 0 ? farthest
                                          : glance_range;
    view.count = 0;
    view.margin = whole ? widest_margin : 0;
    view.steps.reset();
    bodies.for_each_in({position, reach}, [&](int slot) {
        const AgentId id = bodies.id[slot];
        if (world.team_of(id) == team) return;
        const Area gap = distance_squared(position, bodies.position(slot));
        if (!whole && gap > square(glance_range) && !was_seen(id)) return;
        const Length range = conspicuity(world, world.agents[id]);
        if (gap <= square(range)) {
            shortlist.offer({gap, id});
            world.map.prefetch_sight(bodies.position(slot));
        }
        // Someone who lies low may get up and run.
        const Length may_be_seen = std::max(range, perception.sight);
        if (view.margin > 0 && gap < square(may_be_seen + view.margin))
            view.margin = std::max(0, narrow(square_root(gap)) - may_be_seen);
    });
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

#include "modes/royale/perception/sight.hpp"

#include "map/trace.hpp"
#include "modes/royale/perception/hearing.hpp"
#include "modes/royale/rules/combat/throwables.hpp"

namespace ringfall::royale {
namespace {

// How far beyond the range of sight a look measures the margin.
constexpr Length widest_margin = metres(60);

constexpr Length glance_range = metres(60);
constexpr int muzzle_flash_seconds = 3;

// The nearest enemies who are in range, nearest first.
class Shortlist {
public:
    Shortlist(const World& world, Ratio scope) : world_(world), scope_(scope) {}

    // `gap` is the distance squared. Returns how far off that body can be seen.
    Length consider(int slot, Area gap) {
        const AgentId id = world_.bodies.id[slot];
        const Length range = magnified(visible_range(world_, world_.agents[id]), scope_);
        if (gap > square(range)) return range;
        int place = count_;
        for (; place > 0 && precedes({gap, id}, nearest_[place - 1]); --place)
            nearest_[place] = nearest_[place - 1];
        nearest_[place] = {gap, id};
        count_ = std::min(count_ + 1, most_candidates);
        return range;
    }

    int size() const { return count_; }
    AgentId operator[](int place) const { return nearest_[place].id; }

private:
    struct Entry {
        Area gap;
        AgentId id;
    };

    bool precedes(const Entry& a, const Entry& b) const {
        return a.gap != b.gap ? a.gap < b.gap : world_.tie_break(a.id) < world_.tie_break(b.id);
    }

    const World& world_;
    Ratio scope_;
    std::array<Entry, most_candidates + 1> nearest_;  // clearing it would cost more than a look
    int count_ = 0;
};

Length farthest_sense(const World& world, Ratio scope) {
    const PerceptionSettings& perception = world.settings.perception;
    return std::max(magnified(perception.conspicuous_range, scope), perception.steps);
}

// Calls visit(slot, distance squared).
template <class Visit>
void for_each_enemy_within(const World& world, AgentId viewer, Length reach, Visit&& visit) {
    const Vec2 position = world.position(viewer);
    const TeamId team = world.team_of(viewer);
    world.bodies.for_each_in({position, reach}, [&](int slot) {
        if (world.team_of(world.bodies.id[slot]) != team)
            visit(slot, distance_squared(position, world.bodies.position(slot)));
    });
}

void test_sight_lines(const World& world, AgentId viewer, const Shortlist& shortlist, View& view) {
    view.count = 0;
    view.steps.reset();
    if (shortlist.size() == 0) return;
    const auto body_of = [&](AgentId id) {
        const Agent& agent = world.agents[id];
        return HiddenEnemies::Body{world.position(id), agent.altitude + height_of(agent)};
    };
    view.hidden.look_from(body_of(viewer));
    for (int i = 0; i < shortlist.size(); ++i)
        world.map.prefetch_sight(world.position(shortlist[i]));
    std::optional<Vec3> eye;
    const auto sees = [&](AgentId id) {
        if (view.hidden.has(body_of(id))) return false;
        if (!eye) eye = world.eye(viewer);
        const Vec3 target = world.eye(id);
        if (in_sight(world.map, *eye, target)) return !smoke_between(world, *eye, target);
        if (world.agents[id].moving == 0) view.hidden.add(body_of(id));
        return false;
    };
    for (int i = 0; i < shortlist.size() && view.count < most_sightings; ++i) {
        const AgentId id = shortlist[i];
        const Vec2 way = world.position(id) - world.position(viewer);
        if (sees(id)) {
            view.seen[view.count++] = sighting_of(world, id);
        } else if (!view.steps && steps_carry(world, world.agents[id], way)) {
            view.steps = way;
        }
    }
}

}  // namespace

// Every look asks this of many, and their answers differ, so it has no branch.
Length visible_range(const World& world, const Agent& agent) {
    const PerceptionSettings& perception = world.settings.perception;
    const Tick flash = muzzle_flash_seconds * world.tick_rate();
    const bool fired = (agent.last_shot != none) & (world.tick() - agent.last_shot < flash);
    const bool loud = fired | (agent.status == Status::riding) | (agent.status == Status::falling) |
                      (agent.status == Status::lifted);
    const bool low = (agent.status == Status::knocked) |
                     ((agent.status == Status::standing) & (agent.gait == Gait::crouch));
    const Length range =
        pick(loud, perception.conspicuous_range, perception.ranges[agent.moving != 0][low]);
    return agent.status == Status::aboard ? 0 : range;
}

Sighting sighting_of(const World& world, AgentId agent) {
    const Cylinder body = world.cylinder(agent);
    const Vec2 step = world.bodies.step(world.bodies.slot_of(agent));
    return {.id = agent,
            .status = world.agents[agent].status,
            .foot = body.base,
            .height = body.height,
            .velocity = {narrow(Area{step.x} * world.tick_rate()),
                         narrow(Area{step.y} * world.tick_rate())},
            .armed = world.agents[agent].weapon != none ? 1 : 0};
}

void look_around(const World& world, AgentId viewer, View& view) {
    const Ratio scope = magnification(world, viewer);
    const Length sight = magnified(world.settings.perception.sight, scope);
    Shortlist shortlist(world, scope);
    Length margin = widest_margin;
    Area nearest = square(glance_range + widest_margin);
    const Length reach = farthest_sense(world, scope) + widest_margin;
    for_each_enemy_within(world, viewer, reach, [&](int slot, Area gap) {
        nearest = std::min(nearest, gap);
        // Someone who lies low may get up and run.
        const Length range = std::max(shortlist.consider(slot, gap), sight);
        if (margin > 0 && gap < square(range + margin))
            margin = std::max(narrow(square_root(gap)) - range, 0);
    });
    view.margin = margin;
    test_sight_lines(world, viewer, shortlist, view);
    view.glance_margin =
        view.count > 0 ? 0 : std::max(narrow(square_root(nearest)) - glance_range, 0);
}

View look_around(const World& world, AgentId viewer) {
    View view;
    look_around(world, viewer, view);
    return view;
}

void glance(const World& world, AgentId viewer, View& view) {
    const Ratio scope = magnification(world, viewer);
    const Length farthest = farthest_sense(world, scope);
    if (farthest <= glance_range) return look_around(world, viewer, view);
    Shortlist shortlist(world, scope);
    for_each_enemy_within(world, viewer, glance_range,
                          [&](int slot, Area gap) { shortlist.consider(slot, gap); });
    for (const Sighting& known : view.sightings()) {
        const int slot = world.bodies.slot_of(known.id);
        if (slot == none) continue;
        const Area gap = distance_squared(world.position(viewer), world.bodies.position(slot));
        if (gap > square(glance_range) && gap <= square(farthest)) shortlist.consider(slot, gap);
    }
    view.margin = view.glance_margin = 0;
    test_sight_lines(world, viewer, shortlist, view);
}

}  // namespace ringfall::royale

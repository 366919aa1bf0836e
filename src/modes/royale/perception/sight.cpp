#include "modes/royale/perception/sight.hpp"

#include "core/sort.hpp"
#include "map/trace.hpp"
#include "map/walls.hpp"
#include "modes/royale/perception/hearing.hpp"
#include "modes/royale/rules/combat/throwables.hpp"

namespace ringfall::royale {
namespace {

// How far beyond the range of sight a look measures the margin.
constexpr Length widest_margin = metres(60);

constexpr Length glance_range = metres(60);
constexpr Length throng_radius = metres(8);
constexpr Length sight_in_throng = metres(2);
constexpr int muzzle_flash_seconds = 3;

// Whoever is this near at a full look may come within the range of a glance before the next.
constexpr Length candidate_range = metres(100);

// The nearest few of the bodies that are offered, nearest first.
class Shortlist {
public:
    // Ties fall to a slot that changes from tick to tick.
    explicit Shortlist(const World& world) : salt_(world.tie_break(none) & slot_mask) { clear(); }

    void clear() {
        keys_.fill(UINT64_MAX);
        added_ = 0;
    }

    // `gap` is the distance squared.
    bool has_room_for(int slot, Area gap) const { return key_of(slot, gap) < keys_.back(); }

    // Its place cannot be foreseen, so it is found without a branch.
    void add(int slot, Area gap) {
        std::uint64_t key = key_of(slot, gap);
        for (std::uint64_t& kept : keys_) {
            const std::uint64_t lower = std::min(kept, key);
            key ^= kept ^ lower;
            kept = lower;
        }
        ++added_;
    }

    int size() const { return std::min(added_, most_candidates); }
    int operator[](int place) const { return static_cast<int>((keys_[place] ^ salt_) & slot_mask); }

private:
    static constexpr int slot_bits = std::bit_width(std::uint32_t{max_agents});
    static constexpr std::uint64_t slot_mask = (1U << slot_bits) - 1;

    // A gap loses its lowest bits, which leaves room for the slot.
    std::uint64_t key_of(int slot, Area gap) const {
        return (static_cast<std::uint64_t>(gap) >> 8 << slot_bits) | (slot ^ salt_);
    }

    std::uint64_t salt_;
    std::array<std::uint64_t, most_candidates> keys_;
    int added_ = 0;
};

Length farthest_sense(const World& world, Ratio scope) {
    const PerceptionSettings& perception = world.settings.perception;
    return std::max(magnified(perception.conspicuous_range, scope), perception.steps);
}

// Inside a throng of its own team, one sees only the enemies at one's elbow. A look would
// otherwise pass over every mate.
bool is_in_throng(const World& world, AgentId viewer) {
    const TeamId team = world.team_of(viewer);
    if (world.scenario.teams[team].members.size() <= largest_group) return false;
    std::size_t mates = 0;
    return world.bodies.any_in({world.position(viewer), throng_radius}, [&](int slot) {
        return world.team_of(world.bodies.id[slot]) == team && ++mates > largest_group;
    });
}

// Fills one viewer's view, enemy by enemy.
class ViewBuilder {
public:
    ViewBuilder(const World& world, AgentId viewer, View& view)
        : world_(world), viewer_(viewer), position_(world.position(viewer)), view_(view) {
        view.count = 0;
        view.steps.reset();
    }

    bool is_full() const { return view_.count == most_sightings; }
    void keep(const Sighting& sighting) { view_.seen[view_.count++] = sighting; }

    void test(AgentId enemy, Vec2 place) {
        const Agent& agent = world_.agents[enemy];
        const bool shut_off =
            agent.altitude == 0 && is_hidden_by_room(world_.map, position_, place);
        if (!shut_off && sees(agent, place)) return keep(sighting_of(world_, enemy));
        if (!view_.steps && steps_carry(world_, agent, place - position_))
            view_.steps = place - position_;
    }

private:
    HiddenEnemies::Body body_of(AgentId id) const {
        const Agent& agent = world_.agents[id];
        return {world_.position(id), agent.altitude + height_of(agent)};
    }

    bool sees(const Agent& enemy, Vec2 place) {
        const Length range = visible_range(world_, enemy);
        if (!within(position_, place, range) &&
            !within(position_, place, magnified(range, magnification(world_, viewer_))))
            return false;
        if (!eye_) {
            eye_ = world_.eye(viewer_);
            view_.hidden.look_from(body_of(viewer_));
        }
        if (view_.hidden.has(body_of(enemy.id))) return false;
        const Vec3 target = world_.eye(enemy.id);
        if (in_sight(world_.map, *eye_, target)) return !smoke_between(world_, *eye_, target);
        if (enemy.moving == 0) view_.hidden.add(body_of(enemy.id));
        return false;
    }

    const World& world_;
    AgentId viewer_;
    Vec2 position_;
    View& view_;
    std::optional<Vec3> eye_;
};

// How much nearer than this squared distance someone must come to be within a range.
Length margin_to(Area gap, Length range) {
    return gap <= square(range) ? 0 : std::min(narrow(square_root(gap)) - range, widest_margin);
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
    const Vec2 position = world.position(viewer);
    const TeamId team = world.team_of(viewer);
    const Length reach = std::max(farthest_sense(world, scope), glance_range) + widest_margin;
    const Length sight = magnified(world.settings.perception.sight, scope);
    Shortlist shortlist(world);
    Area nearest = square(reach);
    Area nearest_conspicuous = square(reach);
    const auto consider = [&](int slot) {
        const Area gap = distance_squared(position, world.bodies.position(slot));
        const AgentId id = world.bodies.id[slot];
        if (!shortlist.has_room_for(slot, gap) || world.team_of(id) == team) return;
        nearest = std::min(nearest, gap);
        const Length range = magnified(visible_range(world, world.agents[id]), scope);
        if (range > sight) nearest_conspicuous = std::min(nearest_conspicuous, gap);
        if (range > 0 && gap <= square(std::max(range, candidate_range))) shortlist.add(slot, gap);
    };
    const bool thronged = is_in_throng(world, viewer);
    world.bodies.search_outward({position, thronged ? sight_in_throng : reach},
                                [&](const Circle& circle) {
                                    shortlist.clear();
                                    world.bodies.for_each_in(circle, consider);
                                    return shortlist.size() == most_candidates;
                                });

    ViewBuilder look(world, viewer, view);
    view.candidate_count = shortlist.size();
    view.crowded =
        shortlist.size() == most_candidates &&
        within(position, world.bodies.position(shortlist[most_candidates - 1]), glance_range);
    for (int i = 0; i < shortlist.size(); ++i) {
        view.candidates[i] = world.bodies.id[shortlist[i]];
        if (!look.is_full()) look.test(view.candidates[i], world.bodies.position(shortlist[i]));
    }

    if (thronged) nearest = 0;
    // Someone who lies low may get up and run.
    view.margin =
        std::min(margin_to(nearest, sight), margin_to(nearest_conspicuous, reach - widest_margin));
    view.glance_margin = view.count > 0 ? 0 : margin_to(nearest, glance_range);
}

View look_around(const World& world, AgentId viewer) {
    View view;
    look_around(world, viewer, view);
    return view;
}

void glance(const World& world, AgentId viewer, bool tracks, View& view) {
    if (view.crowded) return look_around(world, viewer, view);
    const Vec2 position = world.position(viewer);
    const int known_count = view.count;
    std::optional<std::array<Sighting, most_sightings>> known;
    if (known_count > 0) known = view.seen;

    ViewBuilder look(world, viewer, view);
    Area nearest = square(glance_range + widest_margin);
    for (const AgentId id : std::span(view.candidates).first(view.candidate_count)) {
        if (!world.alive(id) || look.is_full()) continue;
        const Vec2 place = world.position(id);
        const Area gap = distance_squared(position, place);
        nearest = std::min(nearest, gap);
        if (gap <= square(glance_range)) {
            look.test(id, place);
        } else if (known) {
            const std::span earlier = std::span(*known).first(known_count);
            const auto sighting = std::ranges::find(earlier, id, &Sighting::id);
            if (sighting != earlier.end()) tracks ? look.test(id, place) : look.keep(*sighting);
        }
    }
    if (view.count > 1) {
        const std::span seen = std::span(view.seen).first(view.count);
        sort_by(seen,
                [&](const Sighting& enemy) { return distance_squared(position, enemy.foot.xy()); });
    }
    view.margin = 0;
    view.glance_margin = view.count > 0 ? 0 : margin_to(nearest, glance_range);
}

}  // namespace ringfall::royale

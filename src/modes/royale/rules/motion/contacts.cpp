#include "modes/royale/rules/motion/contacts.hpp"

#include "modes/royale/rules/motion/movement.hpp"
#include "modes/royale/rules/motion/vehicles.hpp"

namespace ringfall::royale {
namespace {

// The farthest that a walker looks for others. It looks again before anyone beyond could touch it.
constexpr Length look_ahead = metres(60);

// Among more than this many, a body looks only one tick ahead.
constexpr int most_watched = 48;

// Bodies may overlap by this much, so that rounding does not push them for ever.
constexpr Length allowed_overlap = centimetres(1);

// A body with a wall this near may not be able to step aside.
constexpr Length elbow_room = centimetres(40);

// A crowd is parted this many times in a tick. Later rounds pass on the pushes of earlier ones.
constexpr int parting_rounds = 8;

// One who touches more is inside a heap, and goes its own way.
constexpr int most_contacts = 12;

bool is_hemmed_in(const World& world, int slot) {
    return !fits(world.map, world.bodies.position(slot), world.bodies.radius[slot] + elbow_room);
}

// How much of an overlap a body gives way by. In the open, a walker goes round one who stands.
// Between walls it shoulders that one along, and of two walkers the nearer to its target has the
// right of way, so no doorway stays jammed.
Ratio share_to_yield(const World& world, int slot, int other_slot) {
    const Agent& own = world.agents[world.bodies.id[slot]];
    const Agent& other = world.agents[world.bodies.id[other_slot]];
    if (own.moving == 0 && other.moving == 0) return one / 2;
    const bool narrow_place = is_hemmed_in(world, slot) || is_hemmed_in(world, other_slot);
    if (own.moving != other.moving) return (own.moving != 0) != narrow_place ? one : 0;
    if (!narrow_place) return one / 2;
    const auto way_left = [&](const Agent& agent, int its_slot) {
        return std::pair{distance_squared(agent.target, world.bodies.position(its_slot)),
                         world.tie_break(agent.id)};
    };
    return way_left(own, slot) > way_left(other, other_slot) ? one : 0;
}

// Each of those at one point has a direction of its own.
Vec2 own_direction(const World& world, AgentId agent) {
    return polar(static_cast<Angle>(world.tie_break(agent) >> 48), one);
}

// A walker who meets something head on passes it on the side that it leans to, or else the right.
Vec2 with_sidestep(Vec2 push, Vec2 heading) {
    if (dot(push, heading) >= 0) return push;
    const Vec2 aside{push.y, -push.x};
    return push + scale(aside, dot(aside, heading) >= 0 ? 1 : -1, 2);
}

class Parting {
public:
    Parting(World& world, int slot, bool first_round)
        : world_(world),
          bodies_(world.bodies),
          slot_(slot),
          agent_(world.agents[bodies_.id[slot]]),
          position_(bodies_.position(slot)),
          radius_(bodies_.radius[slot]),
          heading_(agent_.moving != 0 && first_round ? agent_.target - position_ : Vec2{}),
          first_round_(first_round) {}

    // Whoever it touches becomes crowded too.
    Vec2 push() {
        std::array<int, most_contacts> contacts;
        int count = 0;
        const auto is_one_too_many = [&](int other) {
            if (!touches(other)) return false;
            if (count < most_contacts) contacts[count] = other;
            return ++count > most_contacts;
        };
        if (bodies_.any_in({position_, radius_ + world_.settings.widest_radius}, is_one_too_many))
            return with_length(own_direction(world_, agent_.id), radius_);
        for (const int other : std::span(contacts).first(count)) meet_body(other);
        if (world_.settings.vehicles) {
            for_each_vehicle_in(world_, {position_, radius_ + world_.settings.widest_vehicle},
                                [this](const Vehicle& vehicle) { meet_vehicle(vehicle); });
        }
        return push_;
    }

    // Its target is taken, or it is wedged against a vehicle. Bodies alone give way in the end.
    bool can_get_no_nearer() const {
        return target_is_taken_ || (blocked_[0] && blocked_[1] && meets_parked_vehicle_);
    }

private:
    bool touches(int other_slot) const {
        const Length reach = radius_ + bodies_.radius[other_slot] - allowed_overlap;
        return other_slot != slot_ && within(position_, bodies_.position(other_slot), reach) &&
               is_on_foot(world_.agents[bodies_.id[other_slot]]);
    }

    void note_obstacle(Vec2 away) {
        if (dot(away, heading_) < 0) blocked_[cross(away, heading_) < 0 ? 1 : 0] = true;
    }

    void meet_body(int other_slot) {
        const AgentId other = bodies_.id[other_slot];
        const Length reach = radius_ + bodies_.radius[other_slot];
        Vec2 away = position_ - bodies_.position(other_slot);
        note_crowded(world_, other);
        target_is_taken_ |= takes_target(other_slot, reach);
        const Length overlap = reach - length(away);
        if (away == Vec2{}) away = own_direction(world_, agent_.id) - own_direction(world_, other);
        const Ratio share = first_round_ ? share_to_yield(world_, slot_, other_slot) : one / 2;
        if (share > 0) note_obstacle(away);
        push_ = push_ + with_sidestep(with_length(away, times(overlap, share)), heading_);
    }

    // The other stands on it in the open, or is heading for the same spot and is nearer.
    bool takes_target(int other_slot, Length reach) const {
        const Agent& other = world_.agents[bodies_.id[other_slot]];
        const Vec2 place = bodies_.position(other_slot);
        if (!within(agent_.target, place, reach)) return false;
        if (other.moving == 0) return !is_hemmed_in(world_, other_slot);
        return within(other.target, agent_.target, radius_) &&
               distance_squared(place, agent_.target) < distance_squared(position_, agent_.target);
    }

    // One that rolls throws a body to its side, and not along its way.
    void meet_vehicle(const Vehicle& vehicle) {
        const Length reach = radius_ + world_.type_of(vehicle).radius;
        const Vec2 away = position_ - vehicle.position;
        if (!within({}, away, reach - allowed_overlap)) return;
        target_is_taken_ |= within(agent_.target, vehicle.position, reach);
        // A walker climbs over one that stands too near a wall to be passed.
        const Length passage = reach + radius_ + elbow_room;
        if (vehicle.speed == 0 && agent_.moving != 0 &&
            !fits(world_.map, vehicle.position, passage))
            return;
        if (vehicle.speed == 0 && away != Vec2{}) {
            note_obstacle(away);
            meets_parked_vehicle_ = true;
            push_ = push_ + with_sidestep(with_length(away, reach) - away, heading_);
            return;
        }
        const Vec2 right = polar(vehicle.heading + quarter_turn, one);
        const Length aside = narrow(dot(away, right) / one);
        const Length wanted = (aside < 0 ? -1 : 1) * (reach + 5 * allowed_overlap);
        push_ = push_ + scale(right, wanted - aside, one);
    }

    World& world_;
    Bodies& bodies_;
    int slot_;
    const Agent& agent_;
    Vec2 position_;
    Length radius_;
    Vec2 heading_;
    bool first_round_;
    Vec2 push_;
    bool target_is_taken_ = false;
    std::array<bool, 2> blocked_{};  // on each side of its heading
    bool meets_parked_vehicle_ = false;
};

// All pushes are worked out before any is made, so the order of the bodies decides nothing.
bool part_once(World& world, bool first_round) {
    Bodies& bodies = world.bodies;
    std::vector<AgentId>& crowded = world.crowded;
    world.pushes.clear();
    const std::ptrdiff_t woken_before = std::ssize(world.wake_list);
    for (std::size_t i = 0; i < crowded.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows
        const AgentId id = crowded[i];
        Parting parting(world, bodies.slot_of(id), first_round);
        if (const Vec2 push = parting.push(); push != Vec2{}) world.pushes.push_back({id, push});
        if (parting.can_get_no_nearer() && world.agents[id].moving != 0)
            world.wake_list.push_back(id);
    }
    for (const AgentId id : std::span(world.wake_list).subspan(woken_before))
        stop_moving(world, world.agents[id]);
    for (const auto& [id, push] : world.pushes) {
        const int slot = bodies.slot_of(id);
        const Vec2 from = bodies.position(slot);
        bodies.shift(slot, slide(world.map, from, push, bodies.radius[slot]) - from);
    }
    return !world.pushes.empty();
}

// For how many ticks a body surely touches nothing that is now within the reach, while all keep
// their steps. Empty if more than `most` bodies are there.
std::optional<Tick> ticks_to_contact(const World& world, int slot, Length reach, int most) {
    const Bodies& bodies = world.bodies;
    const Settings& settings = world.settings;
    const Vec2 position = bodies.position(slot);
    const Vec2 step = bodies.step(slot);
    const Length own = bodies.radius[slot];
    Tick ticks = INT32_MAX;
    // Two that keep their steps close in no faster than they do now.
    const auto pass = [&](Vec2 place, Vec2 its_step, Length radius) {
        const Length touching = own + radius - allowed_overlap;
        const Area approach = dot(step - its_step, place - position);
        if (within(position, place, touching)) {
            ticks = 0;
        } else if (approach > 0) {
            const Length gap = distance(position, place);
            ticks = std::min(ticks, narrow(std::max(gap - touching - 1, 0) / (approach / gap + 1)));
        }
    };
    int count = 0;
    bodies.any_in({position, reach + own + settings.widest_radius}, [&](int other) {
        if (other == slot || !is_on_foot(world.agents[bodies.id[other]])) return false;
        pass(bodies.position(other), bodies.step(other), bodies.radius[other]);
        return ticks == 0 || ++count > most;
    });
    if (count > most) return std::nullopt;
    world.parked_vehicles.for_each_in(
        {position, (step == Vec2{} ? 0 : reach) + own + settings.widest_vehicle},
        [&](const Grid::Entry& vehicle) { pass(vehicle.point, {}, settings.widest_vehicle); });
    return ticks;
}

}  // namespace

void note_crowded(World& world, AgentId agent) {
    if (world.is_crowded.has(agent)) return;
    world.is_crowded.add(agent);
    world.crowded.push_back(agent);
}

void foresee_contacts(World& world, int slot) {
    Bodies& bodies = world.bodies;
    const Vec2 step = bodies.step(slot);
    const Length closing = std::abs(step.x) + std::abs(step.y) +
                           world.settings.fastest_on_foot / world.tick_rate() + 1;
    Tick& glide = bodies.glide[slot];
    const bool rests = glide == none;
    Tick most = rests ? INT32_MAX : std::min(glide, std::max(look_ahead / closing, 1));
    std::optional<Tick> ticks =
        ticks_to_contact(world, slot, rests ? look_ahead : most * closing, most_watched);
    if (!ticks) {
        most = 1;
        ticks = ticks_to_contact(world, slot, closing, max_agents);
    }
    if (*ticks == 0) note_crowded(world, bodies.id[slot]);
    if (const Tick safe = std::min(*ticks, most); safe != INT32_MAX) glide = std::max(safe, 1);
}

void note_parked_vehicle(World& world, Vec2 position) {
    if (!world.settings.flags.solid_bodies) return;
    const Length touching = world.settings.widest_radius + world.settings.widest_vehicle;
    world.bodies.for_each_in({position, touching + look_ahead}, [&](int slot) {
        Tick& glide = world.bodies.glide[slot];
        if (glide > 1 && is_on_foot(world.agents[world.bodies.id[slot]])) glide = 1;
    });
}

void part_bodies(World& world) {
    if (world.crowded.empty()) return;
    for (int round = 0; round < parting_rounds && part_once(world, round == 0); ++round) {
    }
    world.crowded.clear();
    world.is_crowded.keep_if([](AgentId) { return false; });
}

}  // namespace ringfall::royale

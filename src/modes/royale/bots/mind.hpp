#pragma once

#include "modes/royale/bots/planner/planner.hpp"

namespace ringfall::royale {

struct LiftRide {
    Id lift = none;
    Vec2 start;
};

// The lower layer of navigation: the trip under way.
struct Walk {
    Route route;
    std::optional<Vec2> goal;
    std::optional<LiftRide> ride;  // to which the route leads, on the way to the goal
    Vec2 last_progress;            // where it was when it last got on
    Tick last_check = none;
    Tick last_stumble = none;
    int stumbles = 0;  // orders in a row that ended without progress
};

struct Rotation {
    std::int32_t phase = none;  // that it was planned for
    Tick planned = 0;
    Vec2 planned_from;
    Vec2 target;
    std::optional<Vec2> via;
    Tick leave = 0;
    Tick deadline = 0;  // from here on, the zone comes before fights at range
    bool arrived = true;
    bool greedy = false;   // it loots until it leaves, whatever it has
    bool adopted = false;  // from the leader's marker
};

struct Duel {
    AgentId foe = none;
    Tick since = 0;
    Tick ready = 0;  // when the bot has reacted
    Tick last_seen = 0;
    Vec2 last_place;
    std::int32_t kills = 0;  // its own when it last saw the foe; one more, and the foe is dead
    Tick truce_until = 0;
    std::optional<Vec2> unfinished;  // where the enemy was from whom it broke off
};

// How much the bot has lately seen and heard of enemies.
struct Unease {
    Fixed level = 0;  // `one` for each enemy; it fades
    Tick updated = 0;
    Tick last_shots = none;  // when shots last added to it
};

// Somewhere that the bot has decided to go, so that it does not decide anew at every thought.
struct Errand {
    enum class Kind { idle, cover, search, crate, hunt, stroll, vehicle };

    Kind kind = Kind::idle;
    Vec2 place;
    Tick until = 0;
    Id subject = none;
    bool reached = false;
    std::optional<Vec2> next;  // where it goes on to
};

// Where a jumper means to land.
struct Landing {
    Vec2 area;   // the team's
    Vec2 place;  // its own
    Vec2 error;  // by which it will miss that
    bool seeks_company = false;
    bool is_fixed = false;  // by the scenario
    bool follows = false;   // its leader's marker
};

struct Driving {
    Tick boarded = none;
    std::optional<Vec2> waypoint;
    Vec2 shore;    // where a boat is to land
    Vec2 mooring;  // where it set out from
    int setbacks = 0;
    int tries_to_alight = 0;
    Tick last_progress = 0;
    Vec2 progress_place;
};

// The last few of some ids.
template <std::size_t Count>
class Recent {
public:
    Recent() { ids_.fill(none); }
    bool has(Id id) const { return std::ranges::find(ids_, id) != ids_.end(); }
    Id last() const { return ids_[(added_ + Count - 1) % Count]; }
    void add(Id id) { ids_[added_++ % Count] = id; }

private:
    std::array<Id, Count> ids_;
    std::size_t added_ = 0;
};

// Calling mates back at a beacon, and being called.
struct Recall {
    Id beacon = none;  // that it is bound for
    Recent<4> given_up;
    std::int32_t returns = 0;  // its own, when it last thought
};

// All that a bot remembers. It is no part of the match's state.
struct Mind {
    Random random;
    std::uint64_t own_seed = 0;   // fixed for the match; see fixed_chance()
    std::uint64_t team_seed = 0;  // the same for all of a team
    const Temperament* temperament = nullptr;
    const Skill* skill = nullptr;
    Model model = Model::full;
    std::optional<Vec2> given_landing;
    std::optional<std::int32_t> turn_to_pick;  // its team's, where each gets a place of its own

    Walk walk;
    Rotation rotation;
    ThreatField threats;
    Unease unease;
    Duel duel;
    Errand errand;
    Driving driving;
    Recall recall;

    std::optional<Landing> landing;
    std::optional<Vec2> turf;  // the hot spot that it came to fight for, until it leaves
    Recent<8> noticed_enemies;
    Recent<4> revived_outside;  // of the zone
    Recent<64> searched_spots;
    Recent<16> given_up_items;
    Errand fetching;  // an item; the way round a wall may lead out of sight of it
    Recent<4> weighed_crates;
    Recent<8> spurned_vehicles;  // that it has left, or could not board
    int spots_to_search = 0;
    Tick next_search = 0;
    Tick next_stroll = 0;
    Tick next_throw = 0;
    Tick next_ride = 0;
    Tick next_hiding = 0;
    std::size_t next_point = 0;  // of a `waypoints` bot

    // A chance that comes out the same whenever it is asked of the same subject.
    bool fixed_chance(std::uint64_t subject, Ratio probability) const {
        return Random{own_seed + mix(subject)}.chance(probability);
    }

    // The same for a whole team, which stands in for its members' talk.
    bool team_chance(std::uint64_t subject, Ratio probability) const {
        return Random{team_seed + mix(subject)}.chance(probability);
    }
};

// What this mind asks of the planner, but for its need of loot.
inline PlanRequest request_for(const BotContext& context, const Mind& mind, AgentId agent,
                               const ZoneView& zone, Tick tick, Vec2 position) {
    return {.model = mind.model,
            .tick = tick,
            .zone = zone,
            .position = position,
            .radius = context.physique(agent).radius,
            .speed = times(context.physique(agent).speed, context.rules.movement.sprint),
            .temperament = mind.temperament,
            .threats = &mind.threats,
            .ring_turn = static_cast<Angle>(mind.own_seed >> 48)};
}

}  // namespace ringfall::royale

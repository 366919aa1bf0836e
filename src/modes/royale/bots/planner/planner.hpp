#pragma once

#include "modes/royale/bots/character.hpp"
#include "modes/royale/bots/planner/exposure.hpp"
#include "modes/royale/bots/planner/threats.hpp"
#include "nav/router.hpp"

// The upper layer of navigation: where to stand when this phase ends, and when to leave for it.

namespace ringfall::royale {

struct PlanRequest {
    Model model = Model::full;
    Tick tick = 0;
    ZoneView zone;
    std::optional<RevealedCircle> revealed;
    Vec2 position;
    Length radius = 0;
    Speed speed = 0;

    // Only the full model reads these.
    const Temperament* temperament = nullptr;
    const ThreatField* threats = nullptr;
    Ratio loot_need = 0;
    Angle ring_turn = 0;  // so that bots do not all meet at the same few points
};

struct Candidate {
    enum class Origin { ring, center, here, inward, loot };

    Origin origin = Origin::ring;
    Vec2 target;
    Seconds travel_time = 0;
    Seconds exposure = 0;

    // The cost and its terms, in ten-thousandths. Loot is a reward, so it is negative.
    std::int64_t zone = 0;
    std::int64_t travel = 0;
    std::int64_t following = 0;
    std::int64_t threat = 0;
    std::int64_t loot = 0;
    std::int64_t style = 0;
    std::int64_t cost() const { return zone + travel + following + threat + loot + style; }

    bool routed = false;  // or else it lost even by its straight distance
};
inline constexpr std::array<std::string_view, 5> origin_names{"ring", "center", "here", "inward",
                                                              "loot"};

struct Plan {
    std::vector<Candidate> candidates;
    std::size_t chosen = 0;
    Tick latest_start = 0;    // that keeps the walker inside, with a margin
    std::optional<Vec2> via;  // a detour around threats

    const Candidate& choice() const { return candidates[chosen]; }
};

// The plan's list keeps its storage.
void make_plan(const BotContext& context, Router& router, const PlanRequest& request, Plan& plan);

// The trip with time to spare, for deciding when to leave.
Trip cautious_trip(const BotContext& context, const PlanRequest& request, Vec2 target,
                   Seconds travel_time);

// Ground in the walker's own region: the point itself, or the first such on the way from it to the
// circle's centre, or else the nearest to that centre.
Vec2 reachable_toward(const Map& map, Vec2 walker, Vec2 point, Vec2 center);

}  // namespace ringfall::royale

#pragma once

#include "engine/scenario/keys.hpp"

namespace ringfall::royale {

// `center` runs for each announced centre: the yardstick for the other two.
enum class Model { full, straight, center };
inline constexpr std::array<std::string_view, 3> model_names{"full", "straight", "center"};

struct PlannerSettings {
    Model model = Model::full;
    std::int32_t candidates = 16;
    Ratio ring = percent(85);
    Ratio travel_weight = percent(20);
    Ratio discount = percent(40);
    Ratio caution = 5 * one;
    Seconds threat_memory = seconds(60);
    Length threat_radius = metres(120);
};

inline Keys keys_of(PlannerSettings& p) {
    return {
        key("model", "For bots that name none", p.model, model_names),
        key("candidates", "Points on the ring, from due east", p.candidates, whole_numbers(1, 64)),
        key("ring", "The ring's share of the next circle's radius", p.ring, any_share),
        key("travel_weight", "The cost of a second of travel", p.travel_weight, any_factor),
        key("discount", "The weight of the following rotation (full)", p.discount, any_share),
        key("caution", "The cost of a point of zone damage (full; 1 in straight)", p.caution,
            any_factor),
        key("threat_memory", "How long a threat takes to fade (full)", p.threat_memory,
            Range{one, seconds(600), "s"}),
        key("threat_radius", "How far a threat is felt (full)", p.threat_radius,
            Range{one, metres(2000), "m"}),
    };
}

}  // namespace ringfall::royale

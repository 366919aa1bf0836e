#pragma once

#include "engine/bots/learning/encoder.hpp"
#include "modes/royale/perception/observation.hpp"

// What a learner in the royale sees and may do. It sees from its eye, with east as the x axis.

namespace ringfall::royale::learning {

inline constexpr int listed_enemies = 4;
inline constexpr int listed_items = 4;
inline constexpr int listed_parachutes = 2;
inline constexpr int headings = 8;
inline constexpr int map_squares = 32;  // along each side

// The parts of an action, and the choices of each. The first choice does nothing.
enum PartIndex : int { move, column, row, gait, fire, use };

enum MoveChoice : int {
    keep_on,
    halt,
    first_heading,
    to_square = first_heading + headings,
    to_zone,
    to_enemy,
    to_mate,
    to_crate,
    to_vehicle,
    to_beacon,
    to_lift,
    to_first_item,
};

enum UseChoice : int {
    use_nothing,
    jump,
    reload,
    swap_gun,
    heal,  // from here to call_mates, the agent must keep still
    recharge,
    revive,
    open_crate,
    call_mates,
    mount,
    launch,
    throw_fragments,  // these three are in the order of Throwable::Effect
    throw_smoke,
    throw_fire,
    drop_gun,
    drop_rounds,
    take_first_item,
};

// The things that an action can name, as the features list them.
struct Targets {
    std::array<std::optional<Sighting>, listed_enemies> enemies;
    std::array<std::optional<Item>, listed_items> items;
    std::optional<Mate> mate;
    std::optional<Crate> crate;
    std::optional<Vehicle> vehicle;
    std::optional<Beacon> beacon;
    std::optional<Lift> lift;
    bool mate_has_fallen = false;
    std::optional<Vec2> zone;  // the centre of the announced circle
};

class RoyaleSpaces : public Spaces {
public:
    explicit RoyaleSpaces(const Scenario& scenario);

    // Writes the features, and returns what they list.
    Targets encode(const Observation& view, const Map& map, std::span<Feature> out) const;

    // The flags of one part.
    ActionMask part_of(ActionMask mask, PartIndex part) const;

private:
    std::vector<FeaturePart> parts_;  // in the order of for_each_part(), but for the kit
    std::vector<FeaturePart> kit_;    // by kind
    FeaturePart map_;
};

}  // namespace ringfall::royale::learning

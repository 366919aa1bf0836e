#pragma once

#include "engine/motion/slide.hpp"
#include "engine/scenario/scenario.hpp"

namespace ringfall::royale {

struct VehicleType {
    Medium medium = Medium::ground;
    Speed top_speed = metres(30);
    Fixed acceleration = metres(4);  // m/s^2, as is grip
    Fixed grip = metres(8);
    Length turning_radius = metres(6);
    std::int32_t seats = 4;
    Length fuel = metres(10'000);
    Health durability = 1000 * one;
    Length radius = centimetres(120);
    Length height = centimetres(140);
    Fixed per_km2 = 0;
};

struct PlacedVehicle {
    std::string type;
    Vec2 position;
    Fixed heading = 0;  // degrees

    std::int32_t type_index = none;  // set by resolve()
};

struct Vehicles {
    std::map<std::string, VehicleType> types;
    std::vector<PlacedVehicle> placed;
    Speed safe_speed = metres(9);
    Health crash_damage = 20 * one;
    Health injury = 3 * one;
    Health run_over_damage = 15 * one;
    Health blast_damage = 150 * one;
    Length blast_radius = metres(7);

    // Set by resolve(): the types by index, and where each medium's vehicles may start.
    std::vector<const VehicleType*> indexed;
    std::array<std::vector<Vec2>, 2> parking;
};

Keys keys_of(Vehicles& vehicles);
void resolve(Vehicles& vehicles, const Map& map);

}  // namespace ringfall::royale

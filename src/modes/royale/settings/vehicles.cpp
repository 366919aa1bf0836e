#include "modes/royale/settings/vehicles.hpp"

#include "core/angle.hpp"
#include "modes/royale/settings/counts.hpp"
#include "modes/royale/settings/loot.hpp"

namespace ringfall::royale {

Keys keys_of(VehicleType& v) {
    constexpr Range acceleration{centimetres(10), metres(100), "m/s^2"};
    constexpr Range extent{centimetres(10), metres(10), "m"};
    return {
        key("medium", "What it moves on", v.medium, medium_names),
        key("top_speed", "On a road or on water; other ground slows it", v.top_speed,
            Range{one, metres(100), "m/s"}),
        key("acceleration", "From rest to top speed", v.acceleration, acceleration),
        key("grip", "The most that it can brake or corner", v.grip, acceleration),
        key("turning_radius", "At low speed", v.turning_radius, Range{one, metres(100), "m"}),
        key("seats", "With the driver's", v.seats, whole_numbers(1, max_team_size)),
        key("fuel", "How far a full tank goes", v.fuel, Range{0, metres(100'000), "m"}),
        key("durability", "Damage that destroys it", v.durability, Range{1, any_health.high}),
        key("radius", "Of its upright cylinder", v.radius, extent),
        key("height", "Bullets above it reach the riders", v.height, extent),
        key("per_km2", "How many the seed places on each km^2 of land", v.per_km2,
            Range{0, 1000 * one}),
    };
}

Keys keys_of(PlacedVehicle& v) {
    return {
        required(key("type", "It names one of vehicles.types", v.type)),
        required(key("position", "It says where the vehicle stands", v.position, any_coordinate)),
        key("heading", "From east toward south", v.heading,
            Range{-360 * one, 360 * one, "degrees"}),
    };
}

Keys keys_of(Vehicles& v) {
    constexpr Range damage{0, 1000 * one};
    return {
        key("types", "By name", v.types),
        key("placed", "Vehicles at fixed places, with a full tank", v.placed),
        key("safe_speed", "Crashes, jumps and knocks below it do no harm", v.safe_speed, any_speed),
        key("crash_damage", "To the vehicle, for each m/s above safe_speed", v.crash_damage,
            damage),
        key("injury", "To a rider who crashes or jumps, likewise", v.injury, damage),
        key("run_over_damage", "To someone who is run over, likewise", v.run_over_damage, damage),
        key("blast_damage", "At the centre of a vehicle's explosion", v.blast_damage, any_health),
        key("blast_radius", "Of that explosion", v.blast_radius, Range{1, metres(200), "m"}),
    };
}

namespace {

constexpr int parking_samples = 60'000;
constexpr std::int64_t max_seeded_vehicles = 20'000;

// Cars stand on roads, if the map has any, and boats lie just off the shore.
void find_parking(Vehicles& vehicles, const Map& map) {
    Length radius = 0;
    for (const VehicleType* type : vehicles.indexed) radius = std::max(radius, type->radius);
    std::vector<Vec2> off_road;
    auto& [roads, moorings] = vehicles.parking;
    Random random = Random::stream(0, "parking");
    for (int sample = 0; sample < parking_samples; ++sample) {
        const Vec2 ground = random_ground(map, random);
        const Vec2 offshore = ground + polar(random.below(full_turn), metres(4));
        if (fits(map, offshore, radius, Medium::water)) moorings.push_back(offshore);
        if (!fits(map, ground, radius)) continue;
        (map.terrain(map.cell_at(ground)) == Terrain::road ? roads : off_road).push_back(ground);
    }
    if (roads.empty()) roads = std::move(off_road);
}

}  // namespace

void resolve(Vehicles& vehicles, const Map& map) {
    std::int64_t per_km2 = 0;
    for (const auto& [name, type] : vehicles.types) {
        vehicles.indexed.push_back(&type);
        per_km2 += type.per_km2;
    }
    const std::int64_t seeded = wanted_vehicles(map, per_km2);
    if (seeded > max_seeded_vehicles) {
        reject("vehicles.types",
               fmt::format("a per_km2 that makes {} vehicles on this map", seeded),
               fmt::format("up to {}", max_seeded_vehicles));
    }
    if (per_km2 > 0) find_parking(vehicles, map);
    for (std::size_t i = 0; i < vehicles.placed.size(); ++i) {
        PlacedVehicle& placed = vehicles.placed[i];
        const std::string path = fmt::format("vehicles.placed.{}", i);
        const auto type = vehicles.types.find(placed.type);
        if (type == vehicles.types.end()) {
            reject(path + ".type", fmt::format("\"{}\"", placed.type), "a name in vehicles.types");
        }
        placed.type_index = narrow(std::distance(vehicles.types.begin(), type));
        const Medium medium = type->second.medium;
        if (!fits(map, placed.position, type->second.radius, medium)) {
            reject(path + ".position", to_text(placed.position),
                   fmt::format("a place with room for it on {}",
                               medium_names[static_cast<int>(medium)]));
        }
    }
}

}  // namespace ringfall::royale

#include "modes/royale/settings/doubts.hpp"

#include "modes/long_ticks.hpp"
#include "modes/royale/settings/counts.hpp"

namespace ringfall::royale {
namespace {

std::string off_the_map(Vec2 center, const Map& map) {
    return fmt::format("is off the map: its centre is {}, and the map ends at {}", to_text(center),
                       to_text(map.size()));
}

std::string fault_of(const LootRegion& region, const Loot& loot, const Map& map) {
    if (region.center && !map.contains(*region.center)) return off_the_map(*region.center, map);
    if (!region.center && region.radius > 0)
        return "has a radius but no center, so the radius does nothing";
    if (region.spots > 0) return "";
    const bool overlaid = std::ranges::any_of(loot.spots, [&](const LootSpot& spot) {
        return spot.tiers != nullptr && holds(region, map, spot.position);
    });
    if (overlaid) return "matches nothing: earlier regions take all its loot spots";
    if (region.town_radius) return "matches nothing: the map has no town so large";
    return "matches nothing: it holds no loot spot";
}

void add_loot_doubts(const Loot& loot, const Map& map, std::vector<Doubt>& doubts) {
    if (const std::int64_t wanted = wanted_spots(map, loot.spots_per_km2);
        wanted > max_scattered_spots) {
        doubts.push_back(
            {"loot.spots_per_km2",
             fmt::format("asks for {} spots on this map, but the limit is {}. For more "
                         "loot, raise the regions' rolls",
                         wanted, max_scattered_spots)});
    }
    for (std::size_t i = 0; i < loot.regions.size(); ++i) {
        const std::string fault = fault_of(loot.regions[i], loot, map);
        if (!fault.empty()) doubts.push_back({fmt::format("loot.regions.{}", i), fault});
    }
    if (!loot.places) return;
    for (const auto& [name, place] : *loot.places) {
        if (place.spots > 0) continue;
        doubts.push_back({"loot.places." + name,
                          place.tiers
                              ? "matches nothing: the place holds no loot spot"
                              : "matches nothing: the place holds no spot of a loot region"});
    }
}

std::int64_t distinct_count(std::vector<Vec2> places) {
    std::ranges::stable_sort(places, {}, [](Vec2 place) { return std::pair(place.x, place.y); });
    return std::ranges::unique(places).begin() - places.begin();
}

// A vehicle is left out if it draws a place that is taken. With one for every five places, that
// happens to a tenth of them.
void add_parking_doubt(const Vehicles& vehicles, Medium medium, const Map& map,
                       std::vector<Doubt>& doubts) {
    std::int64_t per_km2 = 0;
    const std::pair<const std::string, VehicleType>* commonest = nullptr;
    for (const auto& entry : vehicles.types) {
        if (entry.second.medium != medium) continue;
        per_km2 += entry.second.per_km2;
        if (commonest == nullptr || entry.second.per_km2 > commonest->second.per_km2)
            commonest = &entry;
    }
    const std::vector<Vec2>& parking = vehicles.parking[static_cast<int>(medium)];
    const std::int64_t wanted = wanted_vehicles(map, per_km2);
    if (wanted < 10 || parking.empty()) return;
    const std::int64_t places = distinct_count(parking);
    if (wanted <= places / 5) return;
    doubts.push_back({fmt::format("vehicles.types.{}.per_km2", commonest->first),
                      fmt::format("will give fewer vehicles than it says: {} in all draw among {} "
                                  "parking places, and one that draws a taken place is left out",
                                  wanted, places)});
}

void add_circle_doubts(const Circles& circles, const Map& map, std::vector<Doubt>& doubts) {
    for (std::size_t i = 0; i < circles.areas.size(); ++i) {
        const Circle& area = circles.areas[i].circle;
        if (contains(area, map.clamp(area.center))) continue;
        doubts.push_back({fmt::format("circles.areas.{}", i), off_the_map(area.center, map)});
    }
    for (std::size_t i = 0; circles.inside_map && i < circles.phases.size(); ++i) {
        const Phase& phase = circles.phases[i];
        const Vec2 center = phase.center.value_or(scale(map.size(), 1, 2));
        const Vec2 reach{phase.end_radius, phase.end_radius};
        if (map.contains(center - reach) && map.contains(center + reach)) continue;
        doubts.push_back({fmt::format("circles.phases.{}", i),
                          phase.center
                              ? "has a center that puts it over the map's edge, despite inside_map"
                              : "is wider than the map, so inside_map can only centre it"});
    }
}

void add_redeploy_doubts(const Redeploy& redeploy, const Scenario& scenario,
                         std::vector<Doubt>& doubts) {
    if (scenario.teams.size() == scenario.roster.size() &&
        (redeploy.needs_mate || redeploy.beacons)) {
        doubts.push_back({redeploy.beacons ? "redeploy.beacons" : "redeploy.needs_mate",
                          "lets nobody return, since nobody has a mate"});
    }
    const auto on_map = std::ranges::count_if(
        scenario.places, [&](const Place& place) { return scenario.map->contains(place.center); });
    if (redeploy.beacons && !redeploy.beacons->positions &&
        on_map > std::ssize(redeploy.beacons->sites)) {
        doubts.push_back({"redeploy.beacons",
                          fmt::format("stand in only the first {} of {} places, which is the limit",
                                      redeploy.beacons->sites.size(), on_map)});
    }
    if (redeploy.near_mate && redeploy.beacons)
        doubts.push_back({"redeploy.near_mate", "does nothing, since players return at beacons"});
}

}  // namespace

std::vector<Doubt> doubts_about(const Settings& settings, const Scenario& scenario) {
    const Map& map = *scenario.map;
    std::vector<Doubt> doubts =
        doubt_long_ticks(scenario, 4, "bots shoot worse, and kill from closer by");
    if (settings.loot) add_loot_doubts(*settings.loot, map, doubts);
    if (settings.vehicles && settings.flags.solid_bodies) {
        for (const Medium medium : {Medium::ground, Medium::water})
            add_parking_doubt(*settings.vehicles, medium, map, doubts);
    }
    if (settings.circles) add_circle_doubts(*settings.circles, map, doubts);
    if (settings.redeploy) add_redeploy_doubts(*settings.redeploy, scenario, doubts);
    if (!settings.gear.batteries.empty() && settings.gear.body_shields.empty() && !settings.shields)
        doubts.push_back({"batteries", "have nothing to recharge: add body_shields or shields"});
    return doubts;
}

}  // namespace ringfall::royale

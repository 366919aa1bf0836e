#include "modes/royale/settings/doubts.hpp"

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

}  // namespace

std::vector<Doubt> doubts_about(const Settings& settings, const Scenario& scenario) {
    const Map& map = *scenario.map;
    std::vector<Doubt> doubts;
    if (settings.loot) add_loot_doubts(*settings.loot, map, doubts);
    for (std::size_t i = 0; settings.circles && i < settings.circles->areas.size(); ++i) {
        const Circle& area = settings.circles->areas[i].circle;
        if (contains(area, map.clamp(area.center))) continue;
        doubts.push_back({fmt::format("circles.areas.{}", i), off_the_map(area.center, map)});
    }
    return doubts;
}

}  // namespace ringfall::royale

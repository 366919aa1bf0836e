#include "modes/royale/settings/redeploy.hpp"

#include "engine/motion/slide.hpp"
#include "modes/royale/settings/lifts.hpp"

namespace ringfall::royale {
namespace {

constexpr std::size_t max_beacons = 256;
constexpr Length room_at_beacon = metres(1);

std::vector<Vec2> beacons_at_places(const Scenario& scenario) {
    std::vector<Vec2> sites;
    for (const Place& place : scenario.places) {
        if (sites.size() < max_beacons && scenario.map->contains(place.center))
            sites.push_back(standing_room(*scenario.map, place.center, room_at_beacon));
    }
    if (sites.empty()) {
        reject("redeploy.beacons", "no positions, on a map without named places",
               "a list of positions, or places for the beacons to stand in");
    }
    return sites;
}

}  // namespace

Keys keys_of(Beacons& b) {
    return {
        key("positions", "Where they stand; one in each named place if absent", b.positions,
            any_coordinate),
        key("time", "How long a call takes", b.time, short_time),
        key("uses", "The most calls at one beacon; no limit if absent", b.uses,
            whole_numbers(1, 1000)),
    };
}

Keys keys_of(Redeploy& r) {
    return {
        key("until_phase", "Who dies before this phase (from 1) is announced returns",
            r.until_phase, whole_numbers(1, 1000)),
        key("delay", "From the death, or the call at a beacon, to the return", r.delay, short_time),
        key("needs_mate", "Whether nobody returns to a wiped team", r.needs_mate),
        key("near_mate", "Whether one returns near a living mate", r.near_mate),
        key("lives", "The most returns of one player; no limit if absent", r.lives,
            whole_numbers(0, 1'000'000)),
        key("beacons", "The dead return only when a mate calls them at one of these", r.beacons),
    };
}

void resolve(Redeploy& redeploy, const Scenario& scenario) {
    if (!redeploy.beacons) return;
    Beacons& beacons = *redeploy.beacons;
    beacons.sites = beacons.positions ? *beacons.positions : beacons_at_places(scenario);
    if (beacons.sites.empty() || beacons.sites.size() > max_beacons) {
        reject("redeploy.beacons.positions", fmt::format("{} positions", beacons.sites.size()),
               fmt::format("1 to {}", max_beacons));
    }
    for (std::size_t i = 0; i < beacons.sites.size(); ++i) {
        require_on_mainland(*scenario.map, beacons.sites[i],
                            fmt::format("redeploy.beacons.positions.{}", i));
    }
}

}  // namespace ringfall::royale

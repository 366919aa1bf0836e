#pragma once

#include <array>

#include "core/strips.hpp"
#include "core/tile_scan.hpp"

namespace ringfall::royale {

// Finds the bodies near a place. A few are scanned. Many are sorted into strips, and into finer
// ones where a search meets a crowd. Each is made anew only when the bodies have moved a fair way,
// and searches are widened by what they have moved since.
class BodyIndex {
public:
    // The bodies as they are now.
    struct Places {
        int count = 0;
        const Length* xs = nullptr;
        const Length* ys = nullptr;
        std::int64_t odometer = 0;  // see Bodies
    };

    // For when the bodies' slots have changed.
    void forget();

    // Brings all of it up to date, so that several threads can then search at once.
    void renew_all(const Places& places);

    // Calls found(slot) for at least each body in the box, until it returns true.
    template <class Found>
    bool any_near(const Places& places, Vec2 low, Vec2 high, Found&& found) {
        if (places.count <= most_to_scan) {
            const Vec2 slack = slack_of_tiles(places);
            return tiles_.any_in_box(low - slack, high + slack, found);
        }
        const Choice choice = choose_strips(places, low, high);
        return choice.strips->any_in_box(low - choice.slack, high + choice.slack, found);
    }

    // The reach, or less if a search that far would meet a crowd.
    Length uncrowded_radius(const Places& places, Vec2 center, Length reach) {
        return places.count <= most_to_scan ? reach : radius_among_many(places, center, reach);
    }

private:
    static constexpr int most_to_scan = 512;
    static constexpr Length most_tile_drift = metres(8);
    static constexpr std::int64_t never = INT64_MIN / 2;

    struct Level {
        Strips strips;
        std::int64_t made_at = never;  // on the odometer
    };
    struct Choice {
        const Strips* strips = nullptr;
        Vec2 slack;
        int candidates = 0;
    };

    Vec2 slack_of_tiles(const Places& places) {
        if (places.odometer - tiles_made_at_ >= most_tile_drift) renew_tiles(places);
        const Length drift = narrow(places.odometer - tiles_made_at_);
        return {drift, drift};
    }
    void renew_tiles(const Places& places);
    static Vec2 slack_of(Level& level, const Places& places);
    Choice choose_strips(const Places& places, Vec2 low, Vec2 high);
    Length radius_among_many(const Places& places, Vec2 center, Length reach);

    TileScan tiles_;
    std::int64_t tiles_made_at_ = never;
    std::array<Level, 3> levels_{{{Strips(21)}, {Strips(17)}, {Strips(14)}}};  // 210, 13 and 1.6 m
};

}  // namespace ringfall::royale

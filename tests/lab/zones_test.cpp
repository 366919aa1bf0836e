#include "lab/studies/zones.hpp"

#include "core/random.hpp"
#include "scenario/zone_escape.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

namespace {

// The centre moves by 50 m and the radius falls by 200 m. A sprint is 4 * 1.25 = 5 m/s.
ringfall::lab::ZonePreview preview_of_one_phase(int wait, int shrink) {
    return ringfall::lab::preview_zones(
        *testing::game_from(fmt::format(
            R"({{"map": {{"size": [1000, 1000]}}, "movement": {{"sprint": 1.25}},
            "agents": [{{"bot": "idle", "speed": 3}}, {{"bot": "idle", "speed": 4}}],
            "circles": {{"start": {{"center": [500, 500], "radius": 400}}, "phases": [
            {{"wait": {}, "shrink": {}, "center": [530, 540], "radius": 200, "dps": 1}}]}}}})",
            wait, shrink)),
        {1, 3});
}

}  // namespace

TEST_CASE("the edge, the far side and the centred case each outrun a sprint at their own limit") {
    // 250 m take 50 s, and 200 m take 40 s.
    const auto [wait, shrink, edge_faster, too_far, warned] =
        GENERATE(table<int, int, bool, bool, bool>({{0, 50, false, false, false},
                                                    {1, 49, true, false, false},
                                                    {50, 0, true, false, false},
                                                    {20, 29, true, true, false},
                                                    {20, 20, true, true, false},
                                                    {20, 19, true, true, true}}));
    const ringfall::lab::ZonePreview preview = preview_of_one_phase(wait, shrink);
    const ringfall::lab::ZonePhase& phase = preview.phases.at(0);
    CHECK(preview.sprint == 5);
    CHECK(phase.edge_faster.value() == (edge_faster ? 1 : 0));
    CHECK(phase.too_far.value() == (too_far ? 1 : 0));
    CHECK(preview.warnings.size() == (warned ? 1 : 0));
    CHECK(phase.centred_speed == 200.0 / (wait + shrink));
    CHECK(std::abs(phase.far_side_speed.quantile(0.5) - 250.0 / (wait + shrink)) < 0.0051);
}

TEST_CASE("the longest way into a circle is that of a search over the map") {
    using ringfall::metres;
    ringfall::Random random{1};
    const auto below = [&](int limit) { return static_cast<int>(random.below(limit)); };
    for (int trial = 0; trial < 100; ++trial) {
        const std::array from{below(200), below(120), 20 + below(200)};
        const std::array to{below(200), below(120), below(20)};
        double longest = 0;
        for (int x = 0; x <= 200; ++x) {
            for (int y = 0; y <= 120; ++y) {
                if (std::hypot(x - from[0], y - from[1]) > from[2]) continue;
                longest = std::max(longest, std::hypot(x - to[0], y - to[1]) - to[2]);
            }
        }
        const double way =
            ringfall::longest_way({.from = {testing::at(from[0], from[1]), metres(from[2])},
                                   .to = {testing::at(to[0], to[1]), metres(to[2])}},
                                  testing::at(200, 120));
        CAPTURE(from, to);
        CHECK(way >= longest - 1e-6);
        CHECK(way <= longest + 1.5);  // the search has a grid of 1 m
    }
}

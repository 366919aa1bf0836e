#include "lab/fixtures.hpp"
#include "lab/metrics/summary_json.hpp"
#include "lab/store/merge.hpp"
#include "support/games.hpp"

TEST_CASE("a mode's gauges are metrics, in memory and through a store") {
    using namespace ringfall;
    const GamePtr game = testing::game_from(R"({"mode": "cells", "map": {"size": [500, 500]},
        "time_limit": 1, "pellets": {"places": [[400, 400]]}, "agents": [
            {"position": [100, 100], "radius": 40, "bot": "idle"},
            {"position": [110, 100], "radius": 30, "bot": "idle"},
            {"position": [400, 400], "radius": 4, "bot": {"name": "waypoints", "points": []}}]})");
    const lab::Origin origin = lab::origin_of(*game, "test", {});
    const Json report = summary_json(play_batch(*game, origin, {{1, 3}}, {1}));
    CHECK(report["largest_radius"]["mean"] == 50);
    CHECK(report["pellets_eaten"]["p50"] == 1);
    CHECK(report["radius_of_idle"]["mean"] == 25);
    CHECK(report["peak_radius_of_idle"]["mean"] == 40);
    CHECK(report["survival_of_idle"]["mean"] == 0.5);
    CHECK(report["survival_of_waypoints"]["mean"] == 1);
    CHECK(report["knockdowns"].is_null());
    CHECK(!report.contains("revive_rate"));
    CHECK(lab::Summary(origin).find("survival_of_idle")->measure == lab::Measure::share);

    const testing::Scratch scratch;
    const std::string path = scratch / "a.db";
    fill_store(path, *game, origin, {{1, 3}}, {1});
    CHECK(nlohmann::json(summary_json(lab::MergedStores({&path, 1}).summarize())) ==
          nlohmann::json(report));
}

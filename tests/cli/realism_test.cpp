#include "cli/harness.hpp"

using namespace ringfall;
using namespace testing;

namespace {

// Idle players on a small island without a zone all live, so every figure is known.
std::vector<std::string> idle_realism(const std::vector<std::string>& more) {
    std::vector<std::string> words{"realism", "--seeds", "1", "--islands", "3,4"};
    for (const char* change : {"map.size=[600,600]", "agents.0.count=8", "agents.0.bot=idle",
                               "circles=null", "airdrops=null", "time_limit=90"}) {
        words.insert(words.end(), {"--set", change});
    }
    words.insert(words.end(), more.begin(), more.end());
    return words;
}

}  // namespace

TEST_CASE("realism gives the gaps of a lobby in which nobody dies") {
    const Cli cli;
    const Json result = cli.ok(idle_realism({"--json", "--html", "page.html"})).json();
    REQUIRE(result["sets"].size() == 5);
    const Json& solo = result["sets"][0];
    CHECK(solo["name"] == "2018-solo-8km");
    CHECK(solo["matches"] == 2);
    CHECK(solo["gap"] == 0.99);
    CHECK(solo["gap_minute"] == 33);
    CHECK(solo["naive_gap"] == 0);
    CHECK(solo["figures"]["duration_p50"] == Json{{"simulated", 90}, {"real", 1881}});
    CHECK(solo["figures"]["rode_share"] == Json{{"simulated", 0}, {"real", nullptr}});
    CHECK(solo["alive"]["simulated"].size() == solo["alive"]["real"].size());
    CHECK(result["widest_gap"] == 0.99);
    CHECK(result["mean_gap"].get<double>() == Approx((0.99 + 0.975 + 0.971 + 0.99 + 0.962) / 5));
    CHECK(result["widest_duration_error"].get<double>() == Approx(1 - 90.0 / 1881));
    CHECK(cli.read("page.html").find("gap 96.2") != std::string::npos);
}

TEST_CASE("realism is a gate") {
    const Cli cli;
    const Finished failed =
        cli.run(idle_realism({"--only", "2018-squad-4km", "--expect", "mean_gap <= 0.05"}));
    CHECK(failed.exit == 1);
    CHECK(failed.out.find("FAILED  mean_gap <= 0.05 (found: 0.971)") != std::string::npos);
    CHECK(failed.out.find("2018-solo-8km") == std::string::npos);
}

TEST_CASE("realism refuses bad options before it plays") {
    const Cli cli;
    const std::vector<std::array<std::string, 3>> cases{
        {"--only", "2018-solo-8k", "did you mean \"2018-solo-8km\""},
        {"--islands", "1,,2", "--islands"},
        {"--islands", "1,2,1", "twice"},
        {"--seeds", "1..2000000", "--seeds"},
        {"--set", "map.seed=4", "--islands"},
        {"--expect", "mean_gaps < 1", "did you mean \"mean_gap\""}};
    for (const auto& [option, value, complaint] : cases) {
        const Finished refused = cli.run({"realism", option, value});
        CAPTURE(option, value, refused.err);
        CHECK(refused.exit == 2);
        CHECK(refused.err.find(complaint) != std::string::npos);
    }
}

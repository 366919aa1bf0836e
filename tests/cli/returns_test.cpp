#include "cli/harness.hpp"

using namespace ringfall;
using namespace testing;

// The zone is gone after 1 s and kills within another, and the dead return 10 s later. So each of
// the two dies three times, and waits to return when the time is up.
TEST_CASE("every summary counts the deaths of those who returned") {
    const Cli cli;
    cli.write("returns.json", R"({
        "map": {"size": [100, 100]}, "time_limit": 30,
        "redeploy": {"until_phase": 5, "delay": 10},
        "circles": {"phases": [{"wait": 0, "shrink": 1, "radius": 0, "dps": 100},
                               {"wait": 100, "shrink": 1, "radius": 0, "dps": 100}]},
        "agents": [{"position": [5, 5], "bot": "idle"}, {"position": [95, 95], "bot": "idle"}]})");
    const std::string line = "6 zone (6 in all; 4 returns)\n";
    const std::vector<std::vector<std::string>> commands{{"run", "returns.json", "--out", "a.rfr"},
                                                         {"fork", "a.rfr", "--tick", "300"},
                                                         {"inspect", "a.rfr"}};
    for (std::vector<std::string> words : commands) {
        const std::string text = cli.ok(words).out;
        CAPTURE(text);
        CHECK(text.find(line) != std::string::npos);
        words.emplace_back("--json");
        CHECK(cli.ok(words).json()["deaths"] == 6);
    }
    CHECK(cli.ok({"run", "returns.json", "--json"}).json()["agents"][1]["deaths"] == 3);
    CHECK(cli.ok({"run", "returns.json"})
              .out.starts_with("Timeout, with 0 alive (not counting any due"));

    cli.ok({"batch", "returns.json", "--seeds", "1", "--out", "a.db"});
    CHECK(cli.ok({"report", "a.db", "--json"}).json()["deaths"]["mean"] == 6);
}

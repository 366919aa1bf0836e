#include "cli/harness.hpp"

namespace {

std::string small_dish() {
    return testing::source_path("replays/golden/dish.json").string();
}

}  // namespace

TEST_CASE("a match of cells is recorded, verified, forked and told apart like any other") {
    const testing::Cli cli;
    const std::string account = cli.ok({"run", small_dish(), "--out", "a.rfr"}).out;
    CHECK_THAT(account, mentions(" ate ") && mentions("largest radius"));
    cli.ok({"verify", "a.rfr"});
    cli.ok({"selftest", small_dish()});
    cli.ok({"fork", "a.rfr", "--tick", "150", "--out", "same.rfr"});
    cli.ok({"diff", "a.rfr", "same.rfr"});
    cli.ok({"fork", "a.rfr", "--tick", "150", "--set", "speed.top=300", "--out", "slow.rfr"});
    cli.ok({"verify", "slow.rfr"});
    CHECK(cli.run({"diff", "a.rfr", "slow.rfr", "--json"}).json()["tick"] == 151);
}

TEST_CASE("reports of cells have its own figures, and none of a zone or guns") {
    const testing::Cli cli;
    const std::string text =
        cli.ok({"batch", small_dish(), "--seeds", "1..4", "--out", "a.db", "--html", "a.html"}).out;
    const std::string page = cli.read("a.html");
    for (const std::string& report : {text, page.substr(page.find("</style>"))}) {
        CHECK_THAT(report, mentions("largest radius") && mentions("survival of hunter"));
        for (const char* noise : {"zone ", " gun", "knockdown", "unknown", "Landings"})
            CHECK_THAT(report, !mentions(noise));
    }
    cli.ok({"batch", small_dish(), "--seeds", "1..4", "--set", "pellets.count=0", "--out", "b.db"});
    const auto metrics = cli.ok({"compare", "a.db", "b.db", "--json"}).json()["metrics"];
    CHECK(metrics["pellets_eaten"]["b"] == 0);
    CHECK(metrics["pellets_eaten"]["delta"].get<double>() < 0);
    CHECK_THAT(cli.run({"heatmap", "a.db", "--layer", "circles"}).err, mentions("has a zone"));
}

TEST_CASE("check, run and batch warn of a tick rate that changes the game") {
    const testing::Cli cli;
    const auto warning = mentions("warning: tick_rate 1 changes the results");
    CHECK_THAT(cli.ok({"check", small_dish(), "--set", "tick_rate=1"}).err, warning);
    CHECK_THAT(cli.ok({"run", small_dish(), "--set", "tick_rate=1"}).err, warning);
    CHECK_THAT(cli.ok({"batch", small_dish(), "--seeds", "1..2", "--set", "tick_rate=1"}).err,
               warning);
    CHECK_THAT(cli.ok({"run", small_dish(), "--set", "tick_rate=4"}).err, !mentions("warning"));
}

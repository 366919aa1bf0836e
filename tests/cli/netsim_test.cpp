#include "cli/harness.hpp"

using ringfall::Json;
using testing::Cli;

namespace {

constexpr std::string_view net_skirmish = R"({
    "map": {"size": [150, 150]}, "weapons": {"gun": {"damage": 1}}, "loadout": {"gun": 1},
    "agents": [{"name": "<b>&", "health": 500}, {"count": 5, "health": 500}]})";

}  // namespace

TEST_CASE("netsim reports in JSON, Prometheus text and a page, and its replay verifies") {
    const Cli cli;
    cli.write("<i>.json", net_skirmish);
    const Json result = cli.ok({"netsim", "<i>.json", "--rtt", "150", "--jitter", "2.5", "--loss",
                                "0.05", "--duration", "30", "--outage", "10:10", "--out", "m.rfr",
                                "--html", "n.html", "--prometheus", "n.prom", "--json"})
                            .json();
    CHECK(result["clients"] == 6);
    CHECK(result["leaks"] == 0);
    CHECK(result["desyncs"] == 0);
    CHECK(result["bandwidth_mbps"] > result["mean_bandwidth_mbps"].get<double>());
    for (const char* key : {"aoi_push_ms", "tick_ms", "rewind_error_cm", "reconnect_ms"}) {
        CHECK(result[key]["count"] > 0);
        CHECK(result[key]["p50"].get<double>() <= result[key]["p95"]);
        CHECK(result[key]["p99"].get<double>() <= result[key]["max"]);
    }
    CHECK(result["reconnect_ms"]["count"] == 6);
    CHECK(result["rtt_ms"]["p50"].get<double>() == near(150, 1));

    cli.ok({"verify", "m.rfr"});
    CHECK(cli.ok({"inspect", "m.rfr", "--tick", "600", "--json"}).json()["hash"] ==
          result["rooms"][0]["hash"]);
    CHECK_THAT(cli.read("n.prom"),
               mentions("\nringfall_net_bytes_down_total " + result["bytes_down"].dump() + "\n"));
    CHECK_THAT(cli.read("n.prom"), mentions("\nringfall_net_rtt_seconds{quantile=\"0.5\"} 0.1"));
    CHECK_THAT(cli.read("n.html"), mentions("<h1>&lt;i&gt;.json</h1>"));
}

TEST_CASE("netsim plays several rooms, and is a gate") {
    const Cli cli;
    cli.write("s.json", net_skirmish);
    const auto run = [&](const std::string& expectation) {
        return cli.run({"netsim", "s.json", "--duration", "5", "--rooms", "3", "--seed", "8",
                        "--expect", expectation});
    };
    const testing::Finished met = run("leaks == 0");
    CHECK(met.exit == 0);
    CHECK_THAT(met.out, mentions("3 rooms of 6 clients, seeds 8..10"));
    CHECK(run("rtt_ms.p95 < 50").exit == 1);
    CHECK(run("rtt.p95 < 50").exit == 2);
}

TEST_CASE("netsim names what is wrong with its options") {
    const auto [flag, value, cause] = GENERATE(table<std::string, std::string, std::string>({
        {"--loss", "5", "a share from 0 to 1"},
        {"--rtt", "fast", "milliseconds from 0 to 2000"},
        {"--outage", "10", "START:SECONDS"},
        {"--duration", "0", "seconds from 0.1"},
        {"--rooms", "9", "from 1 to 8"},
        {"--cheat", "aim", "needs --cheaters"},
        {"--cheaters", "7", "at most the 6 agents"},
        {"--spectator-delay", "5", "from 10 to 30"},
        {"--html", "s.json", "s.json"},
    }));
    const Cli cli;
    cli.write("s.json", net_skirmish);
    const testing::Finished finished = cli.run({"netsim", "s.json", flag, value});
    CHECK(finished.exit == 2);
    CHECK_THAT(finished.err, mentions(cause));
}

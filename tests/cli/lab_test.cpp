#include "cli/harness.hpp"
#include "lab/fixtures.hpp"

using ringfall::Json;

namespace {

struct Lab : testing::Cli {
    Lab() { write("zone.json", testing::closing_zone); }
};

}  // namespace

TEST_CASE("batch and report give one digest for any jobs, store or shards") {
    const Lab lab;
    const Json whole = lab.json_of("batch zone.json --seeds 1..12 --jobs 1");
    for (const char* key :
         {"matches", "digest", "agent_ticks", "outcomes", "duration", "first_kill", "kill_distance",
          "knockdowns", "revives", "alive_curve", "death_causes"})
        CHECK(whole.contains(key));
    CHECK(lab.json_of("batch zone.json --seeds 1..12 --jobs 2") == whole);
    for (const char* shard : {"0", "1", "2"})
        lab.json_of(
            fmt::format("batch zone.json --seeds 1..12 --shard {0}/3 --out s{0}.db", shard));
    CHECK(lab.json_of("report s2.db s0.db s1.db") == whole);

    const Json holed = lab.json_of("report s0.db s2.db s2.db");
    CHECK(holed["missing_seeds"] == Json({"2", "5", "8", "11"}));
    CHECK(holed["repeated_seeds"] == Json({"3", "6", "9", "12"}));
    const testing::Finished mixed =
        lab.run({"batch", "zone.json", "--set", "circles.delay=3", "--out", "s0.db"});
    CHECK(mixed.exit == 2);
    CHECK_THAT(mixed.err, mentions("circles.delay is 0 there and 3 here"));
}

TEST_CASE("a report's command plays the very match that it names") {
    const Lab lab;
    const Json longest = lab.json_of(
        "batch zone.json --set 'map.size=[150, 150]' --outliers kept "
        "--seeds 18446744073709551606..18446744073709551615")["longest"];
    CHECK(lab.shell(longest["command"].get<std::string>() + " --json").json()["hash"] ==
          longest["hash"]);
    const auto seed = longest["seed"].get<std::string>();
    CHECK(lab.read("kept/longest-" + seed + ".rfr") == lab.read(seed + ".rfr"));
}

TEST_CASE("a batch that is interrupted or killed keeps its matches and resumes") {
    const Lab lab;
    const std::string signal = GENERATE("INT", "KILL");
    const testing::Finished stopped = lab.shell(
        "ringfall batch zone.json --seeds 1..1000000 --jobs 2 --out a.db & batch=$!; tries=0; "
        "until ringfall report a.db --expect 'matches >= 5' >seen 2>&1 || [ $tries = 3000 ]; do "
        "tries=$((tries + 1)); sleep 0.01; done; kill -" +
        signal + " $batch; wait $batch");
    CHECK(stopped.exit == (signal == "INT" ? 2 : 128 + 9));
    const int kept = lab.json_of("report a.db")["matches"];
    REQUIRE(kept >= 5);
    CHECK(kept >= std::stoi(lab.read("seen").substr(std::size("zone.json:"))));
    const std::string seeds = fmt::format("batch zone.json --seeds 1..{}", kept + 10);
    CHECK(lab.json_of(seeds + " --out a.db")["digest"] == lab.json_of(seeds)["digest"]);
    CHECK(!lab.has("a.db-wal"));
}

TEST_CASE("expectations set the exit code of batch, report and compare") {
    const Lab lab;
    lab.json_of("batch zone.json --seeds 1..20 --out a.db --expect 'duration.p50 in 60..120'");
    lab.json_of("batch zone.json --seeds 1..20 --out b.db --set circles.phases.2.wait=10");
    CHECK(lab.run({"report", "a.db", "--expect", "duration.p50 in 1200..1500"}).exit == 1);
    CHECK(lab.run({"batch", "zone.json", "--out", "c.db", "--expect", "length.p50 > 0"}).exit == 2);
    CHECK(!lab.has("c.db"));
    const Json duration = lab.json_of(
        "compare a.db b.db --expect 'duration.delta in -32..-28'")["metrics"]["duration"];
    CHECK(duration["significant"] == true);
    CHECK(duration["high"].get<double>() < 0);
    CHECK(lab.run({"compare", "a.db", "b.db", "--expect", "changed == 0"}).exit == 1);
    CHECK(lab.run({"report", "a.db", "--html", "./a.db"}).exit == 2);
    CHECK(lab.json_of("report a.db")["matches"] == 20);
}

TEST_CASE("names stay text in the lab's pages, CSV and terminal output") {
    const Lab lab;
    lab.write("log.csv", "match,time\n</script><b>x,10\n=1+1,20\n\x1b[31m,30\n");
    const std::string text =
        lab.ok({"import", "log.csv", "--out", "a.db", "--html", "a.html", "--csv", "a.csv"}).out;
    CHECK_THAT(text, mentions("\\x1b[31m") && !mentions("\x1b"));
    CHECK_THAT(lab.read("a.html"), mentions("&lt;/script&gt;&lt;b&gt;x") && !mentions("<b>x"));
    CHECK_THAT(lab.read("a.csv"), mentions("\n'=1+1,"));

    lab.ok(
        {"batch", "zone.json", "--seeds", "1..6", "--csv", "b.csv", "--html", "b.html", "--set",
         R"(agents=[{"name": "=1+1", "bot": "idle", "health": 9000}, {"name": "</script><b>x", "bot": "idle"}])"});
    CHECK_THAT(lab.read("b.csv"), mentions(",win,'=1+1,"));
    CHECK_THAT(lab.read("b.html"),
               mentions("data:image/png;base64,iVBORw0KGgo") && !mentions("<b>x"));
}

TEST_CASE("a playtest log is fitted on half of its matches and checked on the other half") {
    const Lab lab;
    lab.ok({"batch", "zone.json", "--set", "circles.phases.2.wait=15", "--seeds", "900..939",
            "--csv", "m.csv"});
    REQUIRE(lab.shell("cut -d, -f1,6 m.csv >log.csv").exit == 0);
    for (const char* half : {"0", "1"}) {
        const std::string options = "--column match=seed --column time=duration";
        CHECK(lab.json_of(fmt::format("import log.csv {0} --shard {1}/2 --out {1}.db", options,
                                      half))["matches"] == 20);
    }
    const Json tuned = lab.json_of(
        "tune zone.json --vary circles.phases.2.wait=5..60 --seeds 1..20 "
        "--target duration=0.db+-3 --out tuned.json");
    CHECK(tuned["keys"]["circles.phases.2.wait"]["after"].get<double>() == near(15, 3));
    lab.json_of("batch tuned.json --seeds 100..139 --out sim.db");
    CHECK(lab.json_of("compare 1.db sim.db --html c.html")["metrics"]["duration"]["delta"]
              .get<double>() == near(0, 3));
    CHECK(lab.json_of("report sim.db 1.db")["beside"]["matches"] == 20);
    CHECK(lab.run({"tune", "zone.json", "--vary", "circles.delay=0..5", "--target", "duration=500",
                   "--seeds", "1..2"})
              .exit == 1);
}

TEST_CASE("zones and sweep write their tables and pictures") {
    const Lab lab;
    CHECK(lab.json_of(
              "zones zone.json --seeds 1..50 --png z.png --html z.html")["phases"][2]["ends"] ==
          90);
    CHECK(lab.read("z.png").starts_with("\x89PNG"));
    CHECK_THAT(lab.read("z.html"), mentions(">1:30</td>"));
    const std::string text = lab.ok({"sweep", "zone.json", "--vary", "circles.delay=0..20:10",
                                     "--seeds", "1..4", "--csv", "s.csv", "--html", "s.html"})
                                 .out;
    CHECK_THAT(text, mentions("-o-"));
    CHECK(std::ranges::count(lab.read("s.csv"), '\n') == 4);
    CHECK_THAT(lab.read("s.html"), mentions("class=\"whisker\""));
}

TEST_CASE("lengths are in metres only in a mode that has them, through replays and stores too") {
    const testing::Cli cli;
    const auto [scenario, in_metres] =
        GENERATE(std::pair("skirmish.json", true), std::pair("tanks.json", false));
    const std::string file = testing::source_path("replays/golden") / scenario;
    cli.ok({"run", file, "--out", "m.rfr"});
    cli.ok({"batch", file, "--seeds", "1..2", "--out", "a.db"});
    const std::string report = cli.ok({"report", "a.db", "--html", "a.html"}).out;
    for (const std::string& text :
         {cli.ok({"check", file}).out, cli.ok({"events", "m.rfr", "--feed"}).out, report,
          cli.ok({"compare", "a.db", "a.db"}).out, cli.read("a.html")}) {
        const auto has = [&](const char* unit) { return text.find(unit) != std::string::npos; };
        CAPTURE(text.substr(0, 2000));
        CHECK((has(" m.") || has(" m)") || has(" m ") || has(" m<")) == in_metres);
    }
    CHECK(cli.ok({"report", "a.db", "--json"}).json()["wins"].contains("bot"));
}

TEST_CASE("a study says that it needs a scenario when it is given a replay") {
    const testing::Cli cli;
    cli.ok({"run", "pursuit", "--set", "time_limit=1", "--out", "m.rfr"});
    for (const std::string line :
         {"sweep m.rfr --vary time_limit=1,2",
          "tune m.rfr --vary time_limit=1..9 --target duration=5",
          "what-if m.rfr --set time_limit=2", "tournament m.rfr --player idle --player random"}) {
        const testing::Finished refused = cli.shell("ringfall " + line);
        CAPTURE(line);
        CHECK(refused.exit == 2);
        CHECK_THAT(refused.err, mentions("m.rfr: found a replay; allowed: a scenario"));
    }
}

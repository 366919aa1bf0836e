#include "cli/harness.hpp"

namespace {

// One of each kind of input.
struct Inputs : testing::Cli {
    Inputs() {
        write("a.map", "type octile\nheight 2\nwidth 2\nmap\n..\n..\n");
        write("parent.json", R"({"map": {"file": "a.map", "cell_size": 30}, "time_limit": 1})");
        write("s.json", R"({"extends": "parent.json", "agents": [{"count": 2}]})");
        write("golden.json", R"({"matches": [{"scenario": "s.json", "seeds": [1]}]})");
        write("curve.json", R"({"solo": [1, 0.5]})");
        write("log.csv", "match,time\n1,5\n");
        write("bot.sh", "while read -r line; do echo {}; done");
        write("t.tsx", "<tileset/>");
        write("t.tmx",
              "<map width='1' height='1' tilewidth='8' tileheight='8'><tileset firstgid='1' "
              "source='t.tsx'/></map>");
        ok({"run", "s.json", "--out", "m.rfr"});
        ok({"batch", "s.json", "--seeds", "1..2", "--out", "a.db"});
        shell("ln -s s.json soft; ln s.json hard; ln -s . here; cp m.rfr m.db; cp m.rfr m.csv");
    }

    std::string listing() const { return shell("cksum *").out; }
};

}  // namespace

TEST_CASE("no output replaces an input or a results store, by any of its names") {
    const Inputs inputs;
    const std::string before = inputs.listing();
    for (const std::string command :
         {"run s.json --out s.json",
          "run s.json --out parent.json",
          "run s.json --out a.map",
          "run s.json --out soft",
          "run soft --out s.json",
          "run s.json --out hard",
          "run s.json --out \"$PWD/here/./s.json\"",
          "run s.json --out a.db",
          "run s.json --bot 'bot-0=sh bot.sh' --out bot.sh",
          "verify m.rfr --junit m.rfr",
          "verify . --junit m.rfr",
          "golden check golden.json --junit golden.json",
          "golden check golden.json --junit s.json",
          "map a.map --out a.map",
          "map t.tmx --out t.tsx",
          "tune s.json --vary time_limit=1..2 --target duration.p50=a.db --out a.db",
          ("tune s.json --vary time_limit=1..2 --target alive_curve=curve.json#solo "
           "--out curve.json"),
          "export m.rfr --out a.db",
          "export m.db --out m.db",
          "export m.csv --out m.csv",
          "batch s.json --seeds 1 --csv parent.json",
          "batch s.json --seeds 1 --html a.db",
          "report a.db --curve curve.json#solo --csv curve.json",
          "report a.db --html a.map",
          "sweep s.json --vary time_limit=1,2 --seeds 1 --csv a.map",
          "zones s.json --png a.map",
          "view m.rfr --out m.rfr"}) {
        const testing::Finished refused = inputs.shell("ringfall " + command);
        CAPTURE(command, refused.err);
        CHECK(refused.exit == 2);
        CHECK_THAT(refused.err, mentions("cannot write"));
        REQUIRE(inputs.listing() == before);
    }
}

TEST_CASE("a replay may replace the replay that it came from, and an export an earlier export") {
    const Inputs inputs;
    const std::string original = inputs.read("m.rfr");
    inputs.ok({"repair", "m.rfr", "--out", "m.rfr"});
    inputs.ok({"run", "m.rfr", "--out", "m.rfr"});
    inputs.ok({"fork", "m.rfr", "--tick", "3", "--seed", "9", "--out", "./m.rfr"});
    CHECK((inputs.read("m.rfr") != original));
    inputs.ok({"verify", "m.rfr"});
    inputs.ok({"export", "m.rfr", "--out", "e.db"});
    inputs.ok({"export", "m.rfr", "--out", "e.db"});
    CHECK(inputs.read("e.db").starts_with("SQLite format 3"));
}

TEST_CASE("a map's warnings reach whoever plays on it, and queries must fit their map") {
    const testing::Cli cli;
    const std::string folder = testing::source_path("tests/map/files");
    cli.write("s.json", R"({"time_limit": 1, "agents": [{"count": 2}]})");
    const testing::Finished run =
        cli.ok({"run", "s.json", "--set", "map.file=" + folder + "/text.tmj", "--json"});
    CHECK(run.err.starts_with("warning: "));
    CHECK(run.json().contains("hash"));
    const testing::Finished path =
        cli.run({"path", folder + "/open.map", "--scen", folder + "/wrong-size.scen"});
    CHECK(path.exit == 2);
    CHECK_THAT(path.err, mentions("16 x 16") && mentions("8 x 8"));
}

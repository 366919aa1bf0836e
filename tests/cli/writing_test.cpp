#include <csignal>
#include <set>

#include "cli/harness.hpp"

namespace {

// Each kind of file that the program writes; its name comes last.
const std::vector<std::string> writers{
    "run s.json --out out/x.rfr",
    "fork a.rfr --tick 3 --out out/x.rfr",
    "repair a.rfr --out out/x.rfr",
    "export a.rfr --out out/x.db",
    "export a.rfr --out out/x.csv",
    "view a.rfr --out out/x.html",
    "map s.json --out out/x.png",
    "batch s.json --seeds 1..2 --out out/new.db",
    "batch s.json --seeds 1..2 --html out/x.html",
    "import log.csv --out out/new.db",
    "verify a.rfr --junit out/x.xml",
};

// A small match, and a folder of older files.
struct OlderOutputs : testing::Cli {
    const std::set<std::string> older{"x.csv", "x.db", "x.html", "x.png", "x.rfr", "x.xml"};

    OlderOutputs() {
        write("s.json",
              R"({"map": {"size": [50, 50]}, "time_limit": 1, "agents": [{"count": 2}]})");
        write("log.csv", "match,time\n1,5\n");
        ok({"run", "s.json", "--out", "a.rfr"});
        for (const std::string& name : older) write("out/" + name, "old");
    }

    // The outputs go through a pipe, to which no limit on files applies.
    void check_refused(const std::string& line, const std::string& cause) const {
        const std::string output = shell("(" + line + "; echo exit $?) 2>&1 | cat").out;
        CAPTURE(line);
        CHECK_THAT(output, mentions("cannot write") && mentions(cause) && mentions("exit 2\n"));
        std::set<std::string> found;
        for (const auto& file : std::filesystem::directory_iterator(*this / "out")) {
            found.insert(file.path().filename());
            CHECK(testing::read_all(file.path()) == "old");
        }
        CHECK(found == older);
    }
};

}  // namespace

TEST_CASE("with no room to write, a command says so and leaves the folder as it was") {
    const OlderOutputs cli;
    for (const std::string& command : writers)
        cli.check_refused("ulimit -f 0; ringfall " + command, "File too large");
}

TEST_CASE("an unwritable folder is named as the cause") {
    namespace fs = std::filesystem;
    const OlderOutputs cli;
    const std::optional<std::string> user = cli.unprivileged();
    if (!user) return;
    fs::permissions(cli / "out", fs::perms::owner_read | fs::perms::owner_exec);
    const std::string program = *user + "ringfall ";
    for (const std::string& command : writers)
        cli.check_refused(program + command, "Permission denied");
    fs::permissions(cli / "out", fs::perms::owner_all);
}

TEST_CASE("a pipe that nobody reads ends a command quietly, as it does other tools") {
    const OlderOutputs cli;
    std::array<int, 2> ends{};
    REQUIRE(pipe(ends.data()) == 0);
    close(ends[0]);
    for (const std::string command : {"run s.json", "events a.rfr", "check s.json --json", "--help",
                                      "batch s.json --seeds 1 --html x.html --csv /dev/stdout"}) {
        const testing::Finished ended =
            cli.shell("ringfall " + command + " >&" + std::to_string(ends[1]));
        CAPTURE(command);
        CHECK(ended.exit == 128 + SIGPIPE);
        CHECK(ended.err.empty());
    }
    close(ends[1]);
    CHECK(!cli.has("x.html.partial"));
}

#include "cli/commands/commands.hpp"
#include "cli/harness.hpp"

using namespace ringfall;
using namespace testing;

TEST_CASE("every --help ends in an example of its own command") {
    const Cli cli;
    CHECK(cli.ok({"--help"}).out.find("Example:\n") != std::string::npos);
    for (const cli::Subcommand& command : cli::all_commands()) {
        const std::string help = cli.ok({command.name, "--help"}).out;
        CAPTURE(help);
        CHECK(help.find("ringfall " + command.name, help.find("Example:")) != std::string::npos);
    }
}

TEST_CASE("--help and the manual list each command under those who use it") {
    const Cli cli;
    // Each heading, and then one of its commands.
    const std::vector<std::string> in_order{
        "Getting started", "demo",       "For designers",   "what-if", "For engineers", "golden",
        "For bot authors", "tournament", "For playtesters", "netsim"};
    for (const std::string& text : {cli.ok({"--help"}).out, cli.ok({"manual"}).out}) {
        std::size_t at = 0;
        for (const std::string& word : in_order) {
            CAPTURE(word);
            at = text.find(word, at);
            REQUIRE(at != std::string::npos);
        }
    }
}

TEST_CASE("docs/commands.md is what `ringfall manual` prints") {
    CHECK(Cli().ok({"manual"}).out == read_all(source_path("docs/commands.md")));
}

TEST_CASE("bash completes commands, options, choices, scenarios and files") {
    const Cli cli;
    cli.write("royal wedding.json", "");
    cli.write("complete.bash", R"(ringfall completion bash >script && source ./script
        COMP_WORDS=(ringfall "$@") COMP_CWORD=$#
        _ringfall ringfall "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
        printf '%s\n' "${COMPREPLY[@]}" | LC_ALL=C sort)");
    const auto completed = [&](const std::string& words) {
        return cli.shell("bash complete.bash " + words).out;
    };
    CHECK(completed("rep") == "repair\nreport\n");
    CHECK(completed("run --se") == "--seed\n--set\n");
    CHECK(completed("init --mode t") == "tanks\n");
    CHECK(completed("run roy") == "royal wedding.json\nroyale\nroyale-200\nroyale-squads\n");
    CHECK(completed("run royale --out roy") == "royal wedding.json\n");
}

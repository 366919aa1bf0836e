#include "cli/harness.hpp"

namespace {

struct IdlePair : testing::Cli {
    IdlePair() {
        write("s.json", R"({"map": {"size": [50, 50]}, "time_limit": 1,
            "agents": [{"name": "ada", "bot": "idle"}, {"name": "bob", "bot": "idle"}]})");
    }

    // Sends the command a signal once `file` exists.
    testing::Finished interrupt(const std::string& command, const std::string& file,
                                const std::string& signal) const {
        return shell(
            fmt::format("ringfall {} & job=$!; tries=0; until [ -e {} ] || [ $tries = 3000 ]; do "
                        "tries=$((tries + 1)); sleep 0.01; done; kill -{} $job; wait $job",
                        command, file, signal));
    }
};

}  // namespace

TEST_CASE("an interrupt stops a batch whose bot hangs, and blames nobody") {
    const IdlePair cli;
    const std::string answers = GENERATE("", "read a; echo {}; read a; echo {}; ");
    // The bot leaves a mark if it is waited for to its end.
    const testing::Finished stopped = cli.interrupt(
        "batch s.json --jobs 2 --out a.db --html a.html --bot-timeout 600 --bot 'ada=" + answers +
            "touch hangs; sleep 100; touch waited'",
        "hangs", "INT");
    CHECK(stopped.exit == 2);
    CHECK_THAT(stopped.err, mentions("stopped; a.db holds 0 of the 100 matches"));
    CHECK(cli.shell("ls").out == "a.db\nhangs\ns.json\n");
}

TEST_CASE("an interrupt leaves no unfinished file, but for a replay with ticks") {
    const IdlePair cli;
    const std::string signal = GENERATE("TERM", "HUP");
    const std::string run = "run s.json --set time_limit=100 --out m.rfr --bot-timeout 600 --bot ";
    CHECK(cli.interrupt(run + "'ada=touch hangs; sleep 100'", "hangs", signal).exit > 128);
    CHECK(cli.shell("rm hangs; ls").out == "s.json\n");

    // The import has made its store by the time that it opens the pipe.
    cli.shell(
        "mkfifo log; (exec 3>log; touch hangs; while [ -e hangs ]; do sleep 0.1; done) "
        ">/dev/null 2>&1 &");
    CHECK(cli.interrupt("import log --out new.db", "hangs", signal).exit > 128);
    CHECK(cli.shell("rm hangs log; ls").out == "s.json\n");

    cli.write("late.sh", R"(while read -r line; do
        case $line in *'"tick":700,'*) touch hangs; sleep 100 ;; esac; echo {}; done)");
    cli.interrupt(run + "'ada=sh late.sh'", "hangs", signal);
    CHECK(cli.ok({"repair", "m.rfr.partial", "--out", "m.rfr", "--json"}).json()["ticks"] >= 599);
}

TEST_CASE("a merge that runs out of room leaves no store") {
    const IdlePair cli;
    cli.ok({"batch", "s.json", "--seeds", "1..600", "--out", "a.db"});
    // Enough for the empty tables, in the blocks of 512 bytes that sh counts in.
    const testing::Finished merge = cli.shell("ulimit -f 140; ringfall report a.db --out all.db");
    CHECK(merge.exit == 2);
    CHECK_THAT(merge.err, mentions("cannot write all.db"));
    CHECK(cli.shell("ls").out == "a.db\ns.json\n");
}

TEST_CASE("a bot may write to a terminal that stops background jobs") {
    const IdlePair cli;
    cli.write("bot.sh", "echo thinking >&2; while read -r line; do echo {}; done");
    cli.write("play.sh", "stty tostop; ringfall run s.json --bot 'ada=sh bot.sh'; echo exit $?");
    const testing::Finished played =
        cli.shell("python3 -c \"import pty; pty.spawn(['sh', 'play.sh'])\"");
    CHECK_THAT(played.out, mentions("thinking") && mentions("exit 0"));
}

TEST_CASE("names cannot reorder the terminal's text or break a JUnit file") {
    const IdlePair cli;
    const std::string override_mark = {'\xE2', '\x80', '\xAE'};  // U+202E
    const std::string name = "a" + override_mark + "b\uFFFF";
    const std::string set = "agents.0.name=" + name;
    CHECK_THAT(cli.ok({"run", "s.json", "--set", set, "--out", name + ".rfr"}).out,
               mentions("a\\u202eb\\uffff") && !mentions(override_mark));
    const testing::Finished json = cli.ok({"run", "s.json", "--set", set, "--json"});
    CHECK_THAT(json.out, !mentions(override_mark));
    CHECK(json.json()["agents"][0]["name"] == name);
    CHECK_THAT(cli.run({"run", name}).err, !mentions(override_mark));
    cli.ok({"verify", name + ".rfr", "--junit", "j.xml"});
    CHECK(cli.shell("python3 -c \"import xml.dom.minidom as m; m.parse('j.xml')\"").exit == 0);
}

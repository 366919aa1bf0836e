#include "cli/harness.hpp"
#include "replay/format/documents.hpp"
#include "replay/replay.hpp"

using ringfall::Json;

namespace {

// The first block of shell after a heading of docs/replays.md.
std::string recipe(const std::string& heading) {
    const std::string page = testing::read_all(testing::source_path("docs/replays.md"));
    const std::size_t start = page.find("```sh\n", page.find(heading)) + 6;
    return page.substr(start, page.find("```", start) - start);
}

// The replay as it would be from a build that differs as its header is now made to.
std::string with_header(const std::string& bytes,
                        const std::function<void(ringfall::Header&)>& change) {
    using namespace ringfall;
    Header header = Replay(bytes).header();
    change(header);
    std::string changed;
    ChunkWriter writer([&changed](std::string_view part) { changed += part; });
    for (const Chunk& chunk : scan_chunks(bytes).chunks) {
        writer.add(
            chunk.kind, chunk.first, chunk.last,
            chunk.kind == ChunkKind::header ? encode_header(header) : content_of(chunk, bytes));
    }
    writer.finish();
    return changed;
}

struct Repository : testing::Cli {
    Repository() {
        write("s.json", R"({"map": {"size": [100, 100]}, "time_limit": 2,
            "agents": [{"name": "a<da", "position": [5, 5], "bot": "idle"},
                       {"name": "bo", "position": [50, 50], "bot": "idle"}]})");
        ok({"run", "s.json", "--out", "good.rfr"});
        write("diverged.rfr", with_header(read("good.rfr"), [](ringfall::Header& header) {
                  header.scenario["agents"][0]["health"] = 99;
              }));
    }

    // In a repository of its own, whatever the user's settings are.
    testing::Finished git(const std::string& script) const {
        return shell(R"(export HOME="$PWD" GIT_CONFIG_NOSYSTEM=1 LC_ALL=C
            unset GIT_DIR GIT_INDEX_FILE GIT_WORK_TREE XDG_CONFIG_HOME
            git config --global user.name Ada; git config --global user.email ada@example.org
            git init -q repository && cd repository || exit 99
            commit() { git add -A && git commit -q --allow-empty -m "$1"; }
            )" + script);
    }
};

}  // namespace

TEST_CASE_METHOD(Repository,
                 "the Git driver shows added, changed, renamed, cut and deleted replays") {
    ok({"run", "s.json", "--set", "agents.0.health=99", "--out", "weak.rfr"});
    REQUIRE(git(recipe("### Replays in git diff") + R"(
        cp ../good.rfr ./-m.rfr; commit added
        cp ../weak.rfr ./-m.rfr; commit changed
        git mv -- -m.rfr 'n o.rfr'; commit renamed
        head -c -30 ../weak.rfr >'n o.rfr'; commit cut
        rm 'n o.rfr'; commit deleted)")
                .exit == 0);
    for (const std::string command : {"git log -p", "git log -p --ext-diff"}) {
        const testing::Finished log = git(command);
        CAPTURE(command, log.out, log.err);
        CHECK(log.exit == 0);
        CHECK(log.err.empty());
        CHECK_THAT(log.out, mentions("    added"));
        CHECK_THAT(log.out, mentions("ringfall repair"));
    }
    CHECK_THAT(git("git diff HEAD~4 HEAD~3").out, mentions("(a<da) health: 100 in A, 99 in B"));
    CHECK_THAT(git("git show --ext-diff HEAD~4").out, mentions("-m.rfr\nOnly B exists: timeout"));
    CHECK_THAT(git("git diff HEAD~3 HEAD").out, mentions("-m.rfr\nOnly A exists: timeout"));
}

TEST_CASE_METHOD(Repository, "the bisect recipe blames only a commit that plays differently") {
    write("new.rfr", with_header(read("good.rfr"),
                                 [](ringfall::Header& header) { header.rules_revision = 999; }));
    write("cut.rfr", read("good.rfr").substr(0, read("good.rfr").size() - 30));
    // Stands in for the build. The program of a commit swaps the replay for one that gets its
    // verdict.
    write("bin/cmake",
          "#!/bin/sh\nmkdir -p build/release && install program build/release/ringfall\n");
    REQUIRE(git(R"(chmod +x ../bin/cmake; echo build >.gitignore
        program() { printf '#!/bin/sh\n%s\n' "$1" >program; }
        program 'exec ringfall "$@"'; commit one; git tag GOOD
        rm program; commit unbuildable
        program 'exec ringfall verify ../new.rfr --json'; commit older
        program 'kill -s KILL $$'; commit crashing
        program 'exec ringfall "$@"'; commit fine
        program 'exec ringfall verify ../diverged.rfr --json'; commit guilty; commit later; git tag BAD)")
                .exit == 0);

    const auto bisect = [&](const std::string& replay) {
        std::string script = recipe("### Finding the commit");
        script.erase(0, script.find('\n'));  // which copies the replay
        const std::string usual = "/tmp/good.rfr";
        script.replace(script.find(usual), usual.size(), "../" + replay);
        return git("git bisect reset; PATH=\"$HOME/bin:$PATH\"" + script);
    };
    const std::string found = bisect("good.rfr").out;
    CHECK_THAT(found, mentions("is the first bad commit"));
    CHECK(git("git log -1 --format=%s refs/bisect/bad").out == "guilty\n");
    for (const std::string replay : {"absent.rfr", "cut.rfr", "new.rfr"}) {
        const testing::Finished finished = bisect(replay);
        CAPTURE(replay, finished.out);
        CHECK(finished.exit != 0);
        CHECK(finished.out.find("is the first bad commit") == std::string::npos);
    }
}

TEST_CASE_METHOD(Repository, "a JUnit failure names the entity and the field, in its body too") {
    CHECK(run({"verify", "diverged.rfr", "--junit", "v.xml"}).exit == 1);
    write("m.json", R"({"matches": [{"scenario": "s.json", "seeds": [1]}]})");
    ok({"golden", "update", "m.json"});
    write("m.json",
          R"({"matches": [{"scenario": "s.json", "seeds": [1], "set": ["agents.0.health=99"]}]})");
    CHECK(run({"golden", "check", "m.json", "--junit", "g.xml"}).exit == 1);
    for (const std::string file : {"v.xml", "g.xml"}) {
        const std::string xml = read(file);
        const std::size_t body = xml.find('>', xml.find("<failure"));
        CHECK_THAT(xml.substr(0, body),
                   mentions("tick 0: agents 0 (a&#60;da) health: 100 in A, 99 in B"));
        CHECK_THAT(xml.substr(body),
                   mentions("\n  agents 0 (a&#60;da) health: 100 in A, 99 in B\n"));
    }
}

TEST_CASE_METHOD(Repository,
                 "golden takes ranges and jobs, clears old failures and names dropped replays") {
    const auto list = [&](const std::string& keys) {
        write("g/m.json", R"({"matches": [{"scenario": "../s.json", )" + keys + "}]}");
    };
    list(R"("seeds": "1..20")");
    CHECK(ok({"golden", "update", "g/m.json", "--json"}).json()["replays"].size() == 20);
    list(R"("seeds": ["1..19", 20], "set": ["agents.0.health=99"])");
    const testing::Finished failed =
        run({"golden", "check", "g/m.json", "--out", "out", "--jobs", "3"});
    CHECK(failed.out == run({"golden", "check", "g/m.json", "--out", "out", "--jobs", "1"}).out);
    CHECK(shell("ls out | wc -l").json() == 20);

    list(R"("seeds": "1..19")");
    write("out/s-2.rfr", "somebody's notes");
    write("out/mine-1.rfr", read("good.rfr"));
    const testing::Finished passed = ok({"golden", "check", "g/m.json", "--out", "out", "--json"});
    CHECK(passed.json()["unlisted"] == Json::array({"g/s-20.rfr"}));
    CHECK_THAT(passed.err, mentions("warning: g/s-20.rfr"));
    CHECK(shell("ls out").out == "mine-1.rfr\ns-2.rfr\n");
    ok({"golden", "check", "g/m.json", "--out", "g/."});
    CHECK(shell("ls g | wc -l").json() == 21);

    for (const std::string range : {"5..1", "1..x", "0..18446744073709551615"}) {
        list(R"("seeds": ")" + range + '"');
        CHECK_THAT(run({"golden", "check", "g/m.json"}).err, mentions("matches.0.seeds"));
    }
}

#include "play/fork.hpp"
#include "replay/matches.hpp"
#include "replay/verify.hpp"
#include "support/files.hpp"

using namespace ringfall;

TEST_CASE("every released replay seeks, and forks under the rules that it was played by") {
    int replays = 0;
    const auto folder = testing::source_path("replays/released");
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.path().extension() != ".rfr") continue;
        CAPTURE(entry.path().string());
        const Replay parent(testing::read_all(entry.path()));
        Playback playback(parent);
        for (const Tick tick : {parent.ticks(), parent.ticks() / 2}) {
            playback.seek(tick);
            CHECK(playback.faithful());
        }

        // An external bot cannot be started from here, so a built-in one takes its seats.
        ForkRequest request{.tick = parent.ticks() * 9 / 10, .seed = 5};
        if (find_path(parent.header().scenario, "bots.external") != nullptr)
            request.overrides = {"bots.external=null"};
        std::string bytes;
        ForkedMatch(parent, request).record([&bytes](std::string_view part) { bytes += part; }, {});
        const Replay fork(bytes);
        CHECK(fork.header().rules_revision == parent.header().rules_revision);
        CHECK(fork.ticks() > request.tick);
        Playback forked(fork, playback.game().level);
        forked.seek(request.tick);
        playback.seek(request.tick);
        CHECK(snapshot_of(forked.match()) == snapshot_of(playback.match()));
        CHECK(Verifier().verify(fork).message.empty());
        ++replays;
    }
    CHECK(replays > 8);
}

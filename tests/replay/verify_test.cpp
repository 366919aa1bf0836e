#include "replay/verify.hpp"

#include "modes/bots.hpp"
#include "play/games.hpp"
#include "replay/diff/diff.hpp"
#include "replay/matches.hpp"

using namespace ringfall;

TEST_CASE("a wrong hash is caught at the first, a middle and the last tick") {
    const std::string sound = record_bytes(*testing::small_game(), 1, testing::dense);
    const Tick last = Replay(sound).ticks();
    CHECK(Verifier().verify(sound).ticks == last);
    for (const Tick tick : {0, 1, last / 2, last}) {
        const Verdict verdict = Verifier().verify(testing::with_tick_edited(
            sound, tick, [](TickBlock& block, std::size_t place) { block.hashes[place] ^= 1; }));
        CHECK(verdict.fault == Fault::diverged);
        CHECK(verdict.tick == tick);
    }
}

TEST_CASE("events, keyframes and the result are checked as well as hashes") {
    const std::string sound = record_bytes(*testing::small_game(), 1, testing::dense);
    const Tick last = Replay(sound).ticks();
    const auto other_event = [](TickBlock& block, std::size_t /*place*/) {
        ++block.events.records.back().values[0];
    };
    const Verdict event = Verifier().verify(testing::with_tick_edited(sound, last, other_event));
    CHECK_THAT(event.message, mentions("events"));

    const auto spoil = [&sound](ChunkKind kind, Tick tick, std::size_t from_end) {
        const auto edit = [&](const Chunk& chunk, std::string& content) {
            if (chunk.kind != kind || chunk.first != tick) return;
            const std::size_t at = kind == ChunkKind::result ? content.find(",\"agents\"") : 4;
            content[at - from_end] ^= 1;
        };
        return Verifier().verify(testing::with_chunks_edited(sound, edit));
    };
    CHECK_THAT(spoil(ChunkKind::keyframe, 80, 2).message, mentions("keyframe"));
    CHECK(spoil(ChunkKind::keyframe, 80, 2).tick == 80);
    CHECK_THAT(spoil(ChunkKind::result, last, 1).message, mentions("result"));
}

TEST_CASE("a replay verifies whatever becomes of the bots, unless they are asked for") {
    const GamePtr game = testing::small_game();
    CHECK(Verifier(built_in_bots).verify(record_bytes(*game, 1)).ok());

    Header header = header_of(*game, 1);
    header.scenario["agents"][1]["bot"] = "idle";
    const Replay other_bots(testing::record_as(header, *game, {}));
    CHECK(Verifier().verify(other_bots).ok());
    const Verdict verdict = Verifier(built_in_bots).verify(other_bots);
    CHECK_THAT(verdict.message, mentions("other commands"));

    std::string produced;
    Verifier(built_in_bots).rerecord(other_bots, [&](auto part) { produced += part; }, {});
    CHECK(compare_replays(other_bots, Replay(produced)).command->tick == verdict.tick);

    header.scenario["agents"][1]["bot"] = {{"name", "from-the-future"}};
    header.scenario["bots"] = {{"cunning", 11}};
    CHECK(Verifier().verify(testing::record_as(header, *game, {})).ok());
}

TEST_CASE("a replay from before a table, a column, a stream and an event were added verifies") {
    const GamePtr game = testing::small_game();
    Header header = header_of(*game, 1);
    header.schema.tables.pop_back();
    for (Layout& table : header.schema.tables) {
        if (table.fields.size() > 2) table.fields.pop_back();
        if (table.first_id < -1) ++table.first_id;
    }
    for (Layout& event : header.schema.events) event.fields.pop_back();
    const Replay old(testing::record_as(header, *game, testing::dense));
    const Verdict verdict = Verifier(built_in_bots).verify(old);
    CHECK(verdict.message.empty());
    CHECK(verdict.ticks == old.ticks());
}

TEST_CASE("a replay from before a table and some columns were added seeks from its keyframes") {
    const GamePtr game = testing::small_game();
    Header header = header_of(*game, 1);
    std::erase_if(header.schema.tables, [](const Layout& table) { return table.name == "plane"; });
    for (Layout& table : header.schema.tables) {
        // Nobody rides or marks here, and the initial values of these are not zero.
        std::erase_if(table.fields, [](const Field& field) {
            return field.name == "vehicle" || field.name.starts_with("marker");
        });
        if (table.first_id < -1) ++table.first_id;
    }
    // Playing from tick 0 would meet these commands, and go astray.
    const auto spoil = [](TickBlock& block, std::size_t /*place*/) {
        for (Command& command : block.commands.records) command.values[1] += 9'000;
    };
    const Replay old(
        testing::with_tick_edited(testing::record_as(header, *game, testing::dense), 1, spoil));
    REQUIRE(Verifier().verify(old).fault == Fault::diverged);

    const Replay whole(record_bytes(*game, 1, testing::dense));
    Playback expected(whole);
    Playback playback(old);
    expected.seek(95);
    playback.seek(95);
    CHECK(playback.faithful());
    CHECK(snapshot_of(playback.match()) == snapshot_of(expected.match()));
}

TEST_CASE("a generator that makes another map is named as the cause") {
    const GamePtr game = testing::small_game();
    Header header = header_of(*game, 1);
    ++header.map_hash;
    CHECK_THAT(Verifier().verify(testing::record_as(header, *game, {})).message,
               mentions("another map"));
}

TEST_CASE("a checker that simulated nothing does not pass") {
    const GamePtr game = testing::small_game();
    std::string no_step;
    Recorder recorder(header_of(*game, 1), game->level->map(), [&](auto part) { no_step += part; });
    const std::unique_ptr<Match> match = start_match(game->scenario, 1);
    recorder.watch(*match, {});
    recorder.stop(*match);
    CHECK(Verifier().verify(no_step).fault == Fault::incomplete);

    Header no_columns = header_of(*game, 1);
    no_columns.schema.tables.clear();
    CHECK(Verifier().verify(testing::record_as(no_columns, *game, {})).fault == Fault::corrupt);
}

TEST_CASE("seeking equals linear playback at every tick, from either side") {
    const GamePtr game = testing::small_game();
    std::vector<Snapshot> states;
    std::string bytes;
    record(
        *game, 3, [&bytes](auto part) { bytes += part; }, testing::dense,
        [&states](const Match& match, auto) { states.push_back(snapshot_of(match)); });
    const Replay replay(bytes);
    Playback playback(replay);
    for (Tick tick = 0; tick <= replay.ticks(); ++tick) {
        for (const Tick target : {tick, replay.ticks() - tick}) {
            playback.seek(target);
            CAPTURE(target);
            REQUIRE(snapshot_of(playback.match()) == states[target]);
            REQUIRE(playback.faithful());
            REQUIRE(std::ranges::equal(playback.match().events(), playback.recorded().events));
        }
    }
    CHECK_THROWS_WITH(playback.seek(replay.ticks() + 1), mentions("the replay's last"));
}

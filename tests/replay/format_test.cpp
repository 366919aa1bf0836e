#include "play/games.hpp"
#include "replay/format/bytes.hpp"
#include "replay/format/keyframe.hpp"
#include "replay/format/land.hpp"
#include "replay/matches.hpp"
#include "support/property.hpp"

using namespace ringfall;

namespace {

std::int32_t any_cell() {
    return *rc::gen::oneOf(rc::gen::inRange(-3, 4), rc::gen::arbitrary<std::int32_t>(),
                           rc::gen::element(INT32_MIN, INT32_MAX));
}

Layout layout_of_width(std::size_t width, bool quiet = false) {
    return {"any", std::vector<Field>(width), quiet};
}

}  // namespace

TEST_CASE("numbers are written as the format's page spells them") {
    std::string out;
    put_fixed<std::uint32_t>(out, 0x01020304);
    put_varint(out, 300);
    put_delta(out, 4, 5);
    put_delta(out, 5, 4);
    put_delta(out, INT32_MIN, INT32_MAX);
    CHECK(out == "\x04\x03\x02\x01\xAC\x02\x01\x02\x02");
}

TEST_CASE("any commands and events come back as they went in") {
    check_property([] {
        const std::vector<Layout> layouts{layout_of_width(0), layout_of_width(1),
                                          layout_of_width(11)};
        const Schema schema{.commands = layouts, .events = layouts};
        TickBlock block;
        for (int ticks = any_in(1, 6); ticks > 0; --ticks) {
            block.hashes.push_back(*rc::gen::arbitrary<Hash>());
            for (RecordsByTick* list : {&block.commands, &block.events}) {
                std::vector<Record> records(any_in(0, 4));
                for (Record& record : records) {
                    record.kind = any_in(0, 2);
                    std::generate_n(record.values.begin(), layouts[record.kind].fields.size(),
                                    any_cell);
                }
                list->add_tick(records);
            }
        }
        const TickBlock back =
            decode_block(encode_block(block, schema), block.hashes.size(), schema);
        RC_ASSERT(back.hashes == block.hashes);
        RC_ASSERT(back.commands.starts == block.commands.starts);
        RC_ASSERT(back.events.starts == block.events.starts);
        const bool same = back.commands.records == block.commands.records &&
                          back.events.records == block.events.records;
        RC_ASSERT(same);
    });
}

TEST_CASE("any state comes back from its keyframe") {
    check_property([] {
        const std::vector<Layout> layouts{layout_of_width(3), layout_of_width(2, true)};
        const auto any_cells = [](int count) {
            TableData cells(count);
            std::ranges::generate(cells, any_cell);
            return cells;
        };
        const Snapshot start{any_cells(3 * any_in(0, 4)), any_cells(2 * any_in(0, 6))};
        Snapshot later{any_cells(3 * any_in(0, 4)), start[1]};
        for (std::int32_t& cell : later[1]) cell = any_in(0, 3) == 0 ? any_cell() : cell;
        for (const std::int32_t cell : any_cells(2 * any_in(0, 3))) later[1].push_back(cell);
        RC_ASSERT(decode_keyframe(encode_keyframe(start, {}, layouts), {}, layouts) == start);
        RC_ASSERT(decode_keyframe(encode_keyframe(later, start, layouts), start, layouts) == later);
    });
}

TEST_CASE("a quiet table costs only its changes") {
    const std::vector<Layout> layouts{layout_of_width(2, true)};
    const Snapshot start{TableData(20'000, 7)};
    Snapshot later = start;
    later[0][201] = 8;
    CHECK(encode_keyframe(later, start, layouts) == std::string("\x01\x64\x00\x02", 4));
}

TEST_CASE("a map comes back with all its layers") {
    MapLayers layers = drawn_layers(std::vector<std::string>{".g#", "~fb"}, metres(2));
    layers.heights = {0, 65'535, 3, 40'000, 0, 1};
    layers.towns = {{{metres(1), metres(2)}, metres(3)}};
    layers.spawn_points = {{1, 2}, {3, 4}};
    layers.loot_points = {{5, 6}};
    CHECK(decode_land(encode_land(layers)) == layers);
}

TEST_CASE("a replay holds what was played, and the same bytes every time") {
    const GamePtr game = testing::small_game();
    const std::string bytes = record_bytes(*game, 5, testing::dense);
    CHECK(record_bytes(*testing::small_game({"seed=9"}), 5, testing::dense) == bytes);

    const Replay replay(bytes);
    TickReader reader(replay);
    const auto compare = [&](const Match& match, std::span<const Command> commands) {
        const RecordedTick recorded = reader.at(match.tick());
        REQUIRE(recorded.hash == hash_of(match));
        REQUIRE(std::ranges::equal(recorded.commands, commands));
        REQUIRE(std::ranges::equal(recorded.events, match.events()));
        REQUIRE(replay.has_keyframe(match.tick()) == (match.tick() % 40 == 0 || match.over()));
        if (replay.has_keyframe(match.tick())) {
            REQUIRE(replay.keyframe(match.tick()) == snapshot_of(match));
        }
    };
    const MatchResult result = play(game->scenario, *game->bot_config->make_bots(), 5, compare);
    CHECK(result.ticks > 100);
    CHECK(replay.ticks() == result.ticks);
    CHECK(replay.header().schema == game->scenario.schema);
    CHECK(replay.result()->hash == result.hash);
    CHECK(replay.result()->agent_ticks == result.agent_ticks);
}

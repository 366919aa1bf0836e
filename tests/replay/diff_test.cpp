#include "replay/diff/diff.hpp"

#include <set>

#include "play/games.hpp"
#include "replay/describe.hpp"
#include "replay/matches.hpp"
#include "replay/verify.hpp"

using namespace ringfall;

namespace {

// As if by a build that this one cannot stand in for.
Header foreign_header(const Game& game, Seed seed) {
    Header header = header_of(game, seed);
    header.rules_revision += 1;
    return header;
}

// A field of the first row of `streams`, which is a table that keeps its rows.
testing::Plant plant_from(const Game& game, TickRange ticks) {
    return {ticks, *index_named(game.scenario.schema.tables, "streams"), 2};
}

}  // namespace

TEST_CASE("a one-unit fault in each table in turn is found at its exact tick and field") {
    std::set<std::string> planted;
    for (const GoldenMatch& match : testing::golden_matches()) {
        const GamePtr game = load_game(match.scenario, match.overrides);
        const std::vector<Layout>& tables = game->scenario.schema.tables;
        std::map<std::size_t, std::pair<Tick, TableData>> sites;
        const auto find_sites = [&](const Match& played, auto /*commands*/) {
            if (played.tick() % 7 != 3 || played.over()) return;
            const Snapshot state = snapshot_of(played);
            for (std::size_t table = 0; table < tables.size(); ++table) {
                if (!state[table].empty() &&
                    planted.insert(game->resolved.value("mode", "") + tables[table].name).second) {
                    sites[table] = {played.tick(), state[table]};
                }
            }
        };
        std::string bytes;
        record(*game, match.seed, [&bytes](auto part) { bytes += part; }, {}, find_sites);
        const Replay sound(bytes);

        for (const auto& [table, site] : sites) {
            const auto& [tick, cells] = site;
            const std::size_t width = tables[table].fields.size();
            const Replay faulty(testing::record_as(header_of(*game, match.seed), *game,
                                                   {.trace = {tick, tick}},
                                                   {{tick, tick}, table, cells.size() - 1}));
            const Comparison found = compare_replays(sound, faulty);
            CAPTURE(tables[table].name);
            CHECK(found.tick == tick);
            CHECK(found.fields_tick == tick);
            CHECK(found.cells ==
                  std::vector<CellDifference>{{table, cells[cells.size() - width], width - 1,
                                               cells.back(), cells.back() + 1}});
            CHECK(found.meets_again == tick + 1);
            CHECK(Verifier().verify(faulty).tick == tick);
        }
    }
    CHECK(planted.size() >= 8);
}

TEST_CASE("with neither build at hand the tick is exact, and the fields are the next keyframe's") {
    const GamePtr game = testing::small_game();
    const Header header = foreign_header(*game, 1);
    const testing::Plant plant = plant_from(*game, {50, 90});
    const Comparison found =
        compare_replays(Replay(testing::record_as(header, *game, testing::dense)),
                        Replay(testing::record_as(header, *game, testing::dense, plant)));
    CHECK(found.tick == 50);
    CHECK(found.exact_tick);
    CHECK(found.fields_tick == 80);
    CHECK(found.cells.size() == 1);
    CHECK(found.needs_trace == std::array{true, true});
    CHECK(found.meets_again == 91);
    CHECK(found.stays_met);
    CHECK_FALSE(found.command);

    const RecordOptions traced{.trace = found.suspects};
    const Comparison exact =
        compare_replays(Replay(testing::record_as(header, *game, traced)),
                        Replay(testing::record_as(header, *game, traced, plant)));
    CHECK(exact.fields_tick == 50);
    CHECK(exact.needs_trace == std::array{false, false});
}

TEST_CASE("only the replay that this build cannot reproduce needs a trace") {
    const GamePtr game = testing::small_game();
    const Replay faulty(testing::record_as(header_of(*game, 1), *game, testing::dense,
                                           plant_from(*game, {50, 90})));
    CHECK(compare_replays(Replay(record_bytes(*game, 1)), faulty).needs_trace ==
          std::array{false, true});
}

TEST_CASE("an added column is named, and the shared ones are compared") {
    const GamePtr game = testing::small_game();
    Header older = header_of(*game, 1);
    older.schema.tables[0].fields.pop_back();
    const Replay old(testing::record_as(older, *game, testing::dense));
    const Replay old_faulty(
        testing::record_as(older, *game, testing::dense, plant_from(*game, {50, 90})));

    SECTION("at every tick, by re-simulation") {
        const Replay now(record_bytes(*game, 1, testing::dense));
        const Comparison same = compare_replays(old, now);
        CHECK(same.identical());
        CHECK(same.exact_tick);
        CHECK(same.own_columns[1] == std::vector<std::string>{"match.next_id"});
        CHECK(compare_replays(now, old_faulty).tick == 50);
    }
    SECTION("at keyframes, marked inexact") {
        const Replay later(testing::record_as(foreign_header(*game, 1), *game, testing::dense));
        CHECK(compare_replays(old, later).identical());
        CHECK_FALSE(compare_replays(old, later).exact_tick);
        const Comparison found = compare_replays(old_faulty, later);
        CHECK_FALSE(found.exact_tick);
        CHECK(found.suspects.first == 41);
        CHECK(found.suspects.last == 80);
        CHECK(found.cells.size() == 1);
    }
}

TEST_CASE("a command or an event that differs alone is a difference") {
    const std::string sound = record_bytes(*testing::small_game(), 1);
    for (const auto list : {&TickBlock::commands, &TickBlock::events}) {
        Tick tick = 0;
        const auto edit = [&](TickBlock& block, std::size_t /*place*/) {
            ++(block.*list).records.back().values[0];
            while ((block.*list).starts[tick + 1] < (block.*list).records.size()) ++tick;
        };
        const Comparison found =
            compare_replays(Replay(sound), Replay(testing::with_tick_edited(sound, 0, edit)));
        const auto& record = list == &TickBlock::commands ? found.command : found.event;
        CHECK_FALSE(found.identical());
        CHECK_FALSE(found.tick);
        REQUIRE(record);
        CHECK(record->tick == tick);
        CHECK(record->records[1]->values[0] == record->records[0]->values[0] + 1);
    }
}

TEST_CASE("headers that differ alone are shown, and are no difference") {
    const Comparison found =
        compare_replays(Replay(record_bytes(*testing::small_game(), 1)),
                        Replay(record_bytes(*testing::small_game({"description=new"}), 1)));
    CHECK(found.identical());
    REQUIRE(found.header.size() == 1);
    CHECK(found.header[0].path == "scenario.description");
}

TEST_CASE("rows are paired by id") {
    const std::vector<Layout> layouts{{"rows", {{"id"}, {"value"}}}};
    CHECK(differences_between({{1, 10, 2, 20, 5, 50}}, {{2, 21, 3, 30, 5, 50}}, layouts) ==
          std::vector<CellDifference>{{0, 1, 0, 1, {}}, {0, 2, 1, 20, 21}, {0, 3, 0, {}, 3}});
}

TEST_CASE("a marker that is not set is shown without a unit") {
    const Field marker{"marker.x", Unit::length};
    const Schema schema{.length_unit = "m"};
    CHECK(value_text(none, marker, schema) == "none");
    CHECK(value_text(metres(3), marker, schema) == "3 m");
}

#include "lab/fixtures.hpp"
#include "lab/store/merge.hpp"
#include "lab/store/writer.hpp"
#include "lab/studies/compare.hpp"

using namespace ringfall;
using namespace ringfall::lab;
using testing::match_with;

namespace {

const Origin plain_origin{
    .simulated = true, .scenario = R"({"team_size": 1})", .bots_revision = "1"};

std::string store_of(const std::filesystem::path& path, const std::vector<MatchRecord>& matches) {
    StoreWriter store(path, plain_origin);
    store.expect({8, 12});
    for (const MatchRecord& match : matches) store.add(match);
    return path.string();
}

}  // namespace

TEST_CASE("a store gives back every field, in the order of seeds") {
    const testing::Scratch scratch;
    MatchRecord full = match_with(UINT64_MAX, 100.05);
    full.agent_ticks = 5'000'000'000;
    full.first_fight = 3.5;
    full.causes = Causes::zone;
    full.deaths = {
        {1.5, "'); DROP TABLE deaths;--", "red", "gun", "b", "M4", 2.25, Position{3, 4}, true, 9.0},
        {.time = 2, .is_kill = false}};
    full.players = {{"a", "red", "bold", "M4", "town 1", Position{5, 6}, true}, {}};
    full.phases = {{1, 10, {7, 8}, 90}};
    full.counts = {{"revives", 3}};
    StoreReader store(store_of(scratch / "a.db", {full, match_with(10, 1), match_with(9, 2)}));
    CHECK(store.next() == match_with(9, 2));
    CHECK(store.next() == match_with(10, 1));
    CHECK(store.next() == full);
    CHECK(!store.next());
}

TEST_CASE("merging names missing and repeated seeds, and refuses two results for one") {
    const testing::Scratch scratch;
    std::vector files{store_of(scratch / "a.db", {match_with(8, 1), match_with(10, 1)}),
                      store_of(scratch / "b.db", {match_with(10, 1), match_with(11, 1)})};
    const Summary summary = MergedStores(files).copy_into(scratch / "all.db");
    CHECK(summary.matches == 3);
    CHECK(summary.missing.kept == std::vector<Seed>{9, 12});
    CHECK(summary.repeated.kept == std::vector<Seed>{10});
    CHECK(MergedStores(std::vector{(scratch / "all.db").string()}).summarize().digest ==
          summary.digest);

    MatchRecord other = match_with(11, 1);
    other.hash = 5;
    files.push_back(store_of(scratch / "c.db", {other}));
    CHECK_THROWS_WITH(MergedStores(files).summarize(), mentions("seed 11"));
}

TEST_CASE("a store refuses other origins and other files, and leaves them as they were") {
    const testing::Scratch scratch;
    const std::string path = store_of(scratch / "a.db", {match_with(8, 1)});
    const std::string before = testing::read_all(path);
    Origin other = plain_origin;
    other.bots_revision = "2";
    CHECK_THROWS_WITH(StoreWriter(path, other), mentions("bots are revision 1 there and 2 here"));
    other.scenario = R"({"team_size": 4})";
    CHECK_THROWS_WITH(StoreWriter(path, other), mentions("team_size is 1 there and 4 here"));
    CHECK_THROWS_WITH(StoreWriter(path, {}), mentions("these are real"));
    CHECK(testing::read_all(path) == before);

    const auto notes = scratch.write("notes.db", "a designer's notes");
    CHECK_THROWS_WITH(StoreWriter(notes, plain_origin), mentions("not a results store"));
    CHECK(testing::read_all(notes) == "a designer's notes");
    Database(scratch / "foreign.db", Database::Access::write, "a database")
        .execute("CREATE TABLE t (x)");
    CHECK_THROWS_WITH(StoreWriter(scratch / "foreign.db", plain_origin), mentions("other SQLite"));
    CHECK_THROWS_WITH(StoreReader(scratch / "absent.db"), mentions("absent.db"));
    CHECK(!std::filesystem::exists(scratch / "absent.db"));
}

TEST_CASE("a comparison summarises its pairs, though a store also holds people's matches") {
    const testing::Scratch scratch;
    const std::vector<MatchRecord> simulated{match_with(8, 100), match_with(9, 200)};
    std::vector<MatchRecord> mixed = simulated;
    for (const char* name : {"playtest-a", "playtest-b", "playtest-c"}) {
        MatchRecord& played = mixed.emplace_back(match_with(1, 900));
        played.name = name;
        played.seed.reset();
    }
    const ComparedStores compared = compare_stores(store_of(scratch / "a.db", mixed),
                                                   store_of(scratch / "b.db", simulated), {});
    CHECK(compared.comparison.left_out_a == 3);
    CHECK(compared.a.matches == 2);
    CHECK(compared.a.estimate("duration").value == 150.0);
}

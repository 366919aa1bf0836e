#include "lab/run/seeds.hpp"

#include <set>

#include "support/property.hpp"

using namespace ringfall;
using namespace ringfall::lab;

TEST_CASE("seed ranges span all 64 bits, and malformed ones are refused") {
    CHECK(parse_seeds("7") == SeedRange{7, 7});
    const SeedPlan top{parse_seeds("18446744073709551614..18446744073709551615")};
    CHECK(top.at(1) == UINT64_MAX);
    CHECK(!top.at(2));
    CHECK(SeedPlan{parse_seeds("0..18446744073709551615")}.at(5) == 5U);
    for (const char* text : {"", "5..4", "1..", "-1..3", "1..18446744073709551616", "1.5"})
        CHECK_THROWS_WITH(parse_seeds(text), mentions("--seeds"));
    for (const char* text : {"2/2", "0/0", "1", "a/b"})
        CHECK_THROWS_WITH(parse_shard({}, text), mentions("--shard"));
}

TEST_CASE("shards share out every seed exactly once") {
    check_property([] {
        const Seed last = UINT64_MAX - any_in(0, 3);
        const SeedRange range{last - any_in(0, 40), last};
        const auto shards = any_in<std::uint64_t>(1, 50);
        std::set<Seed> seen;
        for (std::uint64_t shard = 0; shard < shards; ++shard) {
            const SeedPlan plan{range, shard, shards};
            for (std::uint64_t i = 0; plan.at(i); ++i) {
                RC_ASSERT(plan.contains(*plan.at(i)));
                RC_ASSERT(seen.insert(*plan.at(i)).second);
            }
        }
        RC_ASSERT(seen.size() == range.last - range.first + 1);
    });
}

TEST_CASE("gaps are the expected seeds that were not seen") {
    check_property([] {
        std::vector<SeedRange> ranges(3);
        std::set<Seed> missing;
        for (SeedRange& range : ranges) {
            range.first = any_in(0, 30);
            range.last = range.first + any_in(0, 12);
            for (Seed seed = range.first; seed <= range.last; ++seed) missing.insert(seed);
        }
        GapFinder finder(ranges);
        for (Seed seed = any_in(0, 5); seed < 40; seed += any_in(1, 4)) {
            finder.saw(seed);
            missing.erase(seed);
        }
        RC_ASSERT(finder.finish().kept == std::vector<Seed>(missing.begin(), missing.end()));
    });
}

TEST_CASE("a huge gap is counted whole and named in part") {
    GapFinder finder({{1, 1'000'000'000'000}});
    finder.saw(2);
    CHECK(to_text(finder.finish()) == "1, 3..1001 and 999999998999 more");
}

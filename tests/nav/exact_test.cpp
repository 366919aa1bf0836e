#include "nav/exact.hpp"

#include <cmath>
#include <numbers>

#include "grounds.hpp"
#include "support/property.hpp"

using namespace ringfall;
using namespace testing;

TEST_CASE("exact goes out of its way for a road") {
    const Map map = drawn_map({"............", "rrrrrrrrrrrr"}, metres(1));
    Path path;
    REQUIRE(ExactSearch(map).find({0, 0}, {11, 0}, path));
    // Onto the road diagonally, nine steps along it, and off it diagonally.
    CHECK(path.cost == std::llround((1.8 * std::numbers::sqrt2 + 9 * 0.8) * one));
}

TEST_CASE("exact cuts no corner and says when there is no way") {
    const Map map = drawn_map({".#.", "..#"}, metres(1));
    ExactSearch search(map);
    Path path;
    REQUIRE(search.find({0, 0}, {1, 1}, path));
    CHECK(path == Path{20'000, {{0, 0}, {0, 1}, {1, 1}}});
    REQUIRE(search.find({2, 0}, {2, 0}, path));
    CHECK(path == Path{0, {{2, 0}}});
    for (const Cell goal : {Cell{2, 0}, Cell{1, 0}, Cell{3, 0}, Cell{0, -1}}) {
        CHECK_FALSE(search.find({1, 1}, goal, path));
        CHECK_FALSE(search.find(goal, {1, 1}, path));
        CHECK(path.cells.empty());
    }
}

TEST_CASE("exact jumps farther than its table can say at once") {
    const Map map(flat_layers(700, 400, metres(1)));
    Path path;
    REQUIRE(ExactSearch(map).find({699, 0}, {0, 399}, path));
    CHECK(path.cost == std::llround((300 + 399 * std::numbers::sqrt2) * one));
    CHECK(path.cells.size() == 700);
}

TEST_CASE("costs stay precise through every cell of the largest map") {
    const std::int64_t steps = std::int64_t{max_cells_per_side} * max_cells_per_side;
    const auto reported = static_cast<double>(reported_cost(steps * 30 * exact_diagonal));
    CHECK(reported / one == near(3 * std::numbers::sqrt2 * static_cast<double>(steps), 0.01));
}

TEST_CASE("exact agrees with Dijkstra on random weighted maps") {
    check_property([] {
        Random random{any_in<Seed>(0, 1 << 30)};
        const int columns = any_in(1, 60);
        const Map map = random_map(random, columns, any_in(1, 60));
        const Cell from = any_mainland_cell(map, random);
        const std::vector<double> best = dijkstra(map, from);
        ExactSearch search(map);
        Path path;
        for (int i = 0; i < 40; ++i) {
            const Cell to = any_cell(map, random);
            const double expected = best[map.index_of(to)];
            RC_ASSERT(search.find(from, to, path) == (expected >= 0));
            if (expected < 0) continue;
            RC_ASSERT(std::abs(static_cast<double>(path.cost) / one - expected) < 1e-4);
            RC_ASSERT(std::abs(checked_cost(map, path, from, to).value() - expected) < 1e-6);
        }
    });
}

TEST_CASE("exact matches the published Moving AI lengths") {
    for (const Sample& sample : moving_ai_samples()) {
        ExactSearch search(sample.map);
        Path path;
        // The random map's queries would take seconds; the benchmark checks them all.
        const std::size_t every = sample.name.starts_with("random") ? 10 : 1;
        for (std::size_t i = 0; i < sample.queries.size(); i += every) {
            const PathQuery& query = sample.queries[i];
            INFO(sample.name << " query " << i);
            REQUIRE(search.find(query.start, query.goal, path));
            REQUIRE(std::abs(path.cost - query.optimal_length) <= one / 100);
        }
    }
}

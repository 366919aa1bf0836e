#include "nav/fast.hpp"

#include <cmath>
#include <thread>

#include "grounds.hpp"
#include "map/island/island.hpp"
#include "nav/exact.hpp"
#include "support/property.hpp"

using namespace ringfall;
using namespace testing;

namespace {

std::vector<PathQuery> solved_queries(const Map& map, Random& random, std::size_t count) {
    ExactSearch exact(map);
    Path path;
    std::vector<PathQuery> queries;
    while (queries.size() < count) {
        const Cell from = any_mainland_cell(map, random);
        const Cell to = any_mainland_cell(map, random);
        if (exact.find(from, to, path)) queries.push_back({from, to, path.cost});
    }
    return queries;
}

double mean_excess(const Map& map, const std::vector<PathQuery>& queries, std::size_t every) {
    const NavData nav_data(map);
    FastSearch search(nav_data);
    Path path;
    double sum = 0;
    int count = 0;
    for (std::size_t i = 0; i < queries.size(); i += every) {
        const PathQuery& query = queries[i];
        REQUIRE(search.find(query.start, query.goal, path));
        if (query.optimal_length == 0) continue;
        const double cost = checked_cost(map, path, query.start, query.goal).value();
        sum += cost * one / static_cast<double>(query.optimal_length) - 1;
        ++count;
    }
    return sum / count;
}

}  // namespace

TEST_CASE("fast finds a valid path, at its true cost, whenever there is one") {
    check_property([] {
        Random random{any_in<Seed>(0, 1 << 30)};
        const int columns = any_in(1, 200);
        const Map map = random_map(random, columns, any_in(1, 6000 / std::max(columns, 30)));
        const NavData nav_data(map);
        FastSearch search(nav_data);
        ExactSearch exact(map);
        Path path;
        Path best;
        for (int i = 0; i < 20; ++i) {
            const Cell from = any_cell(map, random);
            const Cell to = any_cell(map, random);
            RC_ASSERT(search.find(from, to, path) == exact.find(from, to, best));
            if (best.cells.empty()) continue;
            const double cost = checked_cost(map, path, from, to).value();
            RC_ASSERT(std::abs(static_cast<double>(path.cost) / one - cost) < 1e-4);
            RC_ASSERT(path.cost >= best.cost);
        }
    });
}

TEST_CASE("fast follows a corridor that winds far beyond the nearer fields") {
    // The smallest has no gate, and the widest needs the top level.
    for (const auto& [columns, rows] : {std::pair(17, 17), {300, 61}, {max_cells_per_side, 5}}) {
        const Map map = winding_map(columns, rows);
        const NavData nav_data(map);
        FastSearch search(nav_data);
        Path path;
        REQUIRE(search.find({0, 0}, {0, 2}, path));
        CHECK(path.cost == std::int64_t{2} * columns * one);
        REQUIRE(search.find({0, 0}, {columns - 1, rows - 1}, path));
        CHECK(path.cost == std::int64_t{rows / 2 * (columns + 1) + columns - 1} * one);
    }
}

TEST_CASE("fast is within 5% of the published Moving AI lengths on average") {
    for (const Sample& sample : moving_ai_samples()) {
        INFO(sample.name);
        CHECK(mean_excess(sample.map, sample.queries, 7) < 0.05);
    }
}

TEST_CASE("fast is within 5% of exact on weighted maps and on an island") {
    Random random{7};
    for (int i = 0; i < 6; ++i) {
        const Map map = i == 0 ? Map(generate_island({.size = {metres(1500), metres(1500)}}))
                               : random_map(random, 150, 150);
        INFO("map " << i);
        CHECK(mean_excess(map, solved_queries(map, random, 50), 1) < 0.05);
    }
}

TEST_CASE("fast is within 5% of exact where each cell's ground is drawn at random") {
    Random random{9};
    MapLayers layers = flat_layers(200, 200, metres(1));
    for (Terrain& terrain : layers.terrain) {
        terrain = static_cast<Terrain>(random.below(static_cast<int>(Terrain::water)));
    }
    const Map map(layers);
    CHECK(mean_excess(map, solved_queries(map, random, 60), 1) < 0.05);
}

TEST_CASE("what the atlas holds already never changes an answer") {
    const Map map(generate_island({.size = {metres(1200), metres(1200)}}));
    Random random{3};
    std::vector<Cell> ends(121);
    for (Cell& end : ends) end = any_mainland_cell(map, random);
    const std::size_t count = ends.size() - 1;
    const auto answers = [&](const NavData& nav_data, bool backward) {
        FastSearch search(nav_data);
        std::vector<Path> paths(count);
        for (std::size_t i = 0; i < count; ++i) {
            const std::size_t at = backward ? count - 1 - i : i;
            search.find(ends[at], ends[at + 1], paths[at]);
        }
        return paths;
    };

    const NavData nav_data(map);
    const std::vector<Path> cold = answers(nav_data, false);
    CHECK(cold.back().cells.back() == ends.back());
    CHECK(answers(nav_data, false) == cold);
    CHECK(answers(NavData(map), true) == cold);

    const NavData shared(map);
    std::vector<Path> other;
    std::thread thread([&] { other = answers(shared, false); });
    const std::vector<Path> own = answers(shared, false);
    thread.join();
    CHECK(own == cold);
    CHECK(other == cold);
}

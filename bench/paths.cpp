// Times both path finders beside Boost.Graph's A* on Moving AI maps, and checks every answer.
//
//   paths FOLDER [--every N]

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <numbers>

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

#include "core/decimal.hpp"
#include "core/error.hpp"
#include "cpu_time.hpp"
#include "map/import/moving_ai.hpp"
#include "nav/exact.hpp"
#include "nav/fast.hpp"

using namespace ringfall;

namespace {

// Boost at its best: its most compact graph, passable cells only, property maps allocated once, the
// octile heuristic, and an exit as soon as the goal is taken from the queue.
class BoostSearch {
public:
    explicit BoostSearch(const Map& map) : map_(&map), vertex_of_(map.costs().size()) {
        for (int row = 0; row < map.rows(); ++row) {
            for (int column = 0; column < map.columns(); ++column) {
                if (!map.walkable({column, row})) continue;
                vertex_of_[map.index_of({column, row})] = static_cast<Vertex>(cells_.size());
                cells_.push_back({column, row});
            }
        }
        std::vector<std::pair<Vertex, Vertex>> edges;
        std::vector<double> weights;
        for (const Cell cell : cells_) {
            for (Direction direction = 0; direction < direction_count; ++direction) {
                if (!can_step(map, cell, direction)) continue;
                const Cell next = stepped(cell, direction);
                edges.emplace_back(vertex_at(cell), vertex_at(next));
                weights.push_back((is_diagonal(direction) ? std::numbers::sqrt2 : 1.0) *
                                  map.cost(next) / plain_cost);
            }
        }
        graph_ = Graph(boost::edges_are_sorted, edges.begin(), edges.end(), weights.begin(),
                       static_cast<Vertex>(cells_.size()));
        parents_.resize(cells_.size());
        costs_.resize(cells_.size());
        ranks_.resize(cells_.size());
        colors_.resize(cells_.size());
    }

    bool find(Cell from, Cell to, Path& path) {
        const auto guess = [&](Vertex at) {
            return octile(cells_[at], to, 1.0, std::numbers::sqrt2);
        };
        try {
            boost::astar_search(graph_, vertex_at(from), guess,
                                boost::visitor(StopAt{{}, vertex_at(to)})
                                    .weight_map(get(boost::edge_bundle, graph_))
                                    .predecessor_map(parents_.data())
                                    .distance_map(costs_.data())
                                    .rank_map(ranks_.data())
                                    .color_map(colors_.data()));
        } catch (const Found&) {
            path.cost = std::llround(costs_[vertex_at(to)] * one);
            path.cells.assign(1, to);
            for (Vertex at = vertex_at(to); parents_[at] != at; at = parents_[at]) {
                path.cells.push_back(cells_[parents_[at]]);
            }
            std::ranges::reverse(path.cells);
            return true;
        }
        return false;
    }

private:
    using Vertex = std::uint32_t;
    using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, double,
                                                     boost::no_property, Vertex, Vertex>;
    struct Found {};
    struct StopAt : boost::default_astar_visitor {
        Vertex goal;
        void examine_vertex(Vertex at, const Graph&) const {
            if (at == goal) throw Found{};
        }
    };

    Vertex vertex_at(Cell cell) const { return vertex_of_[map_->index_of(cell)]; }

    const Map* map_;
    std::vector<Vertex> vertex_of_;
    std::vector<Cell> cells_;
    Graph graph_;
    std::vector<Vertex> parents_;
    std::vector<double> costs_;
    std::vector<double> ranks_;
    std::vector<boost::default_color_type> colors_;
};

struct Pass {
    double microseconds = 0;  // a query
    double excess = 0;        // mean over the queries, in percent of the published length
    double worst_error = 0;   // in cells
};

template <class Search>
Pass run_pass(Search& search, const std::vector<PathQuery>& queries) {
    Pass pass;
    Path path;
    const double start = cpu_microseconds();
    for (const PathQuery& query : queries) {
        if (!search.find(query.start, query.goal, path)) fail("a query found no path");
        const auto error = static_cast<double>(path.cost - query.optimal_length);
        pass.excess += 100 * error / std::max(static_cast<double>(query.optimal_length), 1.0);
        pass.worst_error = std::max(pass.worst_error, std::abs(error) / one);
    }
    pass.microseconds = (cpu_microseconds() - start) / static_cast<double>(queries.size());
    pass.excess /= static_cast<double>(queries.size());
    return pass;
}

void measure(const std::filesystem::path& file, std::size_t every) {
    const Map map(read_moving_ai_map(file, metres(1)));
    const std::vector<PathQuery> all = read_moving_ai_queries(file.string() + ".scen");
    std::vector<PathQuery> queries;
    for (std::size_t i = 0; i < all.size(); i += every) queries.push_back(all[i]);

    BoostSearch boost_search(map);
    const Pass boost = run_pass(boost_search, queries);

    const double start = cpu_microseconds();
    ExactSearch exact_search(map);
    const double exact_preparation = cpu_microseconds() - start;
    const Pass exact = run_pass(exact_search, queries);
    if (std::max(boost.worst_error, exact.worst_error) > 0.01)
        fail("{}: a length is not the published optimum", file.string());

    // The first pass pays for the nav data and all that it fills in on the way.
    const double cold_start = cpu_microseconds();
    const NavData nav_data(map);
    FastSearch fast_search(nav_data);
    run_pass(fast_search, queries);
    const double cold = (cpu_microseconds() - cold_start) / static_cast<double>(queries.size());
    const Pass fast = run_pass(fast_search, queries);
    const double filling = (cold - fast.microseconds) * static_cast<double>(queries.size());

    fmt::print("{:<15}{:>8}{:>9.1f} |", file.stem().string(), queries.size(), boost.microseconds);
    fmt::print("{:>8.1f}{:>7.1f}{:>9.1f} |", exact.microseconds,
               boost.microseconds / exact.microseconds, exact_preparation / 1000);
    fmt::print("{:>7.1f}{:>7.1f}{:>7.1f}{:>7.1f}{:>9.1f}{:>9.2f}{:>6.1f}\n", fast.microseconds,
               boost.microseconds / fast.microseconds, cold, boost.microseconds / cold,
               filling / 1000, fast.excess, static_cast<double>(nav_data.bytes()) / 1e6);
}

}  // namespace

int main(int count, char** arguments) try {
    const bool sampled = count == 4 && std::string_view(arguments[2]) == "--every";
    const std::uint64_t every = sampled ? parse_unsigned(arguments[3]).value_or(0) : 1;
    if ((count != 2 && !sampled) || every == 0) fail("usage: paths FOLDER [--every N]");
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::directory_iterator(arguments[1])) {
        if (entry.path().extension() == ".map") files.push_back(entry.path());
    }
    if (files.empty()) fail("{} holds no .map file", arguments[1]);
    std::ranges::sort(files);

    fmt::print("{:<23}{:>9} |{:^24} |{:^52}\n", "", "Boost", "exact", "fast");
    fmt::print("{:<15}{:>8}{:>9} |{:>8}{:>7}{:>9} |{:>7}{:>7}{:>7}{:>7}{:>9}{:>9}{:>6}\n", "map",
               "queries", "us", "us", "ratio", "prep ms", "us", "ratio", "cold", "ratio", "prep ms",
               "excess %", "MB");
    for (const std::filesystem::path& file : files) measure(file, every);
    return 0;
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 2;
}

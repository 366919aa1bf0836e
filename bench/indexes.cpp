// The CPU time of finding every pair of a cell and a centre inside it, with the grid, the quadtree
// and brute force. The cells are indexed afresh each round, as in a tick; the pellets once.

#include <algorithm>
#include <cstdio>

#include "cpu_time.hpp"
#include "modes/cells/index/index.hpp"

using namespace ringfall;
using namespace ringfall::cells;

namespace {

constexpr Vec2 field{metres(5000), metres(5000)};

struct Scene {
    std::string_view name;
    std::int32_t cells = 0;
    std::int32_t pellets = 0;
    Length largest = 0;  // radii are from 10 m to this, the small ones commonest
    Length spread = 0;   // the side of the square that holds everything
};

// Everything moves between rounds, or the processor would learn the branches.
struct Rounds {
    std::vector<std::vector<Circle>> rounds;
    std::vector<Vec2> pellets;
};

Rounds lay_out(const Scene& scene) {
    Random random{1};
    const auto anywhere = [&] {
        const Length x = random.below(scene.spread);
        return Vec2{x, random.below(scene.spread)};
    };
    Rounds layout;
    layout.rounds.resize(40'000 / scene.cells);
    for (std::vector<Circle>& round : layout.rounds) {
        for (int i = 0; i < scene.cells; ++i) {
            const Ratio size = random.between(scale(metres(10), one, scene.largest), one);
            round.push_back({anywhere(), scale(metres(10), one, size)});
        }
    }
    for (int i = 0; i < scene.pellets; ++i) layout.pellets.push_back(anywhere());
    return layout;
}

struct Timing {
    double microseconds = 1e9;
    std::int64_t checksum = 0;  // over the pairs
};

template <class FindPairs>
Timing time_rounds(const Rounds& layout, FindPairs find_pairs) {
    Timing timing;
    for (int attempt = 0; attempt < 5; ++attempt) {
        const double start = cpu_seconds();
        timing.checksum = 0;
        for (const std::vector<Circle>& round : layout.rounds) timing.checksum += find_pairs(round);
        const double seconds = cpu_seconds() - start;
        timing.microseconds = std::min(timing.microseconds,
                                       seconds * 1e6 / static_cast<double>(layout.rounds.size()));
    }
    return timing;
}

Timing by_brute_force(const Rounds& layout) {
    return time_rounds(layout, [&](const std::vector<Circle>& cells) {
        std::int64_t sum = 0;
        for (const Circle& cell : cells) {
            for (const Circle& other : cells)
                sum += contains(cell, other.center) ? other.center.x : 0;
            for (const Vec2 pellet : layout.pellets) sum += contains(cell, pellet) ? pellet.x : 0;
        }
        return sum;
    });
}

Timing by_index(const Scene& scene, const Rounds& layout, IndexKind kind) {
    Index cell_index({kind}, field, scene.cells, Upkeep::refilled);
    Index pellet_index({kind}, field, scene.pellets, Upkeep::updated);
    std::vector<Disc> discs(scene.pellets);
    for (Id id = 0; id < scene.pellets; ++id) discs[id] = {layout.pellets[id], 0, id};
    pellet_index.fill(discs);
    discs.resize(scene.cells);
    return time_rounds(layout, [&](const std::vector<Circle>& cells) {
        for (Id id = 0; id < scene.cells; ++id)
            discs[id] = {cells[id].center, cells[id].radius, id};
        cell_index.fill(discs);
        std::int64_t sum = 0;
        for (const Circle& cell : cells) {
            for (const Disc& found : cell_index.find({cell})) sum += found.center.x;
            for (const Disc& found : pellet_index.find({cell})) sum += found.center.x;
        }
        return sum;
    });
}

}  // namespace

int main() try {
    fmt::print("{:22} {:>6} {:>8} {:>10} {:>9} {:>13}\n", "a round", "cells", "pellets",
               "brute, us", "grid, us", "quadtree, us");
    for (const Scene& scene : {Scene{"all of radius 10", 100, 5000, metres(10), field.x},
                               Scene{"radii 10 to 400", 100, 5000, metres(400), field.x},
                               Scene{"radii 10 to 400", 1000, 5000, metres(400), field.x},
                               Scene{"in 1% of the field", 100, 5000, metres(10), field.x / 10}}) {
        const Rounds layout = lay_out(scene);
        const Timing brute = by_brute_force(layout);
        const Timing grid = by_index(scene, layout, IndexKind::grid);
        const Timing tree = by_index(scene, layout, IndexKind::quadtree);
        fmt::print("{:22} {:6} {:8} {:10.1f} {:9.1f} {:13.1f}\n", scene.name, scene.cells,
                   scene.pellets, brute.microseconds, grid.microseconds, tree.microseconds);
        if (grid.checksum == brute.checksum && tree.checksum == brute.checksum) continue;
        fmt::print(stderr, "an index finds other pairs than brute force\n");
        return 1;
    }
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 2;
}

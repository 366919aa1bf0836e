#pragma once

#include <span>
#include <vector>

#include "map/cell.hpp"
#include "map/terrain.hpp"

namespace ringfall {

using Region = std::int32_t;
inline constexpr Region no_region = -1;

// The connected parts of the walkable ground, kept as runs of cells along each row. Nobody may cut
// a corner, so cells connect only by their sides.
class Regions {
public:
    struct Run {
        int row = 0;
        int begin = 0;
        int end = 0;  // one past its last column
        Region region = 0;
        std::int32_t mainland_before = 0;  // mainland cells in earlier runs
    };

    Regions(std::span<const Cost> costs, int columns, int rows);

    // no_region for an impassable cell.
    Region at(Cell cell) const;

    // Row by row, from west to east.
    std::span<const Run> runs() const { return runs_; }

    // The largest region, where matches are played; no_region on a map without ground.
    Region mainland() const { return mainland_; }
    std::int64_t mainland_cells() const { return mainland_cells_; }
    Cell mainland_centroid() const { return centroid_; }

    // The mainland's cells counted row by row, for 0 <= index < mainland_cells().
    Cell mainland_cell(std::int64_t index) const;

private:
    void find_runs(std::span<const Cost> costs, int columns, int rows);
    void join_runs();
    void measure_mainland();

    std::vector<Run> runs_;
    std::vector<std::int32_t> first_run_;  // by row, and one past the last
    Region mainland_ = no_region;
    std::int64_t mainland_cells_ = 0;
    Cell centroid_;
};

}  // namespace ringfall

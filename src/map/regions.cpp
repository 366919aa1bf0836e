#include "map/regions.hpp"

#include <algorithm>

namespace ringfall {

Regions::Regions(std::span<const Cost> costs, int columns, int rows) {
    find_runs(costs, columns, rows);
    join_runs();
    measure_mainland();
}

void Regions::find_runs(std::span<const Cost> costs, int columns, int rows) {
    for (int row = 0; row < rows; ++row) {
        first_run_.push_back(narrow(std::ssize(runs_)));
        const auto line = costs.subspan(static_cast<std::size_t>(row) * columns, columns);
        for (int column = 0; column < columns; ++column) {
            if (line[column] == impassable) continue;
            const int begin = column;
            while (column < columns && line[column] != impassable) ++column;
            runs_.push_back({row, begin, column, narrow(std::ssize(runs_))});
        }
    }
    first_run_.push_back(narrow(std::ssize(runs_)));
}

// Union-find in which `region` is the parent run; a region is named after its first run.
void Regions::join_runs() {
    const auto root = [this](Region run) {
        while (runs_[run].region != run) {
            runs_[run].region = runs_[runs_[run].region].region;
            run = runs_[run].region;
        }
        return run;
    };
    for (std::size_t row = 1; row + 1 < first_run_.size(); ++row) {
        int above = first_run_[row - 1];
        int here = first_run_[row];
        while (above < first_run_[row] && here < first_run_[row + 1]) {
            if (runs_[above].begin < runs_[here].end && runs_[here].begin < runs_[above].end) {
                const Region a = root(above);
                const Region b = root(here);
                runs_[std::max(a, b)].region = std::min(a, b);
            }
            ++(runs_[above].end < runs_[here].end ? above : here);
        }
    }
    for (Run& run : runs_) run.region = runs_[run.region].region;
}

void Regions::measure_mainland() {
    if (runs_.empty()) return;
    std::vector<std::int32_t> cells(runs_.size());
    for (const Run& run : runs_) cells[run.region] += run.end - run.begin;
    mainland_ = narrow(std::ranges::max_element(cells) - cells.begin());

    std::int64_t column_sum = 0;
    std::int64_t row_sum = 0;
    for (Run& run : runs_) {
        run.mainland_before = narrow(mainland_cells_);
        if (run.region != mainland_) continue;
        const std::int64_t count = run.end - run.begin;
        mainland_cells_ += count;
        column_sum += count * (run.begin + run.end - 1) / 2;
        row_sum += count * run.row;
    }
    centroid_ = {scale(column_sum, 1, mainland_cells_), scale(row_sum, 1, mainland_cells_)};
}

Region Regions::at(Cell cell) const {
    const auto last = runs_.begin() + first_run_[cell.row + 1];
    const auto run = std::partition_point(runs_.begin() + first_run_[cell.row], last,
                                          [&](const Run& r) { return r.end <= cell.column; });
    return run != last && run->begin <= cell.column ? run->region : no_region;
}

Cell Regions::mainland_cell(std::int64_t index) const {
    const auto after = std::partition_point(
        runs_.begin(), runs_.end(), [&](const Run& r) { return r.mainland_before <= index; });
    const Run& run = *(after - 1);
    return {run.begin + narrow(index - run.mainland_before), run.row};
}

}  // namespace ringfall

#include "engine/state/snapshot.hpp"

#include "core/error.hpp"
#include "engine/scenario/scenario.hpp"

namespace ringfall {
namespace {

void check_shape(const TableData& cells, const Layout& layout, const Schema& schema) {
    const std::size_t width = layout.fields.size();
    if (cells.size() % width != 0) fail("table {} ends in the middle of a row", layout.name);
    for (std::size_t at = 0; at < cells.size(); at += width) {
        const bool ordered = layout.quiet
                                 ? cells[at] == narrow(static_cast<std::int64_t>(at / width))
                                 : at == 0 || cells[at] > cells[at - width];
        if (!ordered) fail("table {} is not in the order of its ids", layout.name);
    }
    for (std::size_t column = 0; column < width; ++column) {
        const Field& field = layout.fields[column];
        const bool label = field.unit == Unit::label;
        if (!label && field.unit != Unit::tick) continue;
        // A timer that is set in the last tick may run as long again.
        const auto last =
            label ? std::ssize(schema.labels.at(field.labels)) - 1 : std::ptrdiff_t{2} * max_ticks;
        for (std::size_t at = column; at < cells.size(); at += width) {
            if (cells[at] >= none && cells[at] <= last) continue;
            fail("{}.{} holds {}, which is no {}", layout.name, field.name, cells[at],
                 label ? field.labels : "tick");
        }
    }
}

TableData reshape_table(const TableData& cells, const Layout& from, const Layout& to) {
    const std::size_t all_rows = cells.size() / from.fields.size();
    const std::size_t skipped =
        std::min<std::size_t>(std::max(to.first_id - from.first_id, 0), all_rows);
    const std::size_t rows = all_rows - skipped;
    const std::size_t width = to.fields.size();
    TableData result(rows * width);
    for (std::size_t column = 0; column < width; ++column) {
        const auto source = index_named(from.fields, to.fields[column].name);
        for (std::size_t row = 0; row < rows; ++row) {
            result[row * width + column] =
                source ? cells[(skipped + row) * from.fields.size() + *source]
                       : to.fields[column].initial;
        }
    }
    return result;
}

}  // namespace

Snapshot snapshot_of(const Match& match) {
    Snapshot snapshot(match.tables().size());
    for (std::size_t i = 0; i < snapshot.size(); ++i) match.tables()[i]->save(snapshot[i]);
    return snapshot;
}

Snapshot snapshot_in(const Match& match, const std::vector<Layout>& layouts) {
    const std::vector<Layout>& own = match.scenario().schema.tables;
    return own == layouts ? snapshot_of(match) : reshape(snapshot_of(match), own, layouts);
}

void restore(Match& match, const Snapshot& snapshot) {
    const Schema& schema = match.scenario().schema;
    if (snapshot.size() != schema.tables.size()) {
        fail("the state has {} tables, not {}", snapshot.size(), schema.tables.size());
    }
    for (std::size_t i = 0; i < snapshot.size(); ++i)
        check_shape(snapshot[i], schema.tables[i], schema);
    match.load(snapshot);
}

Snapshot reshape(const Snapshot& snapshot, const std::vector<Layout>& from,
                 const std::vector<Layout>& to, const Snapshot& fallback) {
    Snapshot result = fallback;
    result.resize(to.size());
    for (std::size_t i = 0; i < to.size(); ++i) {
        if (const auto source = index_named(from, to[i].name)) {
            result[i] = reshape_table(snapshot[*source], from[*source], to[i]);
        }
    }
    return result;
}

const std::int32_t* row_with_id(const TableData& cells, std::size_t width, Id id) {
    std::size_t low = 0;
    std::size_t high = cells.size() / width;
    const auto guess = static_cast<std::size_t>(id);
    if (guess < high && cells[guess * width] == id) return &cells[guess * width];
    while (low < high) {
        const std::size_t middle = (low + high) / 2;
        if (cells[middle * width] == id) return &cells[middle * width];
        if (cells[middle * width] < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return nullptr;
}

}  // namespace ringfall

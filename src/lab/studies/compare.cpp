#include "lab/studies/compare.hpp"

#include <numeric>

#include <fmt/format.h>

namespace ringfall::lab {
namespace {

constexpr double false_alarm_rate = 0.05;

// The matches of one side that take part.
struct Side {
    const Sample& sample;
    std::vector<std::size_t> rows;

    void take_all() {
        rows.resize(sample.rows.size());
        std::iota(rows.begin(), rows.end(), 0);
    }

    std::vector<Part> metric(const std::string& name) const {
        std::vector<Part> parts(rows.size());
        const auto column = std::ranges::find(sample.columns, name, &Sample::Column::name);
        if (column == sample.columns.end()) return parts;
        for (std::size_t i = 0; i < rows.size(); ++i) {
            if (rows[i] < column->parts.size()) parts[i] = column->parts[rows[i]];
        }
        return parts;
    }

    std::vector<Part> alive(std::size_t point) const {
        std::vector<Part> parts(rows.size());
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const std::vector<double>& curve = sample.rows[rows[i]].alive;
            if (!curve.empty()) parts[i] = {share_at(curve, point), 1};
        }
        return parts;
    }

    std::size_t curve_points() const {
        std::size_t points = 0;
        for (const std::size_t row : rows) points = std::max(points, sample.rows[row].alive.size());
        return points;
    }
};

void take_shared_seeds(Side& a, Side& b, SeedList& changed) {
    std::size_t j = 0;
    for (std::size_t i = 0; i < a.sample.rows.size(); ++i) {
        const Sample::Row& row = a.sample.rows[i];
        const std::vector<Sample::Row>& others = b.sample.rows;
        while (j < others.size() && others[j].seed < row.seed) ++j;
        if (!row.seed || j == others.size() || others[j].seed != row.seed) continue;
        a.rows.push_back(i);
        b.rows.push_back(j);
        if (row.hash != others[j].hash) changed.add({*row.seed, *row.seed});
    }
}

void mark_significant(std::vector<Change>& changes) {
    std::vector<double> p_values;
    for (const Change& change : changes) {
        if (change.difference.p) p_values.push_back(*change.difference.p);
    }
    const std::vector<double> adjusted = holm_adjusted(p_values);
    auto next = adjusted.begin();
    for (Change& change : changes) {
        if (!change.difference.p) continue;
        change.adjusted_p = *next++;
        change.significant = *change.adjusted_p <= false_alarm_rate;
    }
}

}  // namespace

void Sample::add(const MatchRecord& match) {
    std::vector<Reading> readings = measure(match);
    if (options.window) readings.push_back(window_reading(match, *options.window));
    for (const Reading& reading : readings) {
        auto column = std::ranges::find(columns, reading.name, &Column::name);
        if (column == columns.end())
            column = columns.insert(column, {reading.name, reading.measure});
        column->parts.resize(rows.size());
        column->parts.push_back(reading.part);
    }
    rows.push_back({match.seed, match.hash});
    if (match.starters) rows.back().alive = alive_shares(match, options.step);
}

Comparison compare(const Sample& a, const Sample& b) {
    Comparison result;
    Side side_a{a};
    Side side_b{b};
    take_shared_seeds(side_a, side_b, result.changed);
    result.shared_seeds = side_a.rows.size();
    result.paired = result.shared_seeds > 0 &&
                    2 * result.shared_seeds >= std::min(a.rows.size(), b.rows.size());
    if (!result.paired) {
        side_a.take_all();
        side_b.take_all();
    }
    result.matches_a = side_a.rows.size();
    result.matches_b = side_b.rows.size();

    for (const Sample* sample : {&a, &b}) {
        for (const Sample::Column& column : sample->columns) {
            if (std::ranges::count(result.changes, column.name, &Change::name) > 0) continue;
            result.changes.push_back({column.name, column.measure,
                                      difference(side_a.metric(column.name),
                                                 side_b.metric(column.name), result.paired)});
        }
    }
    const std::size_t points = std::max(side_a.curve_points(), side_b.curve_points());
    for (std::size_t point = 1; point < points; ++point) {
        const int time = static_cast<int>(point) * a.options.step;
        const Difference alive =
            difference(side_a.alive(point), side_b.alive(point), result.paired);
        if (!alive.delta.value) break;
        result.changes.push_back({.name = fmt::format("alive_at_{}", time),
                                  .measure = Measure::share,
                                  .difference = alive,
                                  .time = time});
        result.alive_gap = std::max(result.alive_gap.value_or(0), std::abs(*alive.delta.value));
    }
    mark_significant(result.changes);
    return result;
}

}  // namespace ringfall::lab

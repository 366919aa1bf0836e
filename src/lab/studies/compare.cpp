#include "lab/studies/compare.hpp"

#include <numeric>

#include <fmt/format.h>

#include "lab/metrics/match/lobby.hpp"

namespace ringfall::lab {
namespace {

constexpr double false_alarm_rate = 0.05;

struct ComparedCurve {
    std::string_view name;
    std::vector<double> Sample::Row::* shares = nullptr;  // without them, it is that of kills

    std::size_t size(const Sample::Row& row) const {
        return shares != nullptr ? (row.*shares).size() : row.kills.size();
    }

    Part part(const Sample::Row& row, std::size_t point) const {
        if (shares == nullptr) return point < row.kills.size() ? row.kills[point] : Part{};
        return size(row) > 0 ? Part{share_at(row.*shares, point), 1} : Part{};
    }
};

constexpr std::array compared_curves{ComparedCurve{"alive_at", &Sample::Row::alive},
                                     ComparedCurve{"teams_alive_at", &Sample::Row::teams_alive},
                                     ComparedCurve{"kills_per_minute_from"}};

// The matches of one side that take part.
struct Side {
    const Sample& sample;
    std::vector<std::size_t> rows;

    void take_all() {
        rows.resize(sample.rows.size());
        std::iota(rows.begin(), rows.end(), 0);
    }

    const Sample::Column* column(const std::string& name) const {
        const auto found = sample.column_named.find(name);
        return found == sample.column_named.end() ? nullptr : &sample.columns[found->second];
    }

    std::vector<Part> metric(const std::string& name) const {
        std::vector<Part> parts(rows.size());
        const Sample::Column* own = column(name);
        for (std::size_t i = 0; own != nullptr && i < rows.size(); ++i) {
            if (rows[i] < own->parts.size()) parts[i] = own->parts[rows[i]];
        }
        return parts;
    }

    ValuesByMatch values(const std::string& name) const {
        ValuesByMatch values(rows.size());
        const Sample::Column* own = column(name);
        for (std::size_t i = 0; own != nullptr && i < rows.size(); ++i) {
            if (rows[i] < own->values.size()) values[i] = own->values[rows[i]];
        }
        return values;
    }

    std::vector<Part> at(const ComparedCurve& curve, std::size_t point) const {
        std::vector<Part> parts(rows.size());
        for (std::size_t i = 0; i < rows.size(); ++i)
            parts[i] = curve.part(sample.rows[rows[i]], point);
        return parts;
    }

    std::size_t points_of(const ComparedCurve& curve) const {
        std::size_t points = 0;
        for (const std::size_t row : rows) points = std::max(points, curve.size(sample.rows[row]));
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

// The breakdowns and all curves but the alive curve. They are many, and some rest on few matches.
bool is_secondary(const Change& change) {
    return change.is_breakdown || (change.time && change.curve != compared_curves[0].name);
}

void test_change(Change& change, std::span<const Part> a, std::span<const Part> b,
                 const Comparison& comparison) {
    Difference& found = change.difference = difference(a, b, comparison.paired);
    if (found.p && is_secondary(change))
        found.p = std::max(*found.p, exchange_p(a, b, comparison.paired));

    // A side at 0% or 100% has no scatter, which does not make it certain.
    const auto is_extreme = [](Figure share) { return share == 0.0 || share == 1.0; };
    const bool same_matches = comparison.paired && comparison.changed.count == 0;
    if (change.measure != Measure::share || !found.delta.low || same_matches) return;
    if (!is_extreme(found.a) && !is_extreme(found.b)) return;
    found.delta =
        difference_of(mean_of(a, Measure::share).estimate(), mean_of(b, Measure::share).estimate());
}

void add_metric(Comparison& result, const Sample::Column& column, const Side& a, const Side& b) {
    const std::string& name = column.name;
    Change change{.name = name, .measure = column.measure, .is_breakdown = column.is_breakdown};
    test_change(change, a.metric(name), b.metric(name), result);
    result.changes.push_back(change);

    const auto has_values = [&name](const Side& side) {
        return side.column(name) != nullptr && !side.column(name)->values.empty();
    };
    if (!has_values(a) && !has_values(b)) return;
    for (const int percent : {10, 50, 90}) {
        Change& quantile = result.changes.emplace_back(change);
        quantile.name += fmt::format(".p{}", percent);
        quantile.difference =
            quantile_difference(a.values(name), b.values(name), percent / 100.0, result.paired);
    }
}

void add_curve(Comparison& result, const ComparedCurve& curve, const Side& a, const Side& b) {
    const bool of_shares = curve.shares != nullptr;  // which all start at 1
    const std::size_t points = std::max(a.points_of(curve), b.points_of(curve));
    for (std::size_t point = of_shares ? 1 : 0; point < points; ++point) {
        const int time = static_cast<int>(point) * a.sample.options.step;
        Change change{.name = fmt::format("{}_{}", curve.name, time),
                      .measure = of_shares ? Measure::share : Measure::count,
                      .curve = curve.name,
                      .time = time};
        test_change(change, a.at(curve, point), b.at(curve, point), result);
        const Figure delta = change.difference.delta.value;
        if (!delta) break;
        if (curve.shares == &Sample::Row::alive)
            result.alive_gap = std::max(result.alive_gap.value_or(0), std::abs(*delta));
        result.changes.push_back(std::move(change));
    }
}

// The main and the secondary figures each get half of the rate of false alarms, so that a map with
// hundreds of places does not hide a change in the length of its matches.
void mark_significant(std::vector<Change>& changes) {
    for (const bool secondary : {false, true}) {
        std::vector<Change*> tested;
        std::vector<double> p_values;
        for (Change& change : changes) {
            if (!change.difference.p || is_secondary(change) != secondary) continue;
            tested.push_back(&change);
            p_values.push_back(*change.difference.p);
        }
        const std::vector<double> adjusted = holm_adjusted(p_values);
        for (std::size_t i = 0; i < tested.size(); ++i) {
            tested[i]->adjusted_p = std::min(2 * adjusted[i], 1.0);
            tested[i]->significant = tested[i]->adjusted_p <= false_alarm_rate;
        }
    }
}

void add_to_column(Sample& sample, Reading& reading, bool is_breakdown) {
    const auto [entry, is_new] =
        sample.column_named.try_emplace(reading.name, sample.columns.size());
    if (is_new) sample.columns.push_back({reading.name, reading.measure, is_breakdown});
    Sample::Column& column = sample.columns[entry->second];
    column.parts.resize(sample.rows.size());
    column.parts.push_back(reading.part);
    const bool asked = std::ranges::any_of(sample.asked, [&](const std::string& path) {
        return path.starts_with(reading.name + ".p");
    });
    if (!(is_breakdown || asked) || reading.values.empty()) return;
    column.values.resize(sample.rows.size());
    column.values.push_back(std::move(reading.values));
}

}  // namespace

bool Change::is_fine_detail() const {
    return name.ends_with(".p10") || name.ends_with(".p50") || name.ends_with(".p90") ||
           name.find(".kill_share_by_range.") != std::string::npos;
}

void Sample::add(const MatchRecord& match) {
    std::vector<Reading> readings = measure(match);
    if (options.window) readings.push_back(window_reading(match, *options.window));
    for (Reading& reading : readings) add_to_column(*this, reading, false);
    for (Reading& reading : measure_breakdowns(match)) add_to_column(*this, reading, true);
    Row& row = rows.emplace_back(Row{match.seed, match.hash});
    if (match.starters) row.alive = alive_shares(match, options.step);
    if (const std::optional<Attendance> teams = attendance_of_teams(match))
        row.teams_alive = shares_present(match, *teams, options.step);
    row.kills = kills_by_step(match, options.step);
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
    result.left_out_a = a.rows.size() - result.matches_a;
    result.left_out_b = b.rows.size() - result.matches_b;

    for (const Sample::Column& column : a.columns) add_metric(result, column, side_a, side_b);
    for (const Sample::Column& column : b.columns) {
        if (!a.column_named.contains(column.name)) add_metric(result, column, side_a, side_b);
    }
    for (const ComparedCurve& curve : compared_curves) add_curve(result, curve, side_a, side_b);
    mark_significant(result.changes);
    return result;
}

void add_ideal_changes(Comparison& comparison, const Origin& a, const Origin& b) {
    std::map<std::string, Difference> times;
    for (const IdealKill& kill : a.ideal_kills) times[path_of(kill)].a = seconds_of(kill);
    for (const IdealKill& kill : b.ideal_kills) times[path_of(kill)].b = seconds_of(kill);
    for (auto& [path, time] : times) {
        if (time.a && time.b) time.delta.value = *time.b - *time.a;
        comparison.changes.push_back(
            {.name = path, .measure = Measure::seconds, .difference = time, .is_breakdown = true});
    }
}

}  // namespace ringfall::lab

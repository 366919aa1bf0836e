#include "view/report/tables.hpp"

#include "core/sort.hpp"
#include "io/text.hpp"
#include "lab/studies/sweep.hpp"
#include "lab/studies/tune.hpp"

namespace ringfall::report {
namespace {

using lab::Figure;
using lab::Measure;

bool is_cause(const lab::Metric& metric) {
    return !lab::cause_in(metric.name).empty();
}

std::string change_title(const lab::Change& change) {
    if (change.is_breakdown) return change.name;
    if (change.time) return lab::title_of(change.curve) + " " + clock_text(*change.time);
    return lab::title_of(change.name);
}

bool is_worth_a_row(const lab::Change& change, std::optional<lab::Topic> topic) {
    const lab::Difference& found = change.difference;
    if (found.a.value_or(0) == 0 && found.b.value_or(0) == 0) return false;
    if (!topic) return !change.is_breakdown || (change.significant && !change.is_fine_detail());
    const bool is_exact = found.matches_a + found.matches_b == 0;
    return is_about(change.name, *topic) &&
           (is_exact ? found.a != found.b : change.significant || !change.is_fine_detail());
}

std::vector<std::string> change_row(const lab::Change& change) {
    const auto& [a, b, delta, p, matches_a, matches_b] = change.difference;
    const std::string interval = delta.low ? change_text(delta.low, change.measure) + " to " +
                                                 change_text(delta.high, change.measure)
                                           : "";
    return {change_title(change),
            to_text(a, change.measure),
            to_text(b, change.measure),
            delta.value ? change_text(delta.value, change.measure) : "",
            interval,
            matches_a + matches_b == 0 ? "exact"
            : matches_a == matches_b   ? std::to_string(matches_a)
                                       : fmt::format("{} and {}", matches_a, matches_b),
            change.significant ? "yes" : ""};
}

// "raiders 28, dodger 2"; empty unless a few sides share out the wins between them.
std::string winners_text(const lab::WinRates& sides, std::int64_t wins) {
    constexpr std::size_t most_sides = 4;
    if (sides.size() < 2 || sides.size() > most_sides) return {};
    std::multimap<std::int64_t, std::string, std::greater<>> ranked;
    for (const auto& [name, mean] : sides) ranked.emplace(mean.matches_above_zero(), name);
    std::vector<std::string> parts;
    for (const auto& [won, name] : ranked) {
        if (won > 0) parts.push_back(fmt::format("{} {}", name, won));
        wins -= won;
    }
    return wins == 0 ? joined(parts) : "";
}

std::string whose_wins(const lab::Summary& summary, std::int64_t wins) {
    std::string text = winners_text(summary.team_wins, wins);
    lab::WinRates bots;
    for (const std::string& bot : summary.origin.values_of("bot"))
        bots[bot] = summary.find(lab::trait_path("bot", bot) + "rate")->mean;
    if (text.empty()) text = winners_text(bots, wins);
    return text.empty() ? "" : " (" + text + ")";
}

}  // namespace

std::string quantile_text(const lab::Distribution& values, double share, Measure measure) {
    return values.size() == 0 ? "" : to_text(values.quantile(share), measure);
}

std::string clock_text(double seconds) {
    return clock_time(narrow(std::llround(seconds)), 1);
}

std::string window_text(lab::Bounds window) {
    const auto text = [](double seconds) {
        const bool whole =
            seconds == std::round(seconds) && std::abs(seconds) <= lab::max_match_seconds;
        return whole ? to_text(seconds, Measure::seconds) : fmt::format("{:g} s", seconds);
    };
    return text(window.low) + " to " + text(window.high);
}

std::string matches_text(std::int64_t matches, std::int64_t of) {
    return fmt::format("{}{} match{}", matches == of ? "" : fmt::format("{} of ", matches), of,
                       of == 1 ? "" : "es");
}

std::string fewer_matches_text(const lab::Mean& figure, const lab::Summary& summary) {
    const bool fewer = figure.matches() > 0 && figure.matches() < summary.matches;
    return fewer ? fmt::format(" n={}", figure.matches()) : "";
}

std::string headline(const lab::Summary& summary) {
    std::vector<std::string> outcomes;
    for (const char* name : {"win", "draw", "timeout"}) {
        const auto found = summary.outcomes.find(name);
        if (found == summary.outcomes.end()) continue;
        outcomes.push_back(
            fmt::format("{} {}{}", found->second, name, found->second == 1 ? "" : "s"));
        if (found->first == "win") outcomes.back() += whose_wins(summary, found->second);
    }
    return fmt::format("{} {}match{}{}{}", summary.matches, summary.origin.simulated ? "" : "real ",
                       summary.matches == 1 ? "" : "es", outcomes.empty() ? "" : ": ",
                       joined(outcomes));
}

std::string interval_text(const lab::Estimate& estimate, Measure measure) {
    if (!estimate.low) return {};
    const double high = measure == Measure::share ? std::min(*estimate.high, 1.0) : *estimate.high;
    return to_text(std::max(*estimate.low, 0.0), measure) + " to " + to_text(high, measure);
}

TextTable metrics_table(const lab::Summary& summary) {
    TextTable table{{"", "mean", "95% interval", "p10", "median", "p90", "matches"}};
    for (const lab::Metric& metric : summary.metrics) {
        if (is_cause(metric) || metric.name == "timeout_rate") continue;
        const lab::Estimate estimate = metric.mean.estimate();
        if (!estimate.value && summary.origin.simulated) continue;
        table.push_back({lab::title_of(metric.name), to_text(estimate.value, metric.measure),
                         interval_text(estimate, metric.measure)});
        for (const double share : {0.1, 0.5, 0.9})
            table.back().push_back(quantile_text(metric.values, share, metric.measure));
        table.back().push_back(std::to_string(metric.mean.matches()));
    }
    return table;
}

TextTable phases_table(const lab::Summary& summary) {
    TextTable table{{"phase", "announced", "radius", "matches", "alive", "deaths", "zone deaths"}};
    for (const auto& [number, phase] : summary.phases) {
        table.push_back({std::to_string(number), clock_text(*phase.announced.value()),
                         to_text(phase.radius.value(), Measure::metres),
                         std::to_string(phase.announced.matches()),
                         to_text(phase.alive.value(), Measure::count),
                         to_text(phase.deaths.value(), Measure::count),
                         to_text(phase.zone_deaths.value(), Measure::count)});
    }
    return table;
}

TextTable wins_table(const std::string& trait, const lab::WinRates& rates, std::size_t limit) {
    std::multimap<double, const lab::WinRates::value_type*, std::greater<>> ranked;
    for (const auto& entry : rates) ranked.emplace(*entry.second.value(), &entry);
    TextTable table{
        {trait, "matches won", "players", "winners", "rate per player", "95% interval"}};
    for (const auto& [rate, entry] : ranked) {
        if (table.size() > limit) break;
        const lab::Mean& mean = entry->second;
        table.push_back(
            {entry->first, fmt::format("{} of {}", mean.matches_above_zero(), mean.matches()),
             to_text(mean.sum().count, Measure::count), to_text(mean.sum().total, Measure::count),
             to_text(rate, Measure::share), interval_text(mean.estimate(), Measure::share)});
    }
    return table;
}

std::vector<const lab::Metric*> death_causes(const lab::Summary& summary) {
    std::vector<const lab::Metric*> causes;
    for (const lab::Metric& metric : summary.metrics) {
        if (is_cause(metric) && metric.mean.value() > 0.0) causes.push_back(&metric);
    }
    sort_by(causes, [](const lab::Metric* cause) { return -*cause->mean.value(); });
    return causes;
}

TextTable changes_table(const lab::Comparison& comparison, std::optional<lab::Topic> topic) {
    const auto weight = [](const lab::Change& change) {
        return std::pair(change.significant, std::abs(*change.difference.delta.value));
    };
    TextTable table = named_changes_table(comparison, {});
    std::map<std::string_view, const lab::Change*> strongest;  // of each curve
    for (const lab::Change& change : comparison.changes) {
        if (!is_worth_a_row(change, topic)) continue;
        if (!change.time || topic) {
            table.push_back(change_row(change));
            continue;
        }
        const lab::Change*& point = strongest[change.curve];
        if (point == nullptr || weight(change) > weight(*point)) point = &change;
    }
    for (const auto& [curve, point] : strongest) {
        if (curve == "alive_at" || point->significant) table.push_back(change_row(*point));
    }
    return table;
}

TextTable named_changes_table(const lab::Comparison& comparison,
                              std::span<const std::string> names) {
    TextTable table{{"mean", "A", "B", "change", "95% interval", "matches", "significant"}};
    for (const std::string& name : names) {
        const auto change = std::ranges::find(comparison.changes, name, &lab::Change::name);
        if (change != comparison.changes.end()) table.push_back(change_row(*change));
    }
    return table;
}

std::string pairing_text(const lab::Comparison& comparison) {
    if (comparison.left_out_a + comparison.left_out_b > 0) {
        return fmt::format(
            "{} seeds, paired; {} of A and {} of B are left out, as the other side lacks them",
            comparison.shared_seeds, comparison.left_out_a, comparison.left_out_b);
    }
    if (comparison.paired) return fmt::format("{} seeds, paired", comparison.shared_seeds);
    return fmt::format("{} against {} matches, unpaired", comparison.matches_a,
                       comparison.matches_b);
}

TextTable sweep_table(const lab::Sweep& sweep) {
    const auto played = static_cast<std::int64_t>(lab::SeedPlan{sweep.seeds}.size());
    TextTable table(1);
    for (const lab::Axis& axis : sweep.axes) table[0].push_back(axis.path);
    for (const std::string& figure : sweep.figures) table[0].push_back(figure);
    for (const lab::SweepPoint& point : sweep.points) {
        table.push_back(point.values);
        for (std::size_t i = 0; i < point.figures.size(); ++i) {
            const auto [value, low, high] = point.figures[i];
            std::string text = to_text(value, sweep.measures[i]);
            if (high && sweep.measures[i] == Measure::share) {  // whose interval is lopsided
                text += " (" + interval_text(point.figures[i], Measure::share) + ")";
            } else if (high > value) {
                text += " +-" + change_text(*high - *value, sweep.measures[i]).substr(1);
            }
            if (value && point.matches[i] < played)
                text += fmt::format(" ({})", matches_text(point.matches[i], played));
            table.back().push_back(text);
        }
    }
    return table;
}

TextTable knobs_table(const lab::Tuning& tuning) {
    const auto text = [](double value) { return fmt::format("{:.10g}", value); };
    TextTable table{{"key", "before", "after", ""}};
    for (const lab::TunedKey& tuned : tuning.tuned_keys) {
        const bool at_bound = tuned.after == tuned.bounds.low || tuned.after == tuned.bounds.high;
        table.push_back({tuned.path, tuned.before ? text(*tuned.before) : "unset",
                         text(tuned.after), at_bound ? "at its bound" : ""});
    }
    return table;
}

TextTable tuning_table(const lab::Tuning& tuning) {
    TextTable table{{"target", "wanted", "at the start", "fitted", "on fresh seeds", "met"}};
    for (std::size_t i = 0; i < tuning.targets.size(); ++i) {
        const lab::Target& target = tuning.targets[i];
        const auto text = [&](Figure value) { return to_text(value, tuning.measures[i]); };
        const std::string wanted = target.is_curve()
                                       ? "a gap within " + text(target.tolerance)
                                       : text(target.goal[0] - target.tolerance) + " to " +
                                             text(target.goal[0] + target.tolerance);
        table.push_back({(target.variant.empty() ? "" : target.variant + ":") + target.path, wanted,
                         text(tuning.at_start[i].found), text(tuning.fitted[i].found),
                         text(tuning.confirmed[i].found), tuning.confirmed[i].met ? "yes" : "NO"});
    }
    return table;
}

}  // namespace ringfall::report

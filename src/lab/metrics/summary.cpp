#include "lab/metrics/summary.hpp"

#include <array>

#include <fmt/format.h>

#include "lab/metrics/match/lobby.hpp"

namespace ringfall::lab {
namespace {

constexpr int drawing_step = 10;

void add_reading(Metric& metric, const Reading& reading) {
    metric.mean.add(reading.part);
    for (const double value : reading.values) metric.values.add(value);
}

void add_reading(std::vector<Metric>& metrics, const Reading& reading) {
    auto metric = std::ranges::find(metrics, reading.name, &Metric::name);
    if (metric == metrics.end()) metric = metrics.insert(metric, {reading.name, reading.measure});
    add_reading(*metric, reading);
}

void add_breakdowns(Summary& summary, const MatchRecord& match) {
    const std::size_t known = summary.breakdowns.size();
    for (const Reading& reading : measure_breakdowns(match)) {
        auto entry = summary.breakdowns.find(reading.name);
        if (entry == summary.breakdowns.end())
            entry = summary.breakdowns.emplace(reading.name, Metric{reading.name, reading.measure})
                        .first;
        add_reading(entry->second, reading);
    }
    if (summary.breakdowns.size() > known) note_subjects(summary.origin, match);
}

void add_curves(Summary& summary, const MatchRecord& match) {
    if (match.starters) {
        for (AliveCurve* curve : {&summary.alive, &summary.fine_alive})
            curve->add(alive_shares(match, curve->step()));
    }
    if (const std::optional<Attendance> teams = attendance_of_teams(match)) {
        for (AliveCurve* curve : {&summary.teams_alive, &summary.fine_teams_alive})
            curve->add(shares_present(match, *teams, curve->step()));
    }
    summary.kill_rate.add(match);
    summary.fine_kill_rate.add(match);
}

void add_phases(std::map<int, PhaseSummary>& summaries, const MatchRecord& match) {
    for (std::size_t i = 0; i < match.phases.size(); ++i) {
        const Phase& phase = match.phases[i];
        double deaths = 0;
        double zone_deaths = 0;
        for (const Death& death : match.deaths) {
            // The first phase also takes the deaths before it, as its damage already holds then.
            if (i > 0 && death.time <= phase.announced) continue;
            if (i + 1 < match.phases.size() && death.time > match.phases[i + 1].announced) break;
            deaths += 1;
            if (death.cause == "zone") zone_deaths += 1;
        }
        PhaseSummary& summary = summaries[phase.number];
        summary.announced.add({phase.announced, 1});
        summary.radius.add({phase.radius, 1});
        summary.deaths.add({deaths, 1});
        if (match.starters) summary.alive.add({alive_at(match, phase.announced), 1});
        if (match.causes != Causes::none) summary.zone_deaths.add({zone_deaths, 1});
    }
}

void add_wins(WinRates& rates, const MatchRecord& match, std::string Player::* trait) {
    if (match.outcome.empty()) return;
    std::map<std::string_view, Part> parts;
    for (const Player& player : match.players) {
        if (!(player.*trait).empty()) parts[player.*trait].add(player.won ? 1 : 0);
    }
    for (const auto& [name, part] : parts)
        rates.try_emplace(std::string(name), Measure::share).first->second.add(part);
}

template <class Before>
void add_extreme(std::vector<ExampleMatch>& extremes, const ExampleMatch& match, Before before) {
    extremes.insert(
        std::ranges::upper_bound(extremes, match.duration, before, &ExampleMatch::duration), match);
    if (extremes.size() > Summary::max_extremes) extremes.pop_back();
}

}  // namespace

void AliveCurve::add(std::span<const double> shares) {
    const auto add_to = [](Point& point, double share) {
        point.mean.add({share, 1});
        point.shares.add(std::round(share * 1000) / 1000);
    };
    if (shares.size() > points_.size()) points_.resize(shares.size(), ended_);
    for (std::size_t i = 0; i < points_.size(); ++i) add_to(points_[i], share_at(shares, i));
    add_to(ended_, shares.back());
}

std::vector<double> AliveCurve::means() const {
    std::vector<double> means;
    means.reserve(points_.size());
    for (const Point& point : points_) means.push_back(*point.mean.value());
    return means;
}

Estimate AliveCurve::estimate(std::size_t point) const {
    const Estimate found = points_[point].mean.estimate();
    // That everyone starts alive is not in doubt.
    return point == 0 && found.low && found.value == 1.0 ? Estimate{1, 1, 1} : found;
}

Summary::Summary(Origin source, SummaryOptions chosen)
    : origin(std::move(source)),
      options(chosen),
      alive(options.step),
      teams_alive(options.step),
      kill_rate(options.step),
      fine_alive(std::min(options.step, drawing_step)),
      fine_teams_alive(fine_alive.step()),
      fine_kill_rate(fine_alive.step()),
      landings(origin.extent),
      kills(origin.extent),
      final_circles(origin.extent) {
    // An empty summary already names its metrics, all unknown.
    const MatchRecord blank = blank_match(origin);
    for (const Reading& reading : measure_breakdowns(blank))
        breakdowns.emplace(reading.name, Metric{reading.name, reading.measure});
    for (const Reading& reading : measure(blank))
        metrics.push_back({reading.name, reading.measure});
    if (options.window) metrics.push_back({"in_window", Measure::share});
}

void Summary::add(const MatchRecord& match) {
    ++matches;
    if (match.seed) digest = hash_of(std::array{*match.seed, match.hash}, digest);
    if (match.seed) seeds = {seeds ? seeds->first : *match.seed, *match.seed};
    agent_ticks += match.agent_ticks.value_or(0);
    if (!match.outcome.empty()) ++outcomes[match.outcome];

    for (const Reading& reading : measure(match)) add_reading(metrics, reading);
    if (options.window) add_reading(metrics, window_reading(match, *options.window));
    add_breakdowns(*this, match);
    add_curves(*this, match);
    add_phases(phases, match);
    if (match.seed) add_wins(team_wins, match, &Player::team);
    add_wins(wins["weapon"], match, &Player::weapon);
    add_wins(wins["landing"], match, &Player::landing_name);

    for (const Player& player : match.players) {
        if (player.landing) landings.add(*player.landing);
    }
    for (const Death& death : match.deaths) {
        if (death.is_kill && death.position) kills.add(*death.position);
    }
    if (!match.phases.empty()) final_circles.add(match.phases.back().center);
    for (Heat* heat : {&landings, &kills, &final_circles}) heat->end_match();

    const ExampleMatch example{match.name, match.duration, match.seed, match.hash, match.outcome};
    add_extreme(shortest, example, std::less());
    add_extreme(longest, example, std::greater());
    if (match.outcome == "timeout" && timeouts.size() < max_extremes) timeouts.push_back(example);
    first_of_length.try_emplace(match.duration, example);
}

const Metric* Summary::find(std::string_view name) const {
    const auto found = std::ranges::find(metrics, name, &Metric::name);
    if (found != metrics.end()) return &*found;
    const auto breakdown = breakdowns.find(name);
    return breakdown == breakdowns.end() ? nullptr : &breakdown->second;
}

Estimate Summary::estimate(std::string_view name) const {
    const Metric* metric = find(name);
    return metric == nullptr ? Estimate{} : metric->mean.estimate();
}

bool Summary::has_winners() const {
    return outcomes.contains("win");
}

bool Summary::lengths_vary() const {
    return first_of_length.size() > 1;
}

const ExampleMatch& Summary::typical() const {
    constexpr double rounding = 0.00051;  // the distribution holds thousandths
    const double median = find("duration")->values.at_rank((matches - 1) / 2);
    return first_of_length.lower_bound(median - rounding)->second;
}

std::string Summary::replay_command(Seed seed) const {
    return fmt::format("{0} --seed {1} --out {1}.rfr", origin.command, seed);
}

}  // namespace ringfall::lab

#pragma once

#include "lab/metrics/breakdowns/breakdowns.hpp"
#include "lab/metrics/breakdowns/kill_curve.hpp"
#include "lab/metrics/curves.hpp"
#include "lab/metrics/metrics.hpp"
#include "lab/run/origin.hpp"
#include "lab/run/seeds.hpp"

namespace ringfall::lab {

struct SummaryOptions {
    int step = 60;                 // of the alive curve, in seconds
    std::optional<Bounds> window;  // of match lengths; the share that ends in it is a metric
};

struct Metric {
    std::string name;
    Measure measure = Measure::count;
    Mean mean{measure};
    Distribution values;
};

// The share of players or teams alive every `step` seconds. Survivors stay alive after their match
// ends.
class AliveCurve {
public:
    struct Point {
        Mean mean{Measure::share};
        Distribution shares;
    };

    explicit AliveCurve(int step) : step_(step) {}

    void add(std::span<const double> shares);

    int step() const { return step_; }
    const std::vector<Point>& points() const { return points_; }
    std::vector<double> means() const;
    Estimate estimate(std::size_t point) const;

private:
    int step_;
    std::vector<Point> points_;
    Point ended_;  // how the matches so far stand at any later time
};

// Over the matches that reach the phase, from its announcement to the next.
struct PhaseSummary {
    Mean announced;
    Mean radius;
    Mean alive;
    Mean deaths;
    Mean zone_deaths;
};

// A match worth watching.
struct ExampleMatch {
    std::string name;
    double duration = 0;
    std::optional<Seed> seed;
    Hash hash = 0;
    std::string outcome;
};

// The share of players who won, by some trait of theirs.
using WinRates = std::map<std::string, Mean>;

// All that a report says, gathered one match at a time in memory that does not grow with their
// number. Give it matches in the order of their seeds.
struct Summary {
    static constexpr std::size_t max_extremes = 20;

    explicit Summary(Origin source, SummaryOptions chosen = {});

    void add(const MatchRecord& match);

    const Metric* find(std::string_view name) const;  // among the breakdowns too
    Estimate estimate(std::string_view name) const;   // unknown if there is no such metric
    bool has_winners() const;
    bool lengths_vary() const;
    const ExampleMatch& typical() const;  // of median length; needs a match
    std::string replay_command(Seed seed) const;

    Origin origin;
    SummaryOptions options;

    std::int64_t matches = 0;
    std::optional<SeedRange> seeds;  // from the first to the last
    Hash digest = 0;
    std::int64_t agent_ticks = 0;
    std::map<std::string, std::int64_t> outcomes;
    std::vector<Metric> metrics;
    std::map<std::string, Metric, std::less<>> breakdowns;  // for all that the origin names
    AliveCurve alive;
    AliveCurve teams_alive;
    KillCurve kill_rate;
    AliveCurve fine_alive;  // these three are for drawing
    AliveCurve fine_teams_alive;
    KillCurve fine_kill_rate;
    std::map<int, PhaseSummary> phases;
    std::map<std::string, WinRates> wins;   // by "weapon" and "landing"
    std::map<std::string, Mean> team_wins;  // of simulated matches, whose teams keep their names
    Heat landings;
    Heat kills;
    Heat final_circles;

    std::vector<ExampleMatch> shortest;  // these two start with the most extreme
    std::vector<ExampleMatch> longest;
    std::vector<ExampleMatch> timeouts;
    std::map<double, ExampleMatch> first_of_length;

    SeedList missing;
    SeedList repeated;
};

}  // namespace ringfall::lab

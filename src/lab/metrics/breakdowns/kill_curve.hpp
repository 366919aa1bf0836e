#pragma once

#include "lab/metrics/statistics.hpp"

namespace ringfall::lab {

// For each `step` seconds of a match, its kills over the minutes played. The last may be cut short.
// A kill at the moment between two steps belongs to the earlier.
std::vector<Part> kills_by_step(const MatchRecord& match, int step);

// The pace of killing through the matches. Each point is over those that are still being played.
class KillCurve {
public:
    struct Point {
        Mean kills_per_minute;
        Mean quiet{Measure::share};  // of the matches that last through it, those without a kill
    };

    explicit KillCurve(int step) : step_(step) {}

    void add(const MatchRecord& match);

    int step() const { return step_; }
    const std::vector<Point>& points() const { return points_; }

private:
    int step_;
    std::vector<Point> points_;
};

}  // namespace ringfall::lab

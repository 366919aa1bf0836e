#pragma once

#include <cmath>

#include "lab/metrics/summary.hpp"
#include "lab/run/workers.hpp"
#include "play/fork.hpp"

namespace ringfall::lab {

// One moment of a replay, to be played on under many seeds. The replay must outlive it.
class ForkPoint {
public:
    // `file` names the replay in titles and commands.
    ForkPoint(const Replay& parent, const std::string& file, ForkRequest request);
    ForkPoint(const ForkPoint&) = delete;
    ForkPoint& operator=(const ForkPoint&) = delete;

    const MatchSource& source() const { return source_; }
    const Origin& origin() const { return origin_; }
    const std::vector<std::string>& changes() const { return changes_; }

private:
    ForkPoint(const Replay& parent, const std::string& file, ForkRequest& request,
              const ForkedMatch& first);

    GamePtr game_;
    MatchSource source_;
    Origin origin_;
    std::vector<std::string> changes_;
};

struct TeamOdds {
    std::string team;
    std::int64_t alive = 0;  // at the moment
    Mean chance{Measure::share};

    std::int64_t wins() const { return std::llround(chance.sum().total); }
};

// Counts each team's wins in matches that are the same up to a time.
class OddsCounter {
public:
    explicit OddsCounter(double time) : time_(time) {}

    void add(const MatchRecord& match);

    // The teams that were alive then or won anyway, the likeliest first.
    std::vector<TeamOdds> odds() const;

private:
    double time_;
    std::map<std::string, TeamOdds> teams_;
};

Json odds_json(std::span<const TeamOdds> odds);

}  // namespace ringfall::lab

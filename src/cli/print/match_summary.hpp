#pragma once

#include "cli/print/death_counts.hpp"
#include "engine/scenario/scenario.hpp"
#include "engine/state/result.hpp"
#include "io/json.hpp"
#include "lab/metrics/record.hpp"

namespace ringfall::cli {

// Collects a match's kills and figures while it is played, then tells it in a few lines.
class MatchSummary {
public:
    explicit MatchSummary(const Scenario& scenario);

    void watch(const Match& match);
    void print(const MatchResult& result) const;

    // The result of `run` and `fork`, for scripts.
    Json json(const MatchResult& result) const;

private:
    struct Kill {
        Tick tick = 0;
        Length distance = none;  // without a killer, or by touch
        Event event;
    };

    void print_kill(std::string_view title, const Kill& kill) const;

    const Scenario* scenario_;
    std::optional<std::size_t> kill_kind_;
    std::vector<Kill> kills_;
    DeathCounts deaths_;
    lab::Gauges gauges_;
};

}  // namespace ringfall::cli

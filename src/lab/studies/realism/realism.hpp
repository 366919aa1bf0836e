#pragma once

#include "lab/metrics/curves.hpp"
#include "lab/run/workers.hpp"
#include "lab/studies/realism/behaviour.hpp"
#include "lab/studies/realism/real_sets.hpp"
#include "map/level.hpp"

namespace ringfall::lab {

// An island's matches have the plan's seeds plus this many times the island's own seed, so that
// two islands do not repeat each other's circles and flights.
inline constexpr Seed seeds_per_island = 1'000'000;

struct RealismPlan {
    SeedRange seeds{9001, 9040};  // played for each set on each island
    std::vector<Seed> islands{301, 302, 303};
    std::vector<std::string> only;       // names of sets; all if empty
    std::vector<std::string> overrides;  // as --set, for each set's scenario
};

// A real set beside the matches that were played to resemble it.
struct SetComparison {
    const RealSet* real = nullptr;
    Behaviour simulated;

    // These two are unknown without a match. The error is relative, and positive if too long.
    std::optional<CurveGap> gap() const;
    Figure duration_error() const;

    CurveGap naive_gap() const;
};

// The three alive curves of a set, at one length. It needs a match.
struct ComparedCurves {
    std::vector<double> simulated;
    std::vector<double> real;
    std::vector<double> naive;
};
ComparedCurves curves_of(const SetComparison& set);

struct Realism {
    RealismPlan plan;
    std::vector<SetComparison> sets;

    std::uint64_t planned_matches() const;

    // Over the sets. The widest error has no sign.
    Figure mean_gap() const;
    Figure widest_gap() const;
    Figure widest_duration_error() const;
};

// Checks the plan, and gives its sets without a match.
Realism prepare_realism(RealismPlan plan);

// Islands with their path tables, by their scenario's "map". They cost more than many matches, so
// a caller that plays several plans keeps them.
using LevelCache = std::map<std::string, LevelPtr>;

// Adds the plan's matches. The result does not depend on the number of jobs.
void play_realism(Realism& realism, LevelCache& levels, const Workers& workers);

}  // namespace ringfall::lab

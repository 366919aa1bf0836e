#include "lab/studies/realism/realism.hpp"

#include <algorithm>
#include <cmath>

namespace ringfall::lab {
namespace {

// Leaves out the sets for which `figure` is unknown.
Distribution over_sets(const Realism& realism, Figure (*figure)(const SetComparison&)) {
    Distribution values;
    for (const SetComparison& set : realism.sets) {
        if (const Figure value = figure(set)) values.add(std::abs(*value));
    }
    return values;
}

Figure mean_if_any(const Distribution& values) {
    if (values.size() == 0) return std::nullopt;
    double total = 0;
    for (const auto& [value, count] : values.counts()) total += value * static_cast<double>(count);
    return total / static_cast<double>(values.size());
}

Figure gap_share(const SetComparison& set) {
    const std::optional<CurveGap> gap = set.gap();
    return gap ? gap->share : Figure();
}

}  // namespace

std::optional<CurveGap> SetComparison::gap() const {
    if (simulated.matches == 0) return std::nullopt;
    return widest_gap(simulated.alive_curve(), real->alive);
}

Figure SetComparison::duration_error() const {
    const Figure median = quantile_if_any(simulated.duration, 0.5);
    return median ? *median / real->figures.at("duration_p50") - 1 : Figure();
}

CurveGap SetComparison::naive_gap() const {
    return widest_gap(naive_curve(*real), real->alive);
}

ComparedCurves curves_of(const SetComparison& set) {
    ComparedCurves curves{set.simulated.alive_curve(), set.real->alive, naive_curve(*set.real)};
    const std::size_t length =
        std::max({curves.simulated.size(), curves.real.size(), curves.naive.size()});
    for (std::vector<double>* curve : {&curves.simulated, &curves.real, &curves.naive})
        curve->resize(length, share_at(*curve, length));
    return curves;
}

std::uint64_t Realism::planned_matches() const {
    return SeedPlan{plan.seeds}.size() * plan.islands.size() * sets.size();
}

Figure Realism::mean_gap() const {
    return mean_if_any(over_sets(*this, gap_share));
}

Figure Realism::widest_gap() const {
    return quantile_if_any(over_sets(*this, gap_share), 1);
}

Figure Realism::widest_duration_error() const {
    return quantile_if_any(
        over_sets(*this, [](const SetComparison& set) { return set.duration_error(); }), 1);
}

Realism prepare_realism(RealismPlan plan) {
    if (plan.seeds.first > plan.seeds.last || SeedPlan{plan.seeds}.size() > seeds_per_island) {
        fail("--seeds: found {}; allowed: 1 to {} seeds", to_text(plan.seeds), seeds_per_island);
    }
    if (plan.islands.empty()) fail("--islands: found none; allowed: seeds such as 301,302,303");
    for (const Seed island : plan.islands) {
        if (std::ranges::count(plan.islands, island) > 1)
            fail("--islands: found {} twice, which would count its matches twice", island);
    }
    Realism realism{std::move(plan)};
    for (const RealSet* set : choose_real_sets(realism.plan.only)) realism.sets.push_back({set});
    return realism;
}

}  // namespace ringfall::lab

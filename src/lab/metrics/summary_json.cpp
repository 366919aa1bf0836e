#include "lab/metrics/summary_json.hpp"

#include "lab/metrics/breakdowns/breakdowns_json.hpp"

namespace ringfall::lab {
namespace {

Json curve_json(const AliveCurve& curve) {
    if (curve.points().empty()) return nullptr;
    Json json;
    for (std::size_t i = 0; i < curve.points().size(); ++i) {
        const AliveCurve::Point& point = curve.points()[i];
        json["time"].push_back(i * curve.step());
        json["alive"].push_back(figure_json(point.mean.value()));
        json["p10"].push_back(figure_json(point.shares.quantile(0.1)));
        json["p90"].push_back(figure_json(point.shares.quantile(0.9)));
        json["low"].push_back(figure_json(curve.estimate(i).low));
        json["high"].push_back(figure_json(curve.estimate(i).high));
    }
    return json;
}

Json curve_json(const KillCurve& curve) {
    Json json;
    for (std::size_t i = 0; i < curve.points().size(); ++i) {
        const KillCurve::Point& point = curve.points()[i];
        Json values{{"time", i * curve.step()}, {"matches", point.kills_per_minute.matches()}};
        add_with_interval(values, "kills_per_minute", point.kills_per_minute.estimate());
        add_with_interval(values, "quiet", point.quiet.estimate());
        for (const auto& [key, value] : values.items()) json[key].push_back(value);
    }
    return json;
}

Json outcomes_json(const Summary& summary) {
    if (summary.outcomes.empty()) return nullptr;
    Json json{{"win", 0}, {"draw", 0}, {"timeout", 0}};
    for (const auto& [outcome, count] : summary.outcomes) json[outcome] = count;
    return json;
}

Json phases_json(const Summary& summary) {
    Json json = summary.origin.simulated && summary.matches > 0 ? Json::array() : Json();
    for (const auto& [number, phase] : summary.phases) {
        json.push_back({{"phase", number},
                        {"matches", phase.announced.matches()},
                        {"announced", figure_json(phase.announced.value())},
                        {"radius", figure_json(phase.radius.value())},
                        {"alive", figure_json(phase.alive.value())},
                        {"deaths", figure_json(phase.deaths.value())},
                        {"zone_deaths", figure_json(phase.zone_deaths.value())}});
    }
    return json;
}

Json example_json(const Summary& summary, const ExampleMatch& match) {
    Json json{{match.seed ? "seed" : "match", match.name},
              {"duration", figure_json(match.duration)}};
    if (match.seed) json["hash"] = to_hex(match.hash);
    if (match.seed) json["command"] = summary.replay_command(*match.seed);
    return json;
}

}  // namespace

Json summary_json(const Summary& summary) {
    const bool simulated = summary.origin.simulated;
    Json json{{"name", summary.origin.name},
              {"simulated", simulated},
              {"matches", summary.matches},
              {"digest", simulated ? Json(to_hex(summary.digest)) : Json()},
              {"agent_ticks", simulated ? Json(summary.agent_ticks) : Json()},
              {"outcomes", outcomes_json(summary)}};

    Json causes;
    for (const Metric& metric : summary.metrics) {
        const std::string cause = cause_in(metric.name);
        if (cause.empty()) {
            json[metric.name] = metric_json(metric);
        } else if (metric.mean.value()) {
            causes[cause] = figure_json(metric.mean.value());
        }
    }
    for (const char* key : {"knockdowns", "revives"}) json.emplace(key, nullptr);  // in any mode
    json["death_causes"] = causes;
    json["alive_curve"] = curve_json(summary.alive);
    json["teams_alive_curve"] = curve_json(summary.teams_alive);
    json["kill_curve"] = curve_json(summary.kill_rate);
    json["phases"] = phases_json(summary);
    json["weapons"] = weapons_json(summary);
    json["places"] = places_json(summary);
    json["wins"] = wins_json(summary);
    for (const char* key : {"shortest", "typical", "longest"}) json[key] = nullptr;
    if (summary.matches > 0) {
        json["shortest"] = example_json(summary, summary.shortest.front());
        json["typical"] = example_json(summary, summary.typical());
        json["longest"] = example_json(summary, summary.longest.front());
    }
    json["missing"] = summary.missing.count;
    json["missing_seeds"] = seeds_json(summary.missing);
    json["repeated"] = summary.repeated.count;
    json["repeated_seeds"] = seeds_json(summary.repeated);
    return json;
}

Json figure_json(Figure value) {
    if (!value) return nullptr;
    const double rounded = std::round(*value * 1e6) / 1e6;
    if (rounded == std::round(rounded) && std::abs(rounded) < 1e15) return std::llround(rounded);
    return rounded;
}

Json estimate_json(const Estimate& estimate) {
    return {{"mean", figure_json(estimate.value)},
            {"low", figure_json(estimate.low)},
            {"high", figure_json(estimate.high)}};
}

Json metric_json(const Metric& metric) {
    if (metric.mean.matches() == 0) return nullptr;
    Json json = estimate_json(metric.mean.estimate());
    if (metric.values.size() > 0) json.update(quantiles_json(metric.values));
    json["matches"] = metric.mean.matches();
    return json;
}

void add_with_interval(Json& json, const std::string& key, const Estimate& estimate) {
    json[key] = figure_json(estimate.value);
    json[key + "_low"] = figure_json(estimate.low);
    json[key + "_high"] = figure_json(estimate.high);
}

Json quantiles_json(const Distribution& values) {
    if (values.size() == 0) return nullptr;
    const auto at = [&](double share) { return figure_json(values.quantile(share)); };
    return {{"p10", at(0.1)}, {"p50", at(0.5)}, {"p90", at(0.9)}, {"min", at(0)}, {"max", at(1)}};
}

Json seeds_json(const SeedList& seeds) {
    Json json = Json::array();
    for (const Seed seed : seeds.kept) json.push_back(std::to_string(seed));
    return json;
}

}  // namespace ringfall::lab

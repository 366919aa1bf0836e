#include "lab/studies/tune.hpp"

#include <set>

#include "core/decimal.hpp"
#include "lab/metrics/figure_path.hpp"
#include "lab/metrics/figure_text.hpp"
#include "lab/metrics/summary_json.hpp"
#include "lab/run/variations.hpp"
#include "lab/studies/least_squares.hpp"
#include "play/overrides.hpp"

namespace ringfall::lab {
namespace {

// Within about a fifth of every tolerance, further trials would only fit the seeds.
constexpr double close_enough = 0.04;

std::string assignment_of(const TunedKey& tuned, double value) {
    return tuned.path + "=" + to_decimal(std::llround(value * one));
}

double value_at(const TunedKey& tuned, double share) {
    const auto [low, high] = tuned.bounds;
    return std::clamp(std::round(std::lerp(low, high, share) / tuned.grain) * tuned.grain, low,
                      high);
}

double share_of(const TunedKey& tuned, double value) {
    return std::clamp((value - tuned.bounds.low) / (tuned.bounds.high - tuned.bounds.low), 0.0,
                      1.0);
}

std::vector<std::string> assignments_at(const std::vector<TunedKey>& tuned_keys,
                                        const Vector& point) {
    std::vector<std::string> assignments;
    assignments.reserve(tuned_keys.size());
    for (std::size_t i = 0; i < tuned_keys.size(); ++i)
        assignments.push_back(assignment_of(tuned_keys[i], value_at(tuned_keys[i], point[i])));
    return assignments;
}

// Checks both bounds, and finds the key's present value and whether it takes fractions.
void prepare_tuned_key(TunedKey& tuned, Variations& scenario) {
    const auto build = [&](double value) {
        scenario.build(std::vector{assignment_of(tuned, value)});
    };
    build(tuned.bounds.low);
    build(tuned.bounds.high);
    const GamePtr game = scenario.build({});
    const Json* present = find_path(game->resolved, tuned.path);
    if (present != nullptr && present->is_number()) tuned.before = present->get<double>();
    if (is_product(tuned.path)) tuned.before = 1;
    const double span = tuned.bounds.high - tuned.bounds.low;
    tuned.grain = std::max(std::pow(10, std::floor(std::log10(span / 100))), 1.0 / one);
    try {
        if (tuned.grain < 1) build(tuned.bounds.low + tuned.grain);
    } catch (const Error&) {
        tuned.grain = 1;
    }
}

void check_tuning(Tuning& tuning, Variations& scenario) {
    if (tuning.seeds.first <= tuning.fresh_seeds.last &&
        tuning.fresh_seeds.first <= tuning.seeds.last) {
        fail("--confirm: the seeds {} are not fresh: the search uses {}",
             to_text(tuning.fresh_seeds), to_text(tuning.seeds));
    }
    for (TunedKey& tuned : tuning.tuned_keys) {
        if (std::ranges::count(tuning.tuned_keys, tuned.path, &TunedKey::path) > 1) {
            fail("--vary: {} is given twice", tuned.path);
        }
        prepare_tuned_key(tuned, scenario);
    }
    tuning.variants.try_emplace("");
    for (const Target& target : tuning.targets) {
        const auto variant = tuning.variants.find(target.variant);
        if (variant == tuning.variants.end()) {
            fail("--target: no --variant is called \"{}\"", target.variant);
        }
        const Summary blank = scenario.blank(variant->second, tuning.options);
        assess(target, blank);
        tuning.measures.push_back(target.is_curve() ? Measure::share
                                                    : measure_at(blank, target.path));
    }
}

std::vector<TargetResult> play_trial(const Tuning& tuning, Variations& scenario,
                                     const Workers& workers,
                                     const std::vector<std::string>& assignments, SeedRange seeds) {
    std::vector<TargetResult> results(tuning.targets.size());
    for (const auto& [name, further] : tuning.variants) {
        if (std::ranges::count(tuning.targets, name, &Target::variant) == 0) continue;
        std::vector<std::string> all = assignments;
        all.insert(all.end(), further.begin(), further.end());
        const Summary summary = scenario.play(all, seeds, workers, tuning.options);
        for (std::size_t i = 0; i < results.size(); ++i) {
            if (tuning.targets[i].variant == name) results[i] = assess(tuning.targets[i], summary);
        }
    }
    return results;
}

// The RFC 7386 patch that turns one object into the other.
Json patch_between(const Json& from, const Json& to) {
    Json patch = Json::object();
    for (const auto& item : from.items()) {
        if (!to.contains(item.key())) patch[item.key()] = nullptr;
    }
    for (const auto& item : to.items()) {
        const Json old = from.value(item.key(), Json());
        if (old == item.value()) continue;
        const bool nested = old.is_object() && item.value().is_object();
        patch[item.key()] = nested ? patch_between(old, item.value()) : item.value();
    }
    return patch;
}

}  // namespace

TunedKey parse_tuned_key(const std::string& text) {
    const std::size_t equals = text.find('=');
    const auto bounds = parse_bounds(equals == std::string::npos ? "" : text.substr(equals + 1));
    if (!bounds || bounds->low == bounds->high || std::max(-bounds->low, bounds->high) > 1e9) {
        fail("--vary: found \"{}\"; allowed: PATH=LOW..HIGH, such as circles.phases.0.wait=60..300",
             text);
    }
    return {text.substr(0, equals), *bounds};
}

void add_variant(Tuning& tuning, const std::string& text) {
    const std::size_t colon = text.find(':');
    if (colon == 0 || colon >= text.find('=')) {
        fail("--variant: found \"{}\"; allowed: NAME:PATH=VALUE, such as squad:team_size=4", text);
    }
    tuning.variants[text.substr(0, colon)].push_back(text.substr(colon + 1));
}

double most_matches(const Tuning& tuning) {
    std::set<std::string> played;
    for (const Target& target : tuning.targets) played.insert(target.variant);
    const auto size = [](SeedRange seeds) { return static_cast<double>(SeedPlan{seeds}.size()); };
    return static_cast<double>(played.size()) *
           (size(tuning.seeds) * tuning.max_trials + size(tuning.fresh_seeds));
}

SeedRange seeds_beside(SeedRange seeds) {
    const std::uint64_t count = 2 * std::min<std::uint64_t>(SeedPlan{seeds}.size(), UINT64_MAX / 8);
    if (seeds.last <= UINT64_MAX - count) return {seeds.last + 1, seeds.last + count};
    return {seeds.first - std::min(count, seeds.first), seeds.first - 1};
}

void run_tuning(Tuning& tuning, Variations& scenario, const Workers& workers, const TrialLog& log) {
    check_tuning(tuning, scenario);
    std::vector<TunedKey>& tuned_keys = tuning.tuned_keys;
    std::map<Vector, std::vector<TargetResult>> results;

    Problem problem{.good_enough = close_enough};
    for (const TunedKey& tuned : tuned_keys)
        problem.start.push_back(tuned.before ? share_of(tuned, *tuned.before) : 0.5);
    problem.snap = [&](Vector point) {
        for (std::size_t i = 0; i < tuned_keys.size(); ++i)
            point[i] = share_of(tuned_keys[i], value_at(tuned_keys[i], point[i]));
        return point;
    };
    problem.residuals = [&](const Vector& point) {
        const std::vector<std::string> assignments = assignments_at(tuned_keys, point);
        results[point] = play_trial(tuning, scenario, workers, assignments, tuning.seeds);
        Vector residuals;
        double loss = 0;
        for (const TargetResult& result : results[point]) {
            residuals.insert(residuals.end(), result.residuals.begin(), result.residuals.end());
        }
        for (const double residual : residuals) loss += residual * residual;
        ++tuning.trials;
        if (log) log(assignments, loss);
        return residuals;
    };

    const Vector best = minimize(problem, tuning.max_trials).point;
    for (std::size_t i = 0; i < tuned_keys.size(); ++i)
        tuned_keys[i].after = value_at(tuned_keys[i], best[i]);
    tuning.at_start = results.at(problem.snap(problem.start));
    tuning.fitted = results.at(best);
    tuning.confirmed =
        play_trial(tuning, scenario, workers, assignments_at(tuned_keys, best), tuning.fresh_seeds);
}

std::string tuned_scenario(const Tuning& tuning, const Variations& scenario,
                           const std::filesystem::path& path) {
    namespace fs = std::filesystem;
    std::vector<std::string> assignments;
    assignments.reserve(tuning.tuned_keys.size());
    for (const TunedKey& tuned : tuning.tuned_keys)
        assignments.push_back(assignment_of(tuned, tuned.after));
    // A shipped scenario goes by its bare name, which no file beside the new one is likely to have.
    const fs::path original = scenario.name();
    const fs::path parent = fs::is_regular_file(original)
                                ? fs::proximate(original, fs::absolute(path).parent_path())
                                : original.stem();
    Json json{{"extends", parent.generic_string()}};
    json.update(patch_between(scenario.original().json, scenario.document(assignments).json));
    // These are relative to the working folder, and would be read as relative to the new scenario.
    const auto absolute = [](const std::string& file) { return fs::absolute(file).string(); };
    rename_map_files(json, absolute);
    rename_policy_files(json, absolute);
    return to_pretty(json) + '\n';
}

Json tuning_json(const Tuning& tuning) {
    Json json{{"met", tuning.met()},
              {"trials", tuning.trials},
              {"seeds", to_text(tuning.seeds)},
              {"fresh_seeds", to_text(tuning.fresh_seeds)}};
    for (const TunedKey& tuned : tuning.tuned_keys) {
        json["keys"][tuned.path] = {{"before", figure_json(tuned.before)},
                                    {"after", figure_json(tuned.after)}};
    }
    for (std::size_t i = 0; i < tuning.targets.size(); ++i) {
        const Target& target = tuning.targets[i];
        json["targets"].push_back(
            {{"variant", target.variant.empty() ? Json() : Json(target.variant)},
             {"figure", target.path},
             {"goal", figure_json(target.is_curve() ? 0 : target.goal[0])},
             {"tolerance", figure_json(target.tolerance)},
             {"start", figure_json(tuning.at_start[i].found)},
             {"fitted", figure_json(tuning.fitted[i].found)},
             {"confirmed", figure_json(tuning.confirmed[i].found)},
             {"met", tuning.confirmed[i].met}});
    }
    return json;
}

}  // namespace ringfall::lab

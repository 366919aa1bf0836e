#include "lab/studies/realism/real_sets.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "io/json_text.hpp"
#include "io/text.hpp"
#include "lab/metrics/curves.hpp"
#include "scenario/shipped.hpp"

namespace ringfall::lab {
namespace {

constexpr ShippedFile real_sets_file[] = {
#include "real_sets.inc"
};

constexpr double real_running_speed = 4.7;  // m/s

RealSet::Figures real_figures_in(const Json& set, const char* key) {
    RealSet::Figures figures;
    if (!set.contains(key)) return figures;
    for (const auto& item : set[key].items()) figures[item.key()] = item.value().get<double>();
    return figures;
}

std::vector<RealSet> read_real_sets() {
    std::vector<RealSet> sets;
    for (const Json& set : parse_json_text(real_sets_file[0].text)) {
        sets.push_back({.name = set.at("name"),
                        .credit = set.at("credit"),
                        .fitted = set.at("fitted"),
                        .basis_of_naive_guess = set.value("basis_of_naive_guess", false),
                        .matches = set.at("matches"),
                        .players = set.at("players"),
                        .team_size = set.at("team_size"),
                        .map_size = set.at("map_size"),
                        .circles = set.at("circles"),
                        .alive = set.at("alive").get<std::vector<double>>(),
                        .figures = real_figures_in(set, "figures"),
                        .rough_figures = real_figures_in(set, "rough_figures")});
    }
    return sets;
}

double zone_table_seconds(const RealSet& set) {
    auto total = set.circles.at("delay").get<double>();
    for (const Json& phase : set.circles.at("phases"))
        total += phase.at("wait").get<double>() + phase.at("shrink").get<double>();
    return total;
}

}  // namespace

Figure RealSet::figure(std::string_view key) const {
    for (const Figures* known : {&figures, &rough_figures}) {
        if (const auto found = known->find(key); found != known->end()) return found->second;
    }
    return std::nullopt;
}

std::span<const RealSet> real_sets() {
    static const std::vector<RealSet> sets = read_real_sets();
    return sets;
}

std::vector<const RealSet*> choose_real_sets(std::span<const std::string> names) {
    std::vector<const RealSet*> chosen;
    std::vector<std::string> known;
    for (const RealSet& set : real_sets()) {
        known.push_back(set.name);
        if (names.empty() || std::ranges::count(names, set.name) > 0) chosen.push_back(&set);
    }
    for (const std::string& name : names) {
        if (std::ranges::count(known, name) > 0) continue;
        fail("--only: found \"{}\"{}; allowed: {}", name, did_you_mean(name, known), joined(known));
    }
    return chosen;
}

// Not by "extends", which would prefer a file called base in the working folder.
Document scenario_of(const RealSet& set) {
    Json scenario = parse_json_text(find_shipped("base")->text);
    const Json lobby{{"count", set.players}, {"speed", real_running_speed}};
    merge_into(scenario, {{"map", {{"generate", "island"}, {"size", {set.map_size, set.map_size}}}},
                          {"team_size", set.team_size},
                          {"agents", Json::array({lobby})},
                          {"circles", set.circles}});
    return make_document(set.name, std::move(scenario));
}

std::vector<double> naive_curve(const RealSet& set) {
    for (const RealSet& basis : real_sets()) {
        if (basis.basis_of_naive_guess && basis.team_size == set.team_size)
            return stretched(basis.alive, zone_table_seconds(set) / zone_table_seconds(basis));
    }
    fail("{}: no real set of 2018 has teams of {}", set.name, set.team_size);
}

}  // namespace ringfall::lab

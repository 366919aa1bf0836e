#include "lab/metrics/breakdowns/breakdowns_json.hpp"

#include "core/decimal.hpp"
#include "lab/metrics/summary_json.hpp"

namespace ringfall::lab {
namespace {

Json win_rate_json(const Mean& rate) {
    const Estimate estimate = rate.estimate();
    return {{"players", figure_json(rate.sum().count)},
            {"winners", figure_json(rate.sum().total)},
            {"rate", figure_json(estimate.value)},
            {"low", figure_json(estimate.low)},
            {"high", figure_json(estimate.high)}};
}

void add_figures(Json& json, const Summary& summary, const std::string& path,
                 std::initializer_list<const char*> figures) {
    for (const char* figure : figures)
        add_with_interval(json, figure, summary.estimate(path + figure));
}

Json trait_json(const Summary& summary, std::string_view trait) {
    Json json;
    for (const std::string& value : summary.origin.values_of(trait)) {
        const std::string path = trait_path(trait, value);
        const Mean& rate = summary.find(path + "rate")->mean;
        if (rate.matches() == 0) continue;
        json[value] = win_rate_json(rate);
        add_figures(json[value], summary, path, {"placement", "kills", "survival_time"});
    }
    return json;
}

}  // namespace

Json weapons_json(const Summary& summary) {
    Json json;
    for (const std::string& name : summary.origin.guns) {
        const std::string path = gun_path(name);
        Json& gun = json[name];
        add_figures(gun, summary, path, {"kill_share", "pick_rate", "accuracy"});
        for (const char* figure : {"kill_distance", "time_to_kill"})
            gun[figure] = metric_json(*summary.find(path + figure));
        for (const RangeBand& band : range_bands) {
            add_with_interval(gun["kill_share_by_range"], std::string(band.name),
                              summary.estimate(path + band_figure(band)));
        }
    }
    if (!json.is_null()) add_ideal_kills(json, summary.origin.ideal_kills);
    return json;
}

Json places_json(const Summary& summary) {
    Json json;
    for (const auto& [name, land_share] : summary.origin.places) {
        Json& place = json[name];
        add_figures(place, summary, place_path(name),
                    {"landings", "early_death_rate", "win_rate", "final_circle_share", "pickups"});
        place["land_share"] = figure_json(land_share);
    }
    return json;
}

Json wins_json(const Summary& summary) {
    if (summary.matches == 0) return nullptr;
    Json json;
    for (const Trait& trait : player_traits)
        json[std::string(trait.name)] = trait_json(summary, trait.name);
    for (const auto& [trait, rates] : summary.wins) {
        if (!summary.origin.simulated) json[trait] = nullptr;
        for (const auto& [name, rate] : rates) json[trait][name] = win_rate_json(rate);
    }
    return json;
}

void add_ideal_kills(Json& weapons, std::span<const IdealKill> kills) {
    for (const IdealKill& kill : kills) {
        const std::string range = to_decimal(kill.range);
        Json& gun = weapons[kill.gun];
        gun["ideal_time_to_kill"][kill.armour][range] = figure_json(seconds_of(kill));
        gun["ideal_shots_to_kill"][kill.armour][range] = kill.shots ? Json(*kill.shots) : Json();
    }
}

}  // namespace ringfall::lab

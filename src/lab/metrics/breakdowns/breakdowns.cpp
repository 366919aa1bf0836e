#include "lab/metrics/breakdowns/breakdowns.hpp"

#include <algorithm>

#include "core/decimal.hpp"

namespace ringfall::lab {
namespace {

using Readings = std::vector<Reading>;

Part part_of(std::optional<std::int64_t> total, std::optional<std::int64_t> count) {
    if (!total || !count) return {};
    return {static_cast<double>(*total), static_cast<double>(*count)};
}

struct GunKills {
    std::int64_t count = 0;
    std::array<std::int64_t, range_bands.size()> by_range{};
    std::vector<double> distances;

    void add(Figure distance) {
        ++count;
        if (!distance) return;
        distances.push_back(*distance);
        std::size_t band = range_bands.size() - 1;
        while (band > 0 && *distance < range_bands[band].from) --band;
        ++by_range[band];
    }
};

void measure_guns(const MatchRecord& match, Readings& readings) {
    if (match.guns.empty()) return;
    GunKills all;
    std::map<std::string_view, GunKills> by_gun;
    for (const Death& death : match.deaths) {
        if (death.cause != "gun" || !match.guns.contains(death.weapon)) continue;
        all.add(death.distance);
        by_gun[death.weapon].add(death.distance);
    }
    for (const auto& [name, use] : match.guns) {
        const std::string path = gun_path(name);
        const GunKills& kills = by_gun[name];
        const auto add_share = [&](const std::string& figure, Part part) {
            readings.push_back({path + figure, Measure::share, part});
        };
        add_share("kill_share", part_of(kills.count, all.count));
        add_share("pick_rate", part_of(use.pickers, match.starters));
        add_share("accuracy", part_of(use.hits, use.bullets));
        for (std::size_t i = 0; i < range_bands.size(); ++i)
            add_share(band_figure(range_bands[i]), part_of(kills.by_range[i], all.by_range[i]));
        readings.push_back(reading_of(path + "kill_distance", match.lengths, kills.distances));
        readings.push_back(reading_of(path + "time_to_kill", Measure::seconds, use.times_to_kill));
    }
}

void measure_places(const MatchRecord& match, Readings& readings) {
    for (const auto& [name, use] : match.places) {
        const std::string path = place_path(name);
        const Part wins = match.outcome.empty() ? Part{} : part_of(use.winners, use.landings);
        readings.push_back({path + "landings", Measure::count, part_of(use.landings, 1)});
        readings.push_back(
            {path + "early_death_rate", Measure::share, part_of(use.early_deaths, use.landings)});
        readings.push_back({path + "win_rate", Measure::share, wins});
        readings.push_back(
            {path + "final_circle_share", Measure::share, part_of(use.final_circles, 1)});
        readings.push_back({path + "pickups", Measure::count, part_of(use.pickups, 1)});
    }
}

struct PlayerSums {
    Part wins;
    Part placement;
    Part kills;
    Part survival_time;

    void add(const Player& player, bool has_outcome) {
        if (has_outcome) wins.add(player.won ? 1 : 0);
        if (!player.standing) return;
        placement.add(static_cast<double>(player.standing->placement));
        survival_time.add(player.standing->survival_time);
        if (player.standing->kills) kills.add(*player.standing->kills);
    }
};

void measure_players(const MatchRecord& match, const Trait& trait, Readings& readings) {
    std::map<std::string_view, PlayerSums> by_value;
    for (const Player& player : match.players) {
        const std::string& value = player.*trait.value;
        if (!value.empty()) by_value[value].add(player, !match.outcome.empty());
    }
    for (const auto& [value, sums] : by_value) {
        const std::string path = trait_path(trait.name, value);
        readings.push_back({path + "rate", Measure::share, sums.wins});
        readings.push_back({path + "placement", Measure::count, sums.placement});
        readings.push_back({path + "kills", Measure::count, sums.kills});
        readings.push_back({path + "survival_time", Measure::seconds, sums.survival_time});
    }
}

}  // namespace

std::string gun_path(std::string_view gun) {
    return std::string("weapons.").append(gun) + '.';
}

std::string place_path(std::string_view place) {
    return std::string("places.").append(place) + '.';
}

std::string trait_path(std::string_view trait, std::string_view value) {
    return std::string("wins.").append(trait).append(".").append(value) + '.';
}

std::string band_figure(const RangeBand& band) {
    return std::string("kill_share_by_range.").append(band.name);
}

std::string path_of(const IdealKill& kill) {
    return gun_path(kill.gun) + "ideal_time_to_kill." + kill.armour + "." + to_decimal(kill.range);
}

Figure seconds_of(const IdealKill& kill) {
    return kill.time ? static_cast<double>(*kill.time) / one : Figure();
}

std::vector<Reading> measure_breakdowns(const MatchRecord& match) {
    Readings readings;
    readings.reserve(10 * match.guns.size() + 5 * match.places.size() + 40);
    measure_guns(match, readings);
    measure_places(match, readings);
    for (const Trait& trait : player_traits) measure_players(match, trait, readings);
    return readings;
}

void note_subjects(Origin& origin, const MatchRecord& match) {
    for (const auto& gun : match.guns) origin.guns.insert(gun.first);
    for (const auto& place : match.places) origin.places.try_emplace(place.first);
    for (const Player& player : match.players) {
        for (const auto& [trait, value] : player_traits) {
            if (!(player.*value).empty()) origin.traits[std::string(trait)].insert(player.*value);
        }
    }
}

MatchRecord blank_match(const Origin& origin) {
    MatchRecord blank{.gauges = origin.gauges, .lengths = origin.lengths};
    if (origin.simulated) blank.seed = 0;
    for (const std::string& name : origin.counts) blank.counts[name] = 0;
    for (const std::string& name : origin.guns) blank.guns.try_emplace(name);
    for (const auto& place : origin.places) blank.places.try_emplace(place.first);
    for (const auto& [trait, member] : player_traits) {
        for (const std::string& value : origin.values_of(trait))
            blank.players.emplace_back().*member = value;
    }
    return blank;
}

void add_unused_subjects(MatchRecord& match, const Origin& origin) {
    if (!match.guns.empty()) {
        GunUse unused;
        if (match.guns.begin()->second.pickers) unused.pickers = 0;
        for (const std::string& name : origin.guns) match.guns.try_emplace(name, unused);
    }
    if (match.places.empty()) return;
    for (const auto& place : origin.places) match.places.try_emplace(place.first);
}

bool is_about(std::string_view name, Topic topic) {
    const auto starts_with_any = [name](std::initializer_list<std::string_view> starts) {
        return std::ranges::any_of(starts, [name](auto start) { return name.starts_with(start); });
    };
    switch (topic) {
        case Topic::guns: return starts_with_any({"weapons."});
        case Topic::places: return starts_with_any({"places."});
        case Topic::pace:
            return starts_with_any({"duration", "first_", "longest_lull", "kills_per_minute",
                                    "alive_", "teams_alive"});
        case Topic::fights: return starts_with_any({"fight", "first_fight", "third_party_rate"});
        case Topic::players: return starts_with_any({"wins."});
    }
    return false;
}

}  // namespace ringfall::lab

#include "view/report/topics/topic_tables.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include "lab/metrics/match/combat_log.hpp"
#include "lab/metrics/match/lobby.hpp"

namespace ringfall::report {
namespace {

using lab::Measure;
using Tables = std::vector<TitledTable>;

// "23.1% (21.0-25.2)".
std::string bracketed(const lab::Estimate& estimate, Measure measure) {
    std::string text = to_text(estimate.value, measure);
    if (estimate.low == estimate.high) return text;
    const auto bare = [&](double value) {
        std::string end = to_text(std::max(value, 0.0), measure);
        const bool same_unit = end.back() == text.back();
        return same_unit ? end.substr(0, end.find_first_of(" %")) : end;
    };
    return fmt::format("{} ({}-{})", text, bare(*estimate.low), bare(*estimate.high));
}

// Blank where there was nothing to measure, such as the accuracy of a gun that nobody fired.
std::string mean_cell(const lab::Summary& summary, const std::string& path) {
    const lab::Metric& metric = *summary.find(path);
    if (!metric.mean.value()) return "";
    return bracketed(metric.mean.estimate(), metric.measure) +
           fewer_matches_text(metric.mean, summary);
}

std::string median_cell(const lab::Summary& summary, const std::string& path) {
    const lab::Metric& metric = *summary.find(path);
    return quantile_text(metric.values, 0.5, metric.measure) +
           fewer_matches_text(metric.mean, summary);
}

// Of the matches that record a figure, if they are not all.
std::string recorded_note(const lab::Summary& summary, const std::string& path) {
    const std::int64_t matches = summary.find(path)->mean.matches();
    return matches == summary.matches ? ""
                                      : " From " + matches_text(matches, summary.matches) + ".";
}

template <class PathOf>
void rank_by(const lab::Summary& summary, std::vector<std::string>& names, PathOf path_of) {
    std::ranges::stable_sort(names, std::greater(), [&](const std::string& name) {
        return summary.find(path_of(name))->mean.value();
    });
}

TitledTable guns_table(const lab::Summary& summary, std::span<const std::string> guns) {
    TextTable table{{"gun", "kill share", "pick rate", "accuracy", "distance", "time to kill"}};
    for (const std::string& gun : guns) {
        const std::string path = lab::gun_path(gun);
        table.push_back(
            {gun, mean_cell(summary, path + "kill_share"), mean_cell(summary, path + "pick_rate"),
             mean_cell(summary, path + "accuracy"), median_cell(summary, path + "kill_distance"),
             median_cell(summary, path + "time_to_kill")});
    }
    return {"Guns",
            "Shares of all gun kills, of the players who pick one up and of the bullets that hit, "
            "with 95% intervals; then the medians of its kills." +
                recorded_note(summary, lab::gun_path(guns[0]) + "kill_share"),
            table, true};
}

TitledTable gun_ranges_table(const lab::Summary& summary, std::span<const std::string> guns) {
    TextTable table{{"gun"}};
    for (const lab::RangeBand& band : lab::range_bands)
        table[0].push_back(fmt::format("{} m", band.name));
    for (const std::string& gun : guns) {
        table.push_back({gun});
        for (const lab::RangeBand& band : lab::range_bands)
            table.back().push_back(mean_cell(summary, lab::gun_path(gun) + band_figure(band)));
    }
    return {"Kills by range",
            "Each gun's share of the gun kills at that range, with its 95% interval.", table};
}

TitledTable gun_spread_table(const lab::Summary& summary, std::span<const std::string> guns,
                             const char* figure, std::string title, std::string note) {
    TextTable table{{"gun", "kills", "mean", "p10", "median", "p90"}};
    for (const std::string& gun : guns) {
        const lab::Metric& metric = *summary.find(lab::gun_path(gun) + figure);
        if (metric.values.size() == 0) continue;
        table.push_back(
            {gun, std::to_string(metric.values.size()), mean_cell(summary, metric.name)});
        for (const double share : {0.1, 0.5, 0.9})
            table.back().push_back(quantile_text(metric.values, share, metric.measure));
    }
    return {std::move(title), std::move(note), table};
}

Tables gun_tables(const lab::Summary& summary) {
    const std::vector<std::string> guns = ranked_guns(summary);
    if (guns.empty()) return {};
    return {guns_table(summary, guns), gun_ranges_table(summary, guns),
            gun_spread_table(summary, guns, "kill_distance", "Kill distance by gun",
                             "The mean has its 95% interval."),
            gun_spread_table(summary, guns, "time_to_kill", "Time to kill",
                             "From a shooter's first hit with the gun until the enemy is down or "
                             "dead. The enemy may have been hurt already."),
            ideal_kills_table(summary.origin.ideal_kills)};
}

Tables place_tables(const lab::Summary& summary) {
    std::vector<std::string> places;
    places.reserve(summary.origin.places.size());
    for (const auto& place : summary.origin.places) places.push_back(place.first);
    if (places.empty()) return {};
    const auto path_to = [](const char* figure) {
        return [figure](const std::string& place) { return lab::place_path(place) + figure; };
    };

    TextTable drops{{"place", "landings", "early deaths", "win rate", "pickups"}};
    rank_by(summary, places, path_to("landings"));
    for (const std::string& place : places) {
        drops.push_back({place});
        for (const char* figure : {"landings", "early_death_rate", "win_rate", "pickups"})
            drops.back().push_back(mean_cell(summary, path_to(figure)(place)));
    }
    TextTable circles{{"place", "final circles", "share of the land"}};
    rank_by(summary, places, path_to("final_circle_share"));
    for (const std::string& place : places) {
        const std::string share = mean_cell(summary, path_to("final_circle_share")(place));
        if (!share.empty())
            circles.push_back(
                {place, share, to_text(summary.origin.places.at(place), Measure::share)});
    }
    return {
        {"Drops",
         fmt::format("Landings and items picked up in a match, and the shares of those who land "
                     "there who die within {} s and who win, with 95% intervals.{}",
                     lab::early_death_time, recorded_note(summary, path_to("landings")(places[0]))),
         drops, true},
        {"Final circles by place",
         "The share of matches whose last circle has its centre there. The circle favours a "
         "place whose whole 95% interval is above its share of the land.",
         circles}};
}

// The rows of the table of all metrics that bear on a topic.
TextTable metrics_about(const lab::Summary& summary, lab::Topic topic) {
    TextTable table = metrics_table(summary);
    const auto is_off_topic = [&](const std::vector<std::string>& row) {
        return std::ranges::none_of(summary.metrics, [&](const lab::Metric& metric) {
            return is_about(metric.name, topic) && lab::title_of(metric.name) == row[0];
        });
    };
    table.erase(std::remove_if(table.begin() + 1, table.end(), is_off_topic), table.end());
    return table;
}

std::string alive_cell(const lab::AliveCurve& curve, std::size_t point) {
    if (point >= curve.points().size()) return "";
    return bracketed(curve.estimate(point), Measure::share);
}

Tables pace_tables(const lab::Summary& summary) {
    TextTable table{
        {"from", "matches", "kills a minute", "no kill", "players alive", "teams alive"}};
    for (std::size_t i = 0; i < summary.kill_rate.points().size(); ++i) {
        const auto& [kills, quiet] = summary.kill_rate.points()[i];
        table.push_back({clock_text(static_cast<double>(i) * summary.kill_rate.step()),
                         std::to_string(kills.matches()),
                         bracketed(kills.estimate(), Measure::count),
                         quiet.value() ? bracketed(quiet.estimate(), Measure::share) : "",
                         alive_cell(summary.alive, i), alive_cell(summary.teams_alive, i)});
    }
    return {{"Pace", "A lull runs from a kill to the next, or to the end.",
             metrics_about(summary, lab::Topic::pace)},
            {"Through the match",
             fmt::format("Each row is {} s of the matches still being played, and who is alive at "
                         "its start, with 95% intervals. \"No kill\" is a share of those matches.",
                         summary.kill_rate.step()),
             table}};
}

Tables fight_tables(const lab::Summary& summary) {
    if (!summary.find("fights")->mean.value()) return {};
    return {{"Fights",
             fmt::format("A fight is a chain of hits between teams without a gap of over {} s. Its "
                         "range is that of its first hit, and a third party is a third team.",
                         lab::fight_gap),
             metrics_about(summary, lab::Topic::fights)}};
}

TitledTable trait_table(const lab::Summary& summary, std::string_view trait) {
    const auto path_of = [trait](const std::string& value) {
        return lab::trait_path(trait, value);
    };
    std::vector<std::string> values;
    for (const std::string& value : summary.origin.values_of(trait)) {
        if (summary.find(path_of(value) + "rate")->mean.value()) values.push_back(value);
    }
    rank_by(summary, values, [&](const std::string& value) { return path_of(value) + "rate"; });
    TextTable table{
        {std::string(trait), "matches won", "win rate", "placement", "kills", "survival"}};
    for (const std::string& value : values) {
        const lab::Mean& rate = summary.find(path_of(value) + "rate")->mean;
        table.push_back(
            {value, fmt::format("{} of {}", rate.matches_above_zero(), rate.matches())});
        for (const char* figure : {"rate", "placement", "kills", "survival_time"}) {
            const lab::Metric& metric = *summary.find(path_of(value) + figure);
            table.back().push_back(bracketed(metric.mean.estimate(), metric.measure));
        }
    }
    return {fmt::format("Players by {}", trait == "group" ? "entry of \"agents\"" : trait),
            "Means for one such player, however many there are in a match, with 95% intervals. "
            "Wins and placement are the team's.",
            table, values.size() > 1};
}

Tables player_tables(const lab::Summary& summary) {
    Tables tables;
    for (const lab::Trait& trait : lab::player_traits)
        tables.push_back(trait_table(summary, trait.name));
    // Where each entry is called after its bot, one table will do.
    const auto rows = [](const TitledTable& titled) { return std::span(titled.table).subspan(1); };
    if (std::ranges::equal(rows(tables.front()), rows(tables.back()))) tables.pop_back();
    return tables;
}

Tables all_tables_of(const lab::Summary& summary, lab::Topic topic) {
    switch (topic) {
        case lab::Topic::guns: return gun_tables(summary);
        case lab::Topic::places: return place_tables(summary);
        case lab::Topic::pace: return pace_tables(summary);
        case lab::Topic::fights: return fight_tables(summary);
        case lab::Topic::players: return player_tables(summary);
    }
    return {};
}

}  // namespace

std::vector<TitledTable> topic_tables(const lab::Summary& summary, lab::Topic topic) {
    if (summary.matches == 0) return {};
    Tables tables = all_tables_of(summary, topic);
    std::erase_if(tables, [](const TitledTable& titled) { return titled.table.size() < 2; });
    const auto has_count = [](const std::string& cell) { return cell.find(" n=") != cell.npos; };
    for (TitledTable& titled : tables) {
        if (std::ranges::any_of(titled.table | std::views::join, has_count))
            titled.note += fmt::format(" {}", fewer_matches_note);
    }
    return tables;
}

TitledTable ideal_kills_table(std::span<const IdealKill> kills, bool headshots) {
    TextTable table{{"gun and armour"}};
    const IdealKill* previous = nullptr;
    for (const IdealKill& kill : kills) {
        if (previous == nullptr || previous->gun != kill.gun || previous->armour != kill.armour)
            table.push_back({kill.gun + ", " + kill.armour});
        previous = &kill;
        if (table.size() == 2)
            table[0].push_back(to_text(lab::in_metres(kill.range), Measure::metres));
        const lab::Figure time = lab::seconds_of(kill);
        table.back().push_back(time && kill.shots ? fmt::format("{:.2f} s ({})", *time, *kill.shots)
                                                  : "-");
    }
    for (std::vector<std::string>& row : table) row.resize(table[0].size());
    return {"Ideal time to kill",
            fmt::format("Straight from the scenario: every bullet hits the {} of a target at full "
                        "health and shield. It counts reloads, and the shots are in brackets. A "
                        "dash is out of the gun's reach.",
                        headshots ? "head" : "torso"),
            table};
}

std::vector<std::string> ranked_guns(const lab::Summary& summary) {
    std::vector guns(summary.origin.guns.begin(), summary.origin.guns.end());
    rank_by(summary, guns,
            [](const std::string& gun) { return lab::gun_path(gun) + "kill_share"; });
    return guns;
}

}  // namespace ringfall::report

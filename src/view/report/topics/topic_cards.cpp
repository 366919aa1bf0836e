#include "view/report/topics/topic_cards.hpp"

#include <fmt/format.h>

#include "view/report/charts/chart.hpp"
#include "view/report/markup.hpp"
#include "view/report/topics/topic_tables.hpp"

namespace ringfall::report {
namespace {

// The last few matches to end make a point that is mostly noise.
bool rests_on_enough(const lab::Mean& point, const lab::Summary& summary) {
    return point.matches() * 10 >= summary.matches &&
           point.matches() >= std::min<std::int64_t>(summary.matches, 3);
}

std::string kill_rate_card(Summaries summaries) {
    Chart chart{.y_measure = lab::Measure::count, .marks = circle_marks(summaries)};
    bool has_kills = false;
    for (const lab::Summary* summary : summaries) {
        Series& series = chart.series.emplace_back(Series{series_name(summaries, *summary)});
        const lab::KillCurve& curve = summary->fine_kill_rate;
        for (std::size_t i = 0; i < curve.points().size(); ++i) {
            const lab::Mean& kills = curve.points()[i].kills_per_minute;
            if (!rests_on_enough(kills, *summary)) break;
            lab::Estimate rate = kills.estimate();
            if (rate.low) rate.low = std::max(*rate.low, 0.0);
            series.points.push_back({(static_cast<double>(i) + 0.5) * curve.step(), rate});
            has_kills = has_kills || rate.value > 0.0;
        }
    }
    if (!has_kills) return {};
    return card(Width::half, "Kills a minute",
                "In the matches still being played, while a tenth of them are. The band is the 95% "
                "interval, and the dips are the dull stretches. " +
                    basis_note(summaries, "kills_per_minute"),
                chart_html(chart));
}

// Nothing where every team is one player, since the curve of players then says the same.
std::string teams_alive_card(Summaries summaries) {
    const auto has_teams = [](const lab::Summary* summary) {
        const lab::AliveCurve& teams = summary->fine_teams_alive;
        return !teams.points().empty() && teams.means() != summary->fine_alive.means();
    };
    if (std::ranges::none_of(summaries, has_teams)) return {};
    const Chart chart{.series = alive_series(summaries, &lab::Summary::fine_teams_alive)};
    return card(
        Width::half, "Teams alive",
        "Mean share of teams with a living member. The band holds the middle 80% of matches. " +
            basis_note(summaries, &lab::Summary::teams_alive),
        chart_html(chart));
}

// A bar for each side, for the names whose share is largest on any.
template <class PathOf>
std::string shares_card(Summaries summaries, const std::set<std::string>& names, PathOf path_of,
                        std::string_view title, std::string note) {
    constexpr std::size_t most_rows = 12;
    std::multimap<double, BarRow, std::greater<>> ranked;
    for (const std::string& name : names) {
        BarRow row{name};
        for (const lab::Summary* side : summaries) {
            const lab::Metric* metric = side->find(path_of(name));
            row.shares.push_back(side->estimate(path_of(name)));
            row.remarks.push_back(metric == nullptr ? "" : fewer_matches_text(metric->mean, *side));
        }
        const lab::Figure largest = std::ranges::max(row.shares, {}, &lab::Estimate::value).value;
        if (largest > 0.0) ranked.emplace(*largest, std::move(row));
    }
    if (ranked.size() < 2) return {};
    std::vector<BarRow> rows;
    for (const auto& entry : ranked) {
        if (rows.size() < most_rows) rows.push_back(entry.second);
    }
    if (ranked.size() > most_rows)
        note += fmt::format(" The top {} of {}.", most_rows, names.size());
    else if (ranked.size() < names.size())
        note += " Those without any are left out.";
    note += " " + basis_note(summaries, "duration") + " " + std::string(fewer_matches_note);
    return card(Width::half, title, note, bar_rows_html(rows, series_names(summaries)));
}

std::string share_cards(Summaries summaries) {
    std::set<std::string> guns;
    std::set<std::string> places;
    for (const lab::Summary* side : summaries) {
        guns.insert(side->origin.guns.begin(), side->origin.guns.end());
        for (const auto& place : side->origin.places) places.insert(place.first);
    }
    return shares_card(
               summaries, guns,
               [](const std::string& gun) { return lab::gun_path(gun) + "kill_share"; },
               "Kills by gun", "Share of gun kills, with its 95% interval.") +
           shares_card(
               summaries, places,
               [](const std::string& place) { return lab::place_path(place) + "win_rate"; },
               "Wins by place", "Share of those who land there who win, with its 95% interval.");
}

}  // namespace

std::string topic_charts(Summaries summaries) {
    return kill_rate_card(summaries) + teams_alive_card(summaries) +
           histogram_card(summaries, "longest_lull_start", "When the longest lull starts") +
           histogram_card(summaries, "fight_length", "Fight length", "fights") +
           share_cards(summaries);
}

std::string topic_table_cards(const lab::Summary& summary) {
    std::string html;
    for (const lab::Topic topic : {lab::Topic::guns, lab::Topic::places, lab::Topic::players}) {
        for (const auto& [title, note, table, is_brief] : topic_tables(summary, topic))
            html += card(Width::half, title, note, table_html(table));
    }
    return html;
}

}  // namespace ringfall::report

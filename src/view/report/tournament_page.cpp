#include "view/report/tournament_page.hpp"

#include "view/report/charts/chart.hpp"
#include "view/report/markup.hpp"
#include "view/report/played.hpp"

namespace ringfall::report {
namespace {

std::string score_text(const lab::Results& results) {
    return results.score() ? to_text(results.score(), lab::Measure::share) : "-";
}

// Its place and name. The place stands for it wherever names would not fit.
std::string ranked_name(const lab::Entrant& entrant, std::size_t place) {
    return fmt::format("{}. {}", place, entrant.player.name);
}

Chart ratings_chart(const lab::Tournament& tournament) {
    Chart chart{.y_measure = lab::Measure::count, .from_zero = false, .x_title = "place"};
    chart.x_ticks.push_back({0.5, ""});
    for (const std::size_t index : tournament.ranking()) {
        const lab::Entrant& entrant = tournament.entrants[index];
        const std::size_t place = chart.series.size() + 1;
        const auto x = static_cast<double>(place);
        chart.x_ticks.push_back({x, std::to_string(place)});
        chart.series.push_back(
            {ranked_name(entrant, place), Series::Style::dots, {{x, entrant.rating}}});
    }
    chart.x_ticks.push_back({chart.x_ticks.back().x + 0.5, ""});
    return chart;
}

TextTable sides_table(const lab::Tournament& tournament) {
    TextTable table{{"player", "side", "won", "drawn", "lost", "score", "kills"}};
    for (const std::size_t index : tournament.ranking()) {
        const lab::Entrant& entrant = tournament.entrants[index];
        for (const std::size_t side : {0, 1}) {
            const lab::Results& results = entrant.on_side[side];
            if (results.matches() == 0) continue;
            table.push_back({entrant.player.name, tournament.sides[side],
                             std::to_string(results.wins), std::to_string(results.draws),
                             std::to_string(results.losses), score_text(results),
                             fmt::format("{:.2f}", *results.kills_per_match())});
        }
    }
    return table;
}

}  // namespace

std::string schedule_text(const lab::Tournament& tournament) {
    return fmt::format("{} matches on the seeds {}. The sides are \"{}\" and \"{}\".",
                       tournament.matches(), to_text(tournament.seeds), tournament.sides[0],
                       tournament.sides[1]);
}

std::vector<std::string> rating_notes(const lab::Tournament& tournament) {
    std::vector<std::string> notes{
        fmt::format("The players average 1500, and 400 points are odds of ten to one. {}",
                    tournament.divides_points
                        ? "The hunters score the share that they catch, and the others the rest."
                        : "A draw scores half.")};
    const auto has_one_side = [](const lab::Entrant& entrant) {
        return entrant.on_side[0].matches() == 0 || entrant.on_side[1].matches() == 0;
    };
    if (std::ranges::any_of(tournament.entrants, has_one_side))
        notes.emplace_back("The rating of a player with one side includes that side's advantage.");
    if (const lab::Entrant& last = tournament.entrants.back(); last.is_stand_in()) {
        notes.push_back(fmt::format("{} is the scenario's own bots, as \"{}\".", last.player.name,
                                    tournament.sides[last.on_side[0].matches() > 0 ? 0 : 1]));
    }
    return notes;
}

TextTable ratings_table(const lab::Tournament& tournament) {
    TextTable table{{"player", "rating", "95% interval", "won", "drawn", "lost", "score", "kills"}};
    for (const std::size_t index : tournament.ranking()) {
        const lab::Entrant& entrant = tournament.entrants[index];
        const lab::Results total = entrant.total();
        table.push_back(
            {ranked_name(entrant, table.size()), fmt::format("{:.0f}", *entrant.rating.value),
             fmt::format("{:.0f} to {:.0f}", *entrant.rating.low, *entrant.rating.high),
             std::to_string(total.wins), std::to_string(total.draws), std::to_string(total.losses),
             score_text(total), fmt::format("{:.2f}", *total.kills_per_match())});
    }
    return table;
}

TextTable head_to_head_table(const lab::Tournament& tournament) {
    const std::vector<std::size_t> ranking = tournament.ranking();
    TextTable table{{"score against"}};
    for (const std::size_t index : ranking) {
        const lab::Entrant& entrant = tournament.entrants[index];
        table.front().push_back(entrant.player.name);
        std::vector<std::string> row{entrant.player.name};
        for (const std::size_t other : ranking) row.push_back(score_text(entrant.against[other]));
        table.push_back(std::move(row));
    }
    return table;
}

Page tournament_page(const lab::Origin& origin, const lab::Tournament& tournament) {
    std::string notes;
    for (const std::string& note : rating_notes(tournament)) notes += paragraph(note);
    const std::string html =
        card(Width::half, "Ratings", "", table_html(ratings_table(tournament)) + notes) +
        card(Width::half, "Intervals", "Each rating with its 95% interval.",
             chart_html(ratings_chart(tournament))) +
        card(Width::half, "Who beats whom",
             "The score of each row against each column. A dash means that they never met.",
             table_html(head_to_head_table(tournament))) +
        card(Width::half, "By side", "Kills are of the other side, in a match.",
             table_html(sides_table(tournament)));
    return page("tournament", origin.name, schedule_text(tournament), html, played_of(origin));
}

}  // namespace ringfall::report

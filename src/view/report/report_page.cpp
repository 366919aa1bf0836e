#include <set>

#include <fmt/format.h>

#include "lab/metrics/gauges.hpp"
#include "lab/metrics/places.hpp"
#include "view/report/heat_picture.hpp"
#include "view/report/markup.hpp"
#include "view/report/pacing_charts.hpp"
#include "view/report/pages.hpp"
#include "view/report/played.hpp"
#include "view/report/topics/topic_cards.hpp"

namespace ringfall::report {
namespace {

bool has_zone(const lab::Summary& summary) {
    return !summary.origin.simulated || !summary.phases.empty();
}

// The pacing figures that these matches have, then the mode's own.
std::vector<std::string> tile_names(const lab::Summary& summary) {
    constexpr std::size_t most_tiles = 6;
    std::vector<std::string> names{"duration", "first_fight", "first_kill", "longest_lull",
                                   "kill_distance"};
    if (has_zone(summary)) names.emplace_back("death_causes.zone");
    for (const auto& [name, gauge] : summary.origin.gauges) {
        if (!lab::is_by_bot(name)) names.push_back(name);
    }
    const std::set counts(summary.origin.counts.begin(), summary.origin.counts.end());
    names.insert(names.end(), counts.begin(), counts.end());
    std::erase_if(names, [&](const std::string& name) {
        return summary.origin.simulated && !summary.find(name)->mean.value();
    });
    names.resize(std::min(names.size(), most_tiles));
    return names;
}

std::string summary_tiles(const lab::Summary& summary, const GivenCurve& curve) {
    std::vector<Tile> tiles;
    const auto add = [&](const std::string& name, const std::string& label) {
        const lab::Metric& metric = *summary.find(name);
        const bool median = metric.values.size() > 0;
        tiles.push_back(
            {to_text(median ? metric.values.quantile(0.5) : metric.mean.value(), metric.measure),
             (median ? "median " : "") + label,
             matches_text(metric.mean.matches(), summary.matches)});
    };
    for (const std::string& name : tile_names(summary)) add(name, lab::title_of(name));
    if (summary.options.window)
        add("in_window", "end from " + window_text(*summary.options.window));
    if (!curve.shares.empty() && !summary.alive.points().empty()) {
        tiles.push_back(
            {to_text(lab::largest_gap(summary.alive.means(), curve.shares), lab::Measure::share),
             "largest gap to " + curve.source,
             matches_text(summary.alive.points()[0].mean.matches(), summary.matches)});
    }
    return tiles_html(tiles);
}

std::string seed_warning(std::string_view what, const lab::SeedList& seeds) {
    if (seeds.count == 0) return {};
    return paragraph(fmt::format("{} ({}): {}", what, seeds.count, to_text(seeds)), "warning");
}

// As the page's tables name them. Matches that record no places have their towns by size.
std::vector<Place> places_shown(const lab::Summary& summary, const Scenario* scenario) {
    if (scenario == nullptr) return {};
    if (!summary.origin.places.empty()) return scenario->places;
    std::vector<Place> towns;
    for (const Circle& town : lab::named_towns(*scenario->map))
        towns.push_back({fmt::format("town {}", towns.size() + 1), town.center});
    return towns;
}

std::string heat_cards(const lab::Summary& summary, const Scenario* scenario) {
    const Map* map = scenario == nullptr ? nullptr : scenario->map;
    const std::vector<Place> places = places_shown(summary, scenario);
    const auto heat_card = [&](const lab::Heat& heat, std::string_view title,
                               std::string_view things) {
        if (heat.total() == 0) return std::string();
        const std::string note =
            fmt::format("{} {} in {}, on {:.0f} by {}. Brighter is more.", heat.total(), things,
                        matches_text(heat.matches(), summary.matches), heat.extent().size.x,
                        to_text(std::round(heat.extent().size.y), summary.origin.lengths));
        return card(Width::third, title, note, heat_html(heat, map, places));
    };
    return (has_zone(summary) ? heat_card(summary.landings, "Landings", "landings")
                              : heat_card(summary.landings, "Starts", "starts")) +
           heat_card(summary.kills, "Kills", "kills") +
           heat_card(summary.final_circles, "Final circles", "centres");
}

std::string wins_card(const std::string& trait, const lab::WinRates& rates, std::string note) {
    constexpr std::size_t most_rows = 12;
    if (rates.empty()) return {};
    note += " A rate is the chance of one such player, however many there are in a match.";
    if (rates.size() > most_rows)
        note += fmt::format(" The best {} of {}.", most_rows, rates.size());
    return card(Width::half, "Wins by " + trait, note,
                table_html(wins_table(trait, rates, most_rows)));
}

std::string wins_cards(const lab::Summary& summary) {
    constexpr std::size_t most_teams = 12;
    constexpr std::pair<const char*, const char*> traits[] = {
        {"landing", "Where the player first touched the ground."},
        {"weapon", "The last one that the player fired."}};
    if (!summary.has_winners()) return {};
    std::string html;
    if (summary.team_wins.size() <= most_teams)
        html += wins_card("team", summary.team_wins, "Every member of the winning team wins.");
    for (const auto& [trait, note] : traits) {
        const bool has_place_table =
            trait == std::string_view("landing") && !summary.origin.places.empty();
        if (summary.wins.contains(trait) && !has_place_table)
            html += wins_card(trait, summary.wins.at(trait), note);
    }
    return html;
}

std::string examples_card(const lab::Summary& summary) {
    if (summary.matches == 0) return {};
    std::string html = "<dl>\n";
    for (const auto& [title, match] : {std::pair("Shortest", &summary.shortest.front()),
                                       std::pair("Typical", &summary.typical()),
                                       std::pair("Longest", &summary.longest.front())}) {
        if (!summary.lengths_vary() && match != &summary.typical()) continue;
        html +=
            fmt::format("<dt>{}, {}</dt><dd><code>{}</code></dd>\n", title,
                        to_text(match->duration, lab::Measure::seconds),
                        escaped(match->seed ? summary.replay_command(*match->seed) : match->name));
    }
    return card(Width::full, "Matches to watch", "The typical match is the one of median length.",
                html + "</dl>\n");
}

// "Figures", or "Figures of B: royale".
std::string side_title(const std::string& title, Summaries summaries, const lab::Summary& side) {
    return summaries.size() == 1 ? title : title + " of " + series_name(summaries, side);
}

std::string figures_cards(Summaries summaries) {
    std::string html;
    for (const lab::Summary* side : summaries) {
        const char* unit = side->find("kill_distance")->mean.value()
                               ? "Per match; kill distance is per gun kill."
                               : "Per match.";
        html += card(Width::half, side_title("Figures", summaries, *side),
                     fmt::format("{} A match without a figure is left out of it.", unit),
                     table_html(metrics_table(*side)));
    }
    return html;
}

std::string phases_cards(Summaries summaries) {
    std::string html;
    for (const lab::Summary* side : summaries) {
        if (side->phases.empty()) continue;
        html +=
            card(Width::half, side_title("Zone phases", summaries, *side),
                 "Means over the matches that reach each: alive at its announcement, and deaths "
                 "until the next.",
                 table_html(phases_table(*side)));
    }
    return html;
}

std::string differences_card(const lab::Origin& a, const lab::Origin& b) {
    if (!a.simulated || !b.simulated) return {};
    const TextTable table = differences_table(a, b);
    return card(Width::full, "What differs between the games",
                table.size() > 1
                    ? "Keys are spelled as for --set, with indexes from 0."
                    : "Nothing: the scenario, the map, the rules and the bots are the same.",
                table.size() > 1 ? table_html(table) : "");
}

std::string changes_card(const lab::Comparison& comparison) {
    const auto significant = [](const std::vector<std::string>& row) {
        return !row.back().empty();
    };
    TextTable table = changes_table(comparison);
    const auto rest = std::ranges::stable_partition(table.begin() + 1, table.end(), significant);
    const auto count = rest.begin() - table.begin() - 1;
    return card(
        Width::full, "What changed",
        fmt::format("B less A. {} Each interval stands alone; \"significant\" allows for "
                    "testing all metrics at once.",
                    count == 0 ? "No change is significant."
                               : fmt::format("The significant changes, {} of {}, come first.",
                                             count, table.size() - 1)),
        table_html(table, [&](std::size_t row) { return std::cmp_less(row, count); }));
}

}  // namespace

Page report_page(const lab::Summary& summary, const Scenario* scenario, const lab::Summary* beside,
                 const GivenCurve& curve) {
    std::vector summaries{&summary};
    if (beside != nullptr) summaries.push_back(beside);
    std::string html = seed_warning("Missing seeds", summary.missing) +
                       seed_warning("Repeated seeds, counted once", summary.repeated) +
                       summary_tiles(summary, curve);
    if (beside != nullptr) html += differences_card(summary.origin, beside->origin);
    html += alive_card(summaries, curve) + spread_cards(summaries) + topic_charts(summaries) +
            figures_cards(summaries) + phases_cards(summaries);
    html += heat_cards(summary, scenario) + topic_table_cards(summary) + wins_cards(summary) +
            examples_card(summary);
    if (beside == nullptr)
        return page("report", summary.origin.name, headline(summary) + ".", html,
                    played_of(summary));
    return page("report", summary.origin.name,
                "A, with B beside it. A figure that names neither is of A.", html,
                played_of(summary, *beside));
}

Page comparison_page(const lab::Summary& a, const lab::Summary& b,
                     const lab::Comparison& comparison) {
    const std::vector summaries{&a, &b};
    std::string html = differences_card(a.origin, b.origin) + changes_card(comparison);
    html += alive_card(summaries) + spread_cards(summaries) + topic_charts(summaries) +
            phases_cards(summaries);
    if (comparison.changed.count > 0) {
        html += card(Width::full, "Seeds that end in another hash",
                     fmt::format("{} of {}.", comparison.changed.count, comparison.shared_seeds),
                     paragraph(to_text(comparison.changed), "seeds"));
    }
    return page("comparison", comparison_title(a.origin, b.origin), pairing_text(comparison) + ".",
                html, played_of(a, b));
}

}  // namespace ringfall::report

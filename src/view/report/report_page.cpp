#include <set>

#include <fmt/format.h>

#include "lab/metrics/gauges.hpp"
#include "view/report/heat_picture.hpp"
#include "view/report/markup.hpp"
#include "view/report/pacing_charts.hpp"
#include "view/report/pages.hpp"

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

std::string tiles_html(const lab::Summary& summary) {
    std::string html;
    for (const std::string& name : tile_names(summary)) {
        const lab::Metric& metric = *summary.find(name);
        const bool median = metric.values.size() > 0;
        html += fmt::format(
            "<div class=\"tile\"><b>{}</b><span>{}{}</span></div>\n",
            to_text(median ? metric.values.quantile(0.5) : metric.mean.value(), metric.measure),
            median ? "median " : "", escaped(lab::title_of(name)));
    }
    return html;
}

std::string seed_warning(std::string_view what, const lab::SeedList& seeds) {
    if (seeds.count == 0) return {};
    return paragraph(fmt::format("{} ({}): {}", what, seeds.count, to_text(seeds)), "warning");
}

std::string heat_cards(const lab::Summary& summary, const Map* map) {
    const auto heat_card = [&](const lab::Heat& heat, std::string_view title,
                               std::string_view things) {
        if (heat.total() == 0) return std::string();
        const std::string note = fmt::format(
            "{} {} on {:.0f} by {}. Brighter is more.", heat.total(), things, heat.extent().size.x,
            to_text(std::round(heat.extent().size.y), summary.origin.lengths));
        return card(Width::third, title, note, heat_html(heat, map, &heat == &summary.landings));
    };
    return (has_zone(summary) ? heat_card(summary.landings, "Landings", "landings")
                              : heat_card(summary.landings, "Starts", "starts")) +
           heat_card(summary.kills, "Kills", "kills") +
           heat_card(summary.final_circles, "Final circles", "centres");
}

std::string wins_cards(const lab::Summary& summary) {
    constexpr std::size_t most_rows = 12;
    constexpr std::pair<const char*, const char*> traits[] = {
        {"landing", "Where the player first touched the ground."},
        {"weapon", "The last one that the player fired."},
        {"bot", "What drove the player."}};
    if (!summary.has_winners()) return {};
    std::string html;
    for (const auto& [trait, note] : traits) {
        const auto rates = summary.wins.find(trait);
        if (rates == summary.wins.end() || rates->second.empty()) continue;
        const std::size_t count = rates->second.size();
        TextTable table = wins_table(trait, rates->second, most_rows);
        for (std::vector<std::string>& row : table) row.erase(row.begin() + 2);  // to fit the card
        html += card(
            Width::third, fmt::format("Wins by {}", trait),
            count > most_rows ? fmt::format("{} The best {} of {}.", note, most_rows, count) : note,
            table_html(table));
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

}  // namespace

std::string report_page(const lab::Summary& summary, const Map* map, const lab::Summary* beside,
                        std::span<const double> goal) {
    std::vector summaries{&summary};
    if (beside != nullptr) summaries.push_back(beside);
    std::string html = seed_warning("Missing seeds", summary.missing) +
                       seed_warning("Repeated seeds, counted once", summary.repeated) +
                       tiles_html(summary) + alive_card(summaries, goal) + spread_cards(summaries);
    for (const lab::Summary* side : summaries) {
        const char* note = side->find("kill_distance")->mean.value()
                               ? "Per match; kill distance is per gun kill."
                               : "Per match.";
        html += card(Width::half, beside != nullptr ? side->origin.name : "Figures",
                     beside != nullptr ? headline(*side) : note, table_html(metrics_table(*side)));
    }
    if (!summary.phases.empty()) {
        html +=
            card(beside != nullptr ? Width::full : Width::half, "Zone phases",
                 "Means over the matches that reach each: alive at its announcement, and deaths "
                 "until the next.",
                 table_html(phases_table(summary)));
    }
    html += heat_cards(summary, map) + wins_cards(summary) + examples_card(summary);
    const std::string digest = summary.origin.simulated ? ". Digest " + to_hex(summary.digest) : "";
    return page("report", summary.origin.name, headline(summary) + digest + ".", html);
}

std::string comparison_page(const lab::Summary& a, const lab::Summary& b,
                            const lab::Comparison& comparison) {
    const std::vector summaries{&a, &b};
    std::string html =
        card(Width::full, "What changed",
             "B less A. Each interval stands alone; \"significant\" allows for testing "
             "all metrics at once.",
             table_html(changes_table(comparison)));
    html += alive_card(summaries) + spread_cards(summaries);
    if (comparison.changed.count > 0) {
        html += card(Width::full, "Seeds that end in another hash",
                     fmt::format("{} of {}.", comparison.changed.count, comparison.shared_seeds),
                     paragraph(to_text(comparison.changed), "seeds"));
    }
    return page("comparison", fmt::format("{} against {}", a.origin.name, b.origin.name),
                fmt::format("A is the first and B the second; {}.", pairing_text(comparison)),
                html);
}

}  // namespace ringfall::report

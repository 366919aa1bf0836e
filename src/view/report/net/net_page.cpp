#include <fmt/format.h>

#include "core/decimal.hpp"
#include "io/text.hpp"
#include "netsim/catalogue.hpp"
#include "view/report/charts/chart.hpp"
#include "view/report/markup.hpp"
#include "view/report/net/net_tables.hpp"
#include "view/report/pages.hpp"
#include "view/report/played.hpp"

namespace ringfall::report {
namespace {

constexpr std::size_t most_timeline_points = 400;
constexpr std::size_t most_rooms_listed = 50;

// Where seconds share a point, it shows the highest.
template <class Value>
Series timeline_series(std::string name, const net::RoomResult& room, Value&& value) {
    Series series{std::move(name)};
    const std::size_t stride = room.timeline.size() / most_timeline_points + 1;
    for (std::size_t i = 0; i < room.timeline.size(); ++i) {
        if (i % stride == 0) series.points.push_back({static_cast<double>(i + 1), {0.0}});
        lab::Figure& highest = series.points.back().y.value;
        highest = std::max<double>(*highest, value(room.timeline[i]));
    }
    return series;
}

std::string timeline_cards(const net::Figures& figures) {
    using net::Sample;
    const net::RoomResult& room = figures.rooms.front();
    Chart traffic{.y_measure = lab::Measure::count};
    for (const net::Outage& outage : figures.setup.conditions.outages) {
        if (outage.start < room.time)
            traffic.marks.push_back({static_cast<double>(outage.start) / net::second, "outage"});
    }
    Chart people = traffic;
    traffic.series = {
        timeline_series("to clients", room, [](Sample s) { return net::megabits(s.bytes_down); }),
        timeline_series("from clients", room, [](Sample s) { return net::megabits(s.bytes_up); })};
    people.series = {
        timeline_series("agents alive", room, [](Sample s) { return s.alive; }),
        timeline_series("clients live", room, [](Sample s) { return s.live_clients; })};
    const std::string seed = fmt::format("Seed {}.", room.match.seed);
    return card(Width::half, "Bandwidth", "Mbit/s, with headers and parity. " + seed,
                chart_html(traffic)) +
           card(Width::half, "Players", "The dead stay on as spectators. " + seed,
                chart_html(people));
}

// The share of values up to each x, as far as p99.
Series cumulative(const std::string& name, const net::Histogram& values, double steps) {
    Series series{values.count() == 0 ? name
                                      : fmt::format("{} ({} measured)", name, values.count())};
    for (int percent = 0; percent < 100 && values.count() > 0; ++percent) {
        series.points.push_back(
            {static_cast<double>(values.percentile(percent)) / steps, {percent / 100.0}});
    }
    return series;
}

std::string cumulative_card(std::string_view title, std::string_view note,
                            std::vector<Series> series) {
    if (series[0].points.empty()) return card(Width::half, title, "There was none to measure.", "");
    return card(Width::half, title, note,
                chart_html({.x_measure = lab::Measure::count, .series = std::move(series)}));
}

std::string phases_card(const net::NetMetrics& metrics) {
    const auto row = [&](const char* label, const net::Histogram& phase) {
        return BarRow{label, {{net::share_of(phase.sum(), metrics.tick.sum())}}};
    };
    const std::array rows{row("input", metrics.input), row("physics", metrics.physics),
                          row("review", metrics.review), row("push", metrics.push)};
    return card(Width::half, "Where a tick goes", "Shares of the server's CPU time.",
                bar_rows_html(rows));
}

std::string net_tiles(const net::Figures& figures) {
    const net::NetMetrics& metrics = figures.metrics;
    const auto p95 = [](const net::Histogram& values, double steps, std::string_view unit,
                        const std::string& label) {
        const std::string value =
            values.count() == 0
                ? "-"
                : fmt::format("{:.3g} {}", static_cast<double>(values.percentile(95)) / steps,
                              unit);
        return Tile{value, label + ", p95", fmt::format("of {} measured", values.count())};
    };
    return tiles_html(std::array{
        Tile{fmt::format("{:.2f}", *gauges(figures).front().value), "Mbit/s, worst second"},
        p95(metrics.push, 1000, "ms", "push"), p95(metrics.tick, 1000, "ms", "tick"),
        p95(metrics.rewind_error, 10, "cm", "rewind error"),
        Tile{std::to_string(metrics.leaks), "leaks",
             fmt::format("in {} positions", metrics.positions_checked)},
        Tile{std::to_string(metrics.desyncs), "desyncs",
             fmt::format("in {} checks", metrics.hashes_checked)}});
}

std::string percent_text(Ratio share) {
    return to_decimal(std::int64_t{share} * 100) + "%";
}

// Every setting, since a reader cannot know the defaults.
void add_setup(Played& played, const net::Setup& setup) {
    const net::LinkConditions& links = setup.conditions;
    played.facts.push_back(
        {"Links",
         fmt::format(
             "{} lost, {} reordered, {} duplicated, {} damaged{}", percent_text(links.loss),
             percent_text(links.reorder), percent_text(links.duplicate), percent_text(links.damage),
             links.outages.empty()
                 ? ""
                 : "; outages cut off " + percent_text(setup.outage_share) + " of clients")});
    const net::NetConfig& config = setup.config;
    played.facts.push_back(
        {"Server",
         fmt::format("rate {}, rings {}, burst cap {}, MTU {}, FEC {}, interpolation {} ms, "
                     "compression {}, culling {}",
                     config.rate, config.rings, config.burst_cap, config.mtu, config.parity_group,
                     config.interpolation / net::millisecond, config.compress ? "on" : "off",
                     config.culling ? "on" : "off")});
    std::vector<std::string> cheats;
    cheats.reserve(setup.cheats.size());
    for (const net::Cheat cheat : setup.cheats)
        cheats.emplace_back(net::cheat_names[static_cast<std::size_t>(cheat)]);
    if (setup.cheaters > 0)
        played.facts.push_back({"Cheaters", fmt::format("{}: {}", setup.cheaters, joined(cheats))});
    if (setup.spectators > 0) {
        played.facts.push_back({"Spectators", fmt::format("{}, delayed by {} s", setup.spectators,
                                                          to_decimal(config.spectator_delay))});
    }
}

}  // namespace

Page net_page(const lab::Origin& origin, const net::Figures& figures) {
    const net::NetMetrics& metrics = figures.metrics;
    std::string html = net_tiles(figures) + timeline_cards(figures);
    html += cumulative_card("Rewind error",
                            "Shots at moving targets with an error of up to so many cm.",
                            {cumulative("rewound", metrics.rewind_error, 10),
                             cumulative("not rewound", metrics.uncompensated_error, 10)});
    html += cumulative_card(
        "Server time", "Ticks that take up to so many ms of CPU time.",
        {cumulative("tick", metrics.tick, 1000), cumulative("push", metrics.push, 1000),
         cumulative("physics", metrics.physics, 1000)});
    html += cumulative_card(
        "Delays", "The share of each that is up to so many ms.",
        {cumulative("round trip", metrics.round_trip, 10), cumulative("rewind", metrics.rewind, 10),
         cumulative("reconnect", metrics.reconnect, 10)});
    html += phases_card(metrics);
    html += card(Width::half, "Distributions", "", table_html(spreads_table(figures)));
    html += card(Width::half, "Traffic", "", table_html(traffic_table(figures)));
    html += card(Width::full, "Cheats",
                 "The share is of those who cheated, and of all the honest. The last five columns "
                 "count what players were flagged for.",
                 table_html(cheats_table(figures)));
    html += card(Width::half, "Counts", "", table_html(counters_table(figures)));
    html += card(Width::half, "Rooms",
                 figures.rooms.size() > most_rooms_listed
                     ? fmt::format("The first {} of {}.", most_rooms_listed, figures.rooms.size())
                     : "",
                 table_html(rooms_table(figures, most_rooms_listed)));
    Played played = played_of(origin);
    add_setup(played, figures.setup);
    return page("netsim", origin.name, net_headline(figures) + ".", html, played);
}

}  // namespace ringfall::report

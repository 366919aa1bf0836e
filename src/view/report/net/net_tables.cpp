#include "view/report/net/net_tables.hpp"

#include <fmt/format.h>

#include "core/decimal.hpp"
#include "io/text.hpp"
#include "netsim/catalogue.hpp"

namespace ringfall::report {
namespace {

std::string three_digits(double value) {
    return fmt::format("{:.{}f}", value, value >= 100 ? 0 : value >= 10 ? 1 : value >= 1 ? 2 : 3);
}

std::string percent_or_dash(std::optional<double> share) {
    return share ? fmt::format("{:.4g}%", *share * 100) : "-";
}

std::vector<std::string> detection_row(std::string_view name, const net::DetectionCounts& counts,
                                       bool honest) {
    std::vector<std::string> row{
        std::string(name), std::to_string(counts.players),
        honest ? "-" : std::to_string(counts.cheated), std::to_string(counts.flagged),
        percent_or_dash(net::share_of(counts.flagged, honest ? counts.players : counts.cheated))};
    for (const std::int64_t count : counts.by_suspicion) row.push_back(std::to_string(count));
    return row;
}

}  // namespace

std::string net_headline(const net::Figures& figures) {
    const MatchResult& first = figures.rooms.front().match;
    const net::LinkConditions& conditions = figures.setup.conditions;
    std::string text =
        figures.rooms.size() == 1
            ? fmt::format("{} clients for {}, seed {}", figures.clients,
                          clock_time(first.ticks, figures.tick_rate), first.seed)
            : fmt::format("{} rooms of {} clients, seeds {}..{}", figures.rooms.size(),
                          figures.clients, first.seed, figures.rooms.back().match.seed);
    text += fmt::format("; {} ms round trip, {} ms jitter, {}% loss",
                        to_decimal(conditions.round_trip * 10), to_decimal(conditions.jitter * 10),
                        to_decimal(std::int64_t{conditions.loss} * 100));
    for (const net::Outage& outage : conditions.outages) {
        text += fmt::format(", out from {} to {} s", to_decimal(outage.start / 100),
                            to_decimal(outage.end / 100));
    }
    return text;
}

TextTable traffic_table(const net::Figures& figures) {
    TextTable table{{"", "value"}};
    for (const net::Gauge& gauge : gauges(figures)) {
        table.push_back({std::string(gauge.help), gauge.is_share ? percent_or_dash(gauge.value)
                                                                 : three_digits(*gauge.value)});
    }
    return table;
}

TextTable spreads_table(const net::Figures& figures) {
    TextTable table{{"", "count", "mean", "p50", "p95", "p99", "max"}};
    for (const net::Spread& spread : net::spreads()) {
        const net::Histogram& values = figures.metrics.*spread.member;
        if (values.count() == 0) continue;
        std::vector<std::string>& row = table.emplace_back();
        row = {key_of(spread), std::to_string(values.count()),
               three_digits(*net::share_of(values.sum(), values.count()) / spread.steps)};
        for (const int percent : {50, 95, 99, 100}) {
            const std::int64_t value = values.percentile(percent);
            row.push_back(spread.steps == 1
                              ? std::to_string(value)
                              : three_digits(static_cast<double>(value) / spread.steps));
        }
    }
    return table;
}

TextTable counters_table(const net::Figures& figures) {
    TextTable table{{"", "count"}};
    for (const net::Counter& counter : net::counters())
        table.push_back(
            {std::string(counter.help), std::to_string(figures.metrics.*counter.member)});
    return table;
}

TextTable cheats_table(const net::Figures& figures) {
    const net::Detection detection = detection_of(figures);
    TextTable table{{"cheat", "players", "cheated", "flagged", "share", "clock", "trigger",
                     "timestamps", "headshots", "snaps"}};
    for (std::size_t i = 0; i < net::cheat_names.size(); ++i) {
        if (detection.by_cheat[i].players == 0) continue;
        table.push_back(detection_row(net::cheat_names[i], detection.by_cheat[i], false));
    }
    table.push_back(detection_row("honest", detection.honest, true));
    return table;
}

TextTable rooms_table(const net::Figures& figures, std::size_t limit) {
    TextTable table{{"seed", "duration", "outcome", "worst second, Mbit/s", "hash"}};
    for (const net::RoomResult& room : figures.rooms) {
        if (table.size() > limit) break;
        table.push_back({std::to_string(room.match.seed),
                         clock_time(room.match.ticks, figures.tick_rate),
                         std::string(outcome_names[static_cast<int>(room.match.outcome)]),
                         three_digits(net::megabits(room.worst_second)), to_hex(room.match.hash)});
    }
    return table;
}

}  // namespace ringfall::report

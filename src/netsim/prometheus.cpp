#include "netsim/prometheus.hpp"

#include <fmt/format.h>

#include "netsim/catalogue.hpp"

namespace ringfall::net {
namespace {

void expose(Exposition& out, const Detection& detection, std::int64_t DetectionCounts::* member) {
    out.add(detection.honest.*member, "{cheat=\"none\"}");
    for (std::size_t i = 0; i < cheat_names.size(); ++i)
        out.add(detection.by_cheat[i].*member, fmt::format("{{cheat=\"{}\"}}", cheat_names[i]));
}

}  // namespace

void Exposition::begin(std::string_view name, std::string_view type, std::string_view help) {
    family = prefix + std::string(name);
    text += fmt::format("# HELP {0} {1}.\n# TYPE {0} {2}\n", family, help, type);
}

void Exposition::add(std::optional<double> value, std::string_view rest) {
    text += fmt::format("{}{} {}\n", family, rest,
                        value ? fmt::format("{:.15g}", *value) : std::string("NaN"));
}

void expose(Exposition& out, const Spread& spread, const Histogram& histogram) {
    constexpr std::array<std::pair<std::string_view, double>, 4> base_units{
        {{"", 1}, {"_bytes", 1}, {"_seconds", 1000}, {"_meters", 100}}};
    const auto [suffix, units] = base_units[static_cast<int>(spread.unit)];
    const double steps = spread.steps * units;
    out.begin(fmt::format("{}{}", spread.name, suffix), "summary", spread.help);
    for (const int percent : {50, 95, 99, 100}) {
        const double value = static_cast<double>(histogram.percentile(percent)) / steps;
        out.add(histogram.count() > 0 ? std::optional(value) : std::nullopt,
                fmt::format("{{quantile=\"{}\"}}", percent / 100.0));
    }
    out.add(static_cast<double>(histogram.sum()) / steps, "_sum");
    out.add(histogram.count(), "_count");
}

std::string prometheus_text(const Figures& figures) {
    Exposition out{"ringfall_net_"};
    out.begin("rooms", "gauge", "Rooms played");
    out.add(figures.rooms.size());
    out.begin("clients", "gauge", "Clients in each room");
    out.add(figures.clients);
    for (const Gauge& gauge : gauges(figures)) {
        out.begin(gauge.name, "gauge", gauge.help);
        out.add(gauge.value);
    }
    for (const Counter& counter : counters()) {
        out.begin(fmt::format("{}_total", counter.name), "counter", counter.help);
        out.add(figures.metrics.*counter.member);
    }
    for (const Spread& spread : spreads()) expose(out, spread, figures.metrics.*spread.member);
    const Detection detection = detection_of(figures);
    out.begin("players", "gauge", "Players, by their scripted cheat");
    expose(out, detection, &DetectionCounts::players);
    out.begin("players_flagged", "gauge", "Players flagged, by their scripted cheat");
    expose(out, detection, &DetectionCounts::flagged);
    return out.text;
}

}  // namespace ringfall::net

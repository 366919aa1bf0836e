#include "lab/metrics/gauges.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>

#include "engine/state/match.hpp"

namespace ringfall::lab {
namespace {

struct Scale {
    Measure measure = Measure::count;
    double steps = 1;  // of the field, in one of the figure
};

Scale scale_of(Unit unit, const Scenario& scenario) {
    switch (unit) {
        case Unit::tick: return {Measure::seconds, static_cast<double>(scenario.tick_rate)};
        case Unit::length: return {measure_of_lengths(scenario.schema), one};
        case Unit::speed:
        case Unit::health:
        case Unit::decimal: return {Measure::count, one};
        default: return {};
    }
}

GaugeValue folded(const Gauge& gauge, Scale scale, std::vector<std::int32_t> values) {
    const auto rows = static_cast<double>(values.size());
    std::erase_if(values, [&](auto value) { return value < gauge.low || value > gauge.high; });
    const auto kept = static_cast<double>(values.size());
    if (gauge.fold == Fold::share) return {Measure::share, rows > 0 ? kept / rows : Figure()};
    const double sum = std::accumulate(values.begin(), values.end(), 0.0) / scale.steps;
    if (gauge.fold == Fold::sum) return {scale.measure, sum};
    if (values.empty()) return {scale.measure};
    if (gauge.fold == Fold::mean) return {scale.measure, sum / kept};
    const auto [smallest, largest] = std::ranges::minmax(values);
    return {scale.measure, (gauge.fold == Fold::largest ? largest : smallest) / scale.steps};
}

Gauges gauges_of(const Scenario& scenario, const Match* match, std::span<const std::string> bots) {
    const std::vector<Layout>& tables = scenario.schema.tables;
    Gauges gauges;
    for (const Gauge& gauge : scenario.rules->gauges()) {
        const auto table = index_named(tables, gauge.table);
        const auto field = table ? index_named(tables[*table].fields, gauge.field) : std::nullopt;
        if (!field) throw std::logic_error(fmt::format("the gauge {} has no field", gauge.name));
        const std::vector<Field>& fields = tables[*table].fields;

        std::map<std::string, std::vector<std::int32_t>> groups;  // by bot, or else one unnamed
        for (const std::string& bot : bots) {
            if (gauge.by_bot) groups.try_emplace(bot);
        }
        if (!gauge.by_bot) groups.try_emplace("");
        TableData cells;
        if (match != nullptr && !groups.empty()) match->tables()[*table]->save(cells);
        for (std::size_t at = 0; at < cells.size(); at += fields.size())
            groups[gauge.by_bot ? bots[cells[at]] : ""].push_back(cells[at + *field]);

        const Scale scale = scale_of(fields[*field].unit, scenario);
        for (const auto& [bot, values] : groups) {
            const std::string name = std::string(gauge.name) + (gauge.by_bot ? "_of_" + bot : "");
            gauges[name] = folded(gauge, scale, values);
            if (match == nullptr) gauges[name].value.reset();
        }
    }
    return gauges;
}

}  // namespace

Gauges read_gauges(const Match& match, std::span<const std::string> bots) {
    return gauges_of(match.scenario(), &match, bots);
}

Gauges blank_gauges(const Scenario& scenario, std::span<const std::string> bots) {
    return gauges_of(scenario, nullptr, bots);
}

}  // namespace ringfall::lab

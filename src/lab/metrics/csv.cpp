#include "lab/metrics/csv.hpp"

#include <unordered_map>

#include <fmt/format.h>

#include "io/text.hpp"

namespace ringfall::lab {
namespace {

std::string figure_row(const std::string& name, const Mean& mean, const Distribution& values = {}) {
    const auto [value, low, high] = mean.estimate();
    std::string row = fmt::format("{},{},{},{},{}", csv_text(name), csv_number(value),
                                  csv_number(low), csv_number(high), mean.matches());
    for (const double share : {0.1, 0.5, 0.9})
        row += "," + csv_number(values.size() > 0 ? values.quantile(share) : Figure());
    return row + "\r\n";
}

}  // namespace

std::string csv_number(Figure value) {
    return value ? fmt::format("{}", std::round(*value * 1e6) / 1e6) : "";
}

MatchCsv::MatchCsv(const std::filesystem::path& path, const Origin& origin) : file_(path) {
    std::string header = origin.simulated ? "seed" : "match";
    header += ",hash,outcome,winners,starters";
    const Summary blank(origin);
    for (const Metric& metric : blank.metrics) metrics_.push_back(metric.name);
    for (const auto& breakdown : blank.breakdowns) metrics_.push_back(breakdown.first);
    for (const std::string& name : metrics_) header += "," + csv_text(name);
    file_.write(header + "\r\n");
}

void MatchCsv::add(const MatchRecord& match) {
    std::vector<std::string> winners;
    for (const Player& player : match.players) {
        if (player.won) winners.push_back(player.name);
    }
    std::string row = fmt::format("{},{},{},{},{}", csv_text(match.name), to_hex(match.hash),
                                  csv_text(match.outcome), csv_text(joined(winners)),
                                  match.starters ? std::to_string(*match.starters) : "");
    std::unordered_map<std::string, Part> parts;
    for (const Reading& reading : measure(match)) parts.emplace(reading.name, reading.part);
    for (const Reading& reading : measure_breakdowns(match))
        parts.emplace(reading.name, reading.part);
    for (const std::string& name : metrics_) {
        const Part part = parts[name];
        row += "," + csv_number(part.count > 0 ? part.total / part.count : Figure());
    }
    file_.write(row + "\r\n");
}

std::string summary_csv(const Summary& summary) {
    std::string text = "figure,mean,low,high,matches,p10,p50,p90\r\n";
    for (const Metric& metric : summary.metrics)
        text += figure_row(metric.name, metric.mean, metric.values);
    for (const auto& [name, metric] : summary.breakdowns)
        text += figure_row(name, metric.mean, metric.values);
    for (const auto& [start, curve] : {std::pair("alive_at_", &summary.alive),
                                       std::pair("teams_alive_at_", &summary.teams_alive)}) {
        for (std::size_t i = 1; i < curve->points().size(); ++i) {
            const auto& [mean, shares] = curve->points()[i];
            text += figure_row(start + std::to_string(i * curve->step()), mean, shares);
        }
    }
    int time = 0;
    for (const KillCurve::Point& point : summary.kill_rate.points()) {
        text += figure_row(fmt::format("kills_per_minute_from_{}", time), point.kills_per_minute);
        text += figure_row(fmt::format("quiet_from_{}", time), point.quiet);
        time += summary.kill_rate.step();
    }
    for (const IdealKill& kill : summary.origin.ideal_kills)
        text +=
            fmt::format("{},{},,,,,,\r\n", csv_text(path_of(kill)), csv_number(seconds_of(kill)));
    return text;
}

std::string ideal_kills_csv(std::span<const IdealKill> kills) {
    std::string text = "weapon,armour,range,shots,time_to_kill\r\n";
    for (const IdealKill& kill : kills) {
        text += fmt::format("{},{},{},{},{}\r\n", csv_text(kill.gun), csv_text(kill.armour),
                            csv_number(in_metres(kill.range)),
                            kill.shots ? std::to_string(*kill.shots) : "",
                            csv_number(seconds_of(kill)));
    }
    return text;
}

}  // namespace ringfall::lab

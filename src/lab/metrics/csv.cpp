#include "lab/metrics/csv.hpp"

#include <fmt/format.h>

#include "io/text.hpp"

namespace ringfall::lab {

std::string csv_number(Figure value) {
    return value ? fmt::format("{}", std::round(*value * 1e6) / 1e6) : "";
}

MatchCsv::MatchCsv(const std::filesystem::path& path, const Origin& origin) : file_(path) {
    std::string header = origin.simulated ? "seed" : "match";
    header += ",hash,outcome,winners,starters";
    const Summary blank(origin);
    for (const Metric& metric : blank.metrics) {
        metrics_.push_back(metric.name);
        header += "," + csv_text(metric.name);
    }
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
    const std::vector<Reading> readings = measure(match);
    for (const std::string& name : metrics_) {
        const auto reading = std::ranges::find(readings, name, &Reading::name);
        const bool known = reading != readings.end() && reading->part.count > 0;
        row += "," + csv_number(known ? reading->part.total / reading->part.count : Figure());
    }
    file_.write(row + "\r\n");
}

}  // namespace ringfall::lab

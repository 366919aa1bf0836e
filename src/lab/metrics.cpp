#include "lab/metrics.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "io/text.hpp"
#include "sim/ids.hpp"

namespace ringfall::lab {
namespace {

// Coarse values keep a Distribution small; means are taken of the exact ones.
double to_thousandths(double value) {
    return std::round(value * 1000) / 1000;
}

Reading single(std::string name, Measure measure, Figure value) {
    if (!value) return {std::move(name), measure};
    return {std::move(name), measure, {*value, 1}, {to_thousandths(*value)}};
}

Figure count_of(const MatchRecord& match, const std::string& name) {
    const auto found = match.counts.find(name);
    return found == match.counts.end() ? Figure() : static_cast<double>(found->second);
}

Figure first_kill(const MatchRecord& match) {
    const auto kill = std::ranges::find_if(match.deaths, &Death::is_kill);
    return kill == match.deaths.end() ? Figure() : kill->time;
}

Figure kills_per_minute(const MatchRecord& match) {
    const auto kills = static_cast<double>(std::ranges::count_if(match.deaths, &Death::is_kill));
    return match.duration > 0 ? kills * 60 / match.duration : Figure();
}

Figure longest_lull(const MatchRecord& match) {
    Figure last_kill;
    double longest = 0;
    for (const Death& death : match.deaths) {
        if (!death.is_kill) continue;
        longest = std::max(longest, death.time - last_kill.value_or(death.time));
        last_kill = death.time;
    }
    return last_kill ? std::max(longest, match.duration - *last_kill) : Figure();
}

Reading kill_distance(const MatchRecord& match) {
    Reading reading{"kill_distance", match.lengths};
    for (const Death& death : match.deaths) {
        if (death.cause != "gun" || !death.distance) continue;
        reading.part.total += *death.distance;
        reading.part.count += 1;
        reading.values.push_back(std::round(*death.distance * 100) / 100);
    }
    return reading;
}

Reading cause_share(const MatchRecord& match, std::string_view cause) {
    Reading reading{fmt::format("death_causes.{}", cause), Measure::share};
    const bool only_zone = match.causes == Causes::zone && cause == "zone";
    if (match.causes != Causes::all && !only_zone) return reading;
    for (const Death& death : match.deaths) {
        if (death.cause == cause) reading.part.total += 1;
        if (only_zone || !death.cause.empty()) reading.part.count += 1;
    }
    return reading;
}

Part ratio_of(Figure total, Figure count) {
    return total && count ? Part{*total, *count} : Part{};
}

std::string few_digits(double value) {
    const double size = std::abs(value);
    if (size >= 100 || value == std::round(value)) return fmt::format("{:.0f}", value);
    return fmt::format("{:.{}f}", value, size >= 10 ? 1 : size >= 0.01 ? 2 : 3);
}

}  // namespace

std::vector<Reading> measure(const MatchRecord& match) {
    const Figure knockdowns = count_of(match, "knockdowns");
    const Figure revives = count_of(match, "revives");
    std::vector<Reading> readings{
        single("duration", Measure::seconds, match.duration),
        single("first_fight", Measure::seconds, match.first_fight),
        single("first_kill", Measure::seconds, first_kill(match)),
        single("longest_lull", Measure::seconds, longest_lull(match)),
        single("kills_per_minute", Measure::count, kills_per_minute(match)),
        kill_distance(match),
        single("deaths", Measure::count, static_cast<double>(match.deaths.size())),
    };
    // A real source may not say, but a mode that does not count knockdowns has none.
    const bool has_knockdowns = knockdowns || !match.seed;
    if (has_knockdowns) {
        readings.push_back(single("knockdowns", Measure::count, knockdowns));
        readings.push_back(single("revives", Measure::count, revives));
    }
    for (const auto& [name, count] : match.counts) {
        if (std::ranges::find(readings, name, &Reading::name) != readings.end()) continue;
        readings.push_back(single(name, Measure::count, static_cast<double>(count)));
    }
    for (const auto& [name, gauge] : match.gauges)
        readings.push_back(single(name, gauge.measure, gauge.value));
    if (has_knockdowns)
        readings.push_back({"revive_rate", Measure::share, ratio_of(revives, knockdowns)});
    readings.push_back(
        {"timeout_rate",
         Measure::share,
         {match.outcome == "timeout" ? 1.0 : 0.0, match.outcome.empty() ? 0.0 : 1.0}});
    for (const std::string_view cause : cause_names) readings.push_back(cause_share(match, cause));
    return readings;
}

Reading window_reading(const MatchRecord& match, Bounds window) {
    const bool inside =
        match.outcome != "timeout" && match.duration >= window.low && match.duration <= window.high;
    return {"in_window", Measure::share, {inside ? 1.0 : 0.0, 1}};
}

std::string to_text(Figure value, Measure measure) {
    if (!value) return "unknown";
    switch (measure) {
        case Measure::seconds:
            if (*value < 59.5) return few_digits(*value) + " s";
            return clock_time(narrow(std::llround(*value)), 1);
        case Measure::metres: return few_digits(*value) + " m";
        case Measure::share: return fmt::format("{:.1f}%", *value * 100);
        case Measure::units:
        case Measure::count: break;
    }
    return few_digits(*value);
}

std::string change_text(Figure change, Measure measure) {
    if (!change) return "unknown";
    const std::string sign = *change > 0 ? "+" : "";
    switch (measure) {
        case Measure::seconds: return sign + few_digits(*change) + " s";
        case Measure::share: return sign + few_digits(*change * 100) + " pt";
        default: return sign + to_text(change, measure);
    }
}

std::string title_of(std::string_view name) {
    constexpr std::string_view causes = "death_causes.";
    std::string title(name);
    if (name.starts_with(causes)) title = title.substr(causes.size()) + " deaths";
    std::ranges::replace(title, '_', ' ');
    return title;
}

}  // namespace ringfall::lab

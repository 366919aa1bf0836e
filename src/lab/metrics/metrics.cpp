#include "lab/metrics/metrics.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/state/ids.hpp"

namespace ringfall::lab {
namespace {

constexpr std::string_view cause_prefix = "death_causes.";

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

// From a kill to the next kill or the end.
struct Lull {
    Figure start;
    Figure length;
};

// The earliest, if several are as long.
Lull longest_lull(const MatchRecord& match) {
    Lull longest;
    Figure last_kill;
    const auto end_at = [&](double time) {
        if (!last_kill) return;
        const double length = std::max(0.0, time - *last_kill);
        if (!longest.length || length > *longest.length + time_rounding)
            longest = {last_kill, length};
    };
    for (const Death& death : match.deaths) {
        if (!death.is_kill) continue;
        end_at(death.time);
        last_kill = death.time;
    }
    end_at(match.duration);
    return longest;
}

Reading kill_distance(const MatchRecord& match) {
    std::vector<double> distances;
    for (const Death& death : match.deaths) {
        if (death.cause == "gun" && death.distance) distances.push_back(*death.distance);
    }
    return reading_of("kill_distance", match.lengths, distances);
}

void measure_fights(const MatchRecord& match, std::vector<Reading>& readings) {
    std::vector<double> lengths;
    std::vector<double> ranges;
    Part third_parties;
    for (const Fight& fight : match.fights ? *match.fights : std::span<const Fight>()) {
        lengths.push_back(fight.end - fight.start);
        if (fight.distance) ranges.push_back(*fight.distance);
        third_parties.add(fight.teams > 2 ? 1 : 0);
    }
    readings.push_back(
        single("fights", Measure::count, match.fights ? third_parties.count : Figure()));
    readings.push_back(reading_of("fight_length", Measure::seconds, lengths));
    readings.push_back(reading_of("fight_range", match.lengths, ranges));
    readings.push_back({"third_party_rate", Measure::share, third_parties});
}

Reading cause_share(const MatchRecord& match, std::string_view cause) {
    Reading reading{fmt::format("{}{}", cause_prefix, cause), Measure::share};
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

}  // namespace

std::vector<Reading> measure(const MatchRecord& match) {
    const Figure knockdowns = count_of(match, "knockdowns");
    const Figure revives = count_of(match, "revives");
    const Lull lull = longest_lull(match);
    std::vector<Reading> readings{
        single("duration", Measure::seconds, match.duration),
        single("first_fight", Measure::seconds, match.first_fight),
        single("first_kill", Measure::seconds, first_kill(match)),
        single("longest_lull", Measure::seconds, lull.length),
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
    // New metrics go last, so that the columns of a CSV file stay where they were.
    readings.push_back(single("longest_lull_start", Measure::seconds, lull.start));
    measure_fights(match, readings);
    return readings;
}

Reading reading_of(std::string name, Measure measure, std::span<const double> values) {
    Reading reading{std::move(name), measure};
    reading.values.reserve(values.size());
    for (const double value : values) {
        reading.part.add(value);
        reading.values.push_back(measure == Measure::seconds ? to_thousandths(value)
                                                             : std::round(value * 100) / 100);
    }
    return reading;
}

std::string cause_in(std::string_view name) {
    return name.starts_with(cause_prefix) ? std::string(name.substr(cause_prefix.size())) : "";
}

Reading window_reading(const MatchRecord& match, Bounds window) {
    const bool inside =
        match.outcome != "timeout" && match.duration >= window.low && match.duration <= window.high;
    return {"in_window", Measure::share, {inside ? 1.0 : 0.0, 1}};
}

}  // namespace ringfall::lab

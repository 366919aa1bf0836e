#pragma once

#include "netsim/figures.hpp"

// Every figure with its name and meaning, once, for the terminal, JSON, Prometheus and the page.

namespace ringfall::net {

struct Counter {
    std::string_view name;
    std::string_view help;
    std::int64_t NetMetrics::* member;
};
std::span<const Counter> counters();

struct Spread {
    enum class Unit { count, bytes, milliseconds, centimetres };

    std::string_view name;  // without the unit
    std::string_view help;
    Histogram NetMetrics::* member;
    Unit unit = Unit::count;
    double steps = 1;  // of the histogram in one unit
};
std::span<const Spread> spreads();

// "tick_ms".
std::string key_of(const Spread& spread);

// Worked out from the counters. Empty where nothing was counted.
struct Gauge {
    std::string_view name;
    std::string_view help;
    std::optional<double> value;
    bool is_share = false;
};
std::vector<Gauge> gauges(const Figures& figures);

// Of the honest, or of those with one cheat, or with any.
struct DetectionCounts {
    std::int64_t players = 0;
    std::int64_t cheated = 0;
    std::int64_t flagged = 0;
    std::array<std::int64_t, suspicion_names.size()> by_suspicion{};
};
struct Detection {
    DetectionCounts honest;
    DetectionCounts cheaters;
    std::array<DetectionCounts, cheat_names.size()> by_cheat;
};
Detection detection_of(const Figures& figures);

std::optional<double> share_of(std::int64_t part, std::int64_t whole);

constexpr double megabits(std::int64_t bytes) {
    return static_cast<double>(bytes) * 8 / 1e6;
}

void merge(NetMetrics& into, const NetMetrics& from);

}  // namespace ringfall::net

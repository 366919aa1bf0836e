#include "netsim/catalogue.hpp"

#include <algorithm>

namespace ringfall::net {
namespace {

using M = NetMetrics;

constexpr Counter all_counters[] = {
    {"leaks", "Enemy positions decoded that the client's team could not see", &M::leaks},
    {"desyncs", "Hashes, bases or positions that were not the server's", &M::desyncs},
    {"positions_checked", "Decoded positions checked against the match", &M::positions_checked},
    {"hashes_checked", "Hashes of whole pictures that clients checked", &M::hashes_checked},
    {"packets_down", "Datagrams to clients, parity included", &M::packets_down},
    {"packets_up", "Datagrams from clients", &M::packets_up},
    {"packets_lost", "Datagrams that the links lost, either way", &M::packets_lost},
    {"packets_recovered", "Datagrams restored from parity", &M::packets_recovered},
    {"packets_malformed", "Datagrams dropped as cut, damaged or senseless", &M::packets_malformed},
    {"bytes_down", "Bytes to clients, with headers and parity", &M::bytes_down},
    {"bytes_up", "Bytes from clients, with headers", &M::bytes_up},
    {"bytes_applied", "Bytes of the updates that clients applied", &M::bytes_applied},
    {"updates", "Updates sent", &M::updates},
    {"updates_applied", "Updates that clients applied", &M::updates_applied},
    {"updates_capped", "Updates that the burst cap cut short", &M::updates_capped},
    {"updates_throttled", "Updates sent while acknowledgements lagged", &M::updates_throttled},
    {"keyframes", "Updates that began a picture anew", &M::keyframes},
    {"enters", "Entities that entered a visible set", &M::enters},
    {"leaves", "Entities that left a visible set", &M::leaves},
    {"cells_subscribed", "Cells that entered a subscription", &M::cells_subscribed},
    {"inputs", "Commands received, each counted once", &M::inputs},
    {"inputs_rejected", "Commands dropped or corrected as impossible", &M::inputs_rejected},
    {"rewinds_clamped", "Pulls of a trigger that saw beyond the window", &M::rewinds_clamped},
    {"reconnects_unfinished", "Outages not recovered from at the end", &M::reconnects_unfinished},
    {"death_cams", "Deaths that were due a death cam", &M::death_cams},
    {"death_cams_served", "Death cams received whole", &M::death_cams_served},
};

constexpr auto in_ms = Spread::Unit::milliseconds;
constexpr auto in_cm = Spread::Unit::centimetres;

constexpr Spread all_spreads[] = {
    {"tick", "CPU time of a server tick", &M::tick, in_ms, 1000},
    {"input", "CPU time to read and validate a tick's reports", &M::input, in_ms, 1000},
    {"physics", "CPU time of the match's step", &M::physics, in_ms, 1000},
    {"review", "CPU time for cheats, death cams and the delayed match", &M::review, in_ms, 1000},
    {"aoi_push", "CPU time to cull, encode and split a tick's updates", &M::push, in_ms, 1000},
    {"rtt", "Round trip as the server measures it", &M::round_trip, in_ms, 10},
    {"jitter", "Change from one round trip to the next", &M::jitter, in_ms, 10},
    {"reconnect", "From the end of an outage until live again", &M::reconnect, in_ms, 10},
    {"rewind", "How far back a pull of the trigger is judged", &M::rewind, in_ms, 10},
    {"rewind_error", "A moving target in the shooter's picture, against the rewound one",
     &M::rewind_error, in_cm, 10},
    {"uncompensated_error", "The same against the target not rewound", &M::uncompensated_error,
     in_cm, 10},
    {"correction", "A walker's predicted position against the server's", &M::correction, in_cm, 10},
    {"update", "Size of an update, before compression", &M::update_bytes, Spread::Unit::bytes},
    {"entities", "Entities in a client's visible set", &M::entities},
    {"subscriptions", "Cells that a client subscribes to", &M::subscriptions},
    {"neighbours", "Enemies within a player's range of sight, hidden or not", &M::neighbours},
    {"visible", "Enemies in a player's picture", &M::visible},
};

static_assert(sizeof(NetMetrics) == std::size(all_counters) * sizeof(std::int64_t) +
                                        std::size(all_spreads) * sizeof(Histogram),
              "every metric is in the catalogue");

void count_in(DetectionCounts& counts, const PlayerRecord& player) {
    ++counts.players;
    counts.cheated += player.cheated ? 1 : 0;
    counts.flagged += player.flagged() ? 1 : 0;
    for (std::size_t i = 0; i < player.suspicions.size(); ++i)
        counts.by_suspicion[i] += player.suspicions[i] ? 1 : 0;
}

}  // namespace

std::span<const Counter> counters() {
    return all_counters;
}

std::span<const Spread> spreads() {
    return all_spreads;
}

std::string key_of(const Spread& spread) {
    constexpr std::array suffixes{"", "_bytes", "_ms", "_cm"};
    return std::string(spread.name) + suffixes[static_cast<int>(spread.unit)];
}

std::optional<double> share_of(std::int64_t part, std::int64_t whole) {
    if (whole == 0) return std::nullopt;
    return static_cast<double>(part) / static_cast<double>(whole);
}

Detection detection_of(const Figures& figures) {
    Detection detection;
    for (const RoomResult& room : figures.rooms) {
        for (const PlayerRecord& player : room.players) {
            count_in(player.cheat ? detection.cheaters : detection.honest, player);
            if (player.cheat) count_in(detection.by_cheat[static_cast<int>(*player.cheat)], player);
        }
    }
    return detection;
}

std::vector<Gauge> gauges(const Figures& figures) {
    const NetMetrics& m = figures.metrics;
    double time = 0;
    std::int64_t worst = 0;
    for (const RoomResult& room : figures.rooms) {
        time += static_cast<double>(room.time) / second;
        worst = std::max(worst, room.worst_second);
    }
    const auto rate = [&](std::int64_t count) { return static_cast<double>(count) / time; };
    const Detection found = detection_of(figures);
    return {
        {"bandwidth_mbps", "Mbit/s to a room's clients in the worst second", megabits(worst)},
        {"mean_bandwidth_mbps", "Mbit/s to a room's clients", megabits(m.bytes_down) / time},
        {"goodput_mbps", "Mbit/s of updates that they applied", megabits(m.bytes_applied) / time},
        {"upstream_mbps", "Mbit/s from a room's clients", megabits(m.bytes_up) / time},
        {"bytes_per_second", "Bytes a second to a room's clients", rate(m.bytes_down)},
        {"packets_per_second", "Datagrams a second to a room's clients", rate(m.packets_down)},
        {"bytes_per_client_tick", "Bytes to one client in a tick",
         rate(m.bytes_down) / figures.clients / figures.tick_rate},
        {"loss", "Datagrams lost", share_of(m.packets_lost, m.packets_down + m.packets_up), true},
        {"applied_share", "Updates applied", share_of(m.updates_applied, m.updates), true},
        {"death_cam_share", "Death cams served", share_of(m.death_cams_served, m.death_cams), true},
        {"flagged_share", "Players flagged as cheats",
         share_of(found.honest.flagged + found.cheaters.flagged,
                  found.honest.players + found.cheaters.players),
         true},
    };
}

void merge(NetMetrics& into, const NetMetrics& from) {
    for (const Counter& counter : counters()) into.*counter.member += from.*counter.member;
    for (const Spread& spread : spreads()) (into.*spread.member).merge(from.*spread.member);
}

}  // namespace ringfall::net

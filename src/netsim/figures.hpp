#pragma once

#include <string>

#include "engine/state/result.hpp"
#include "net/cheat.hpp"
#include "net/metrics.hpp"
#include "netsim/link.hpp"

namespace ringfall::net {

// What to try.
struct Setup {
    NetConfig config;
    LinkConditions conditions;
    Ratio outage_share = one;  // of the clients, who suffer the links' outages
    int spectators = 0;        // who never play
    int cheaters = 0;
    std::vector<Cheat> cheats{Cheat::speed, Cheat::fire_rate, Cheat::aim, Cheat::timestamps};
};

struct PlayerRecord {
    std::optional<Cheat> cheat;
    bool cheated = false;  // a cheat of the gun needs a shot
    Suspicions suspicions{};

    bool flagged() const { return suspicions != Suspicions{}; }
};

// One second of a room.
struct Sample {
    std::int64_t bytes_down = 0;
    std::int64_t bytes_up = 0;
    std::int32_t alive = 0;
    std::int32_t live_clients = 0;
};

struct RoomResult {
    MatchResult match;
    Micros time = 0;                // for which packets flowed
    std::int64_t worst_second = 0;  // bytes to the clients, in any window of one second
    std::vector<PlayerRecord> players;
    std::vector<Sample> timeline;  // of the first room alone
};

struct Figures {
    Setup setup;
    std::int32_t tick_rate = 0;
    int clients = 0;  // in each room
    std::vector<std::string> names;
    std::vector<RoomResult> rooms;  // in the order of seeds
    NetMetrics metrics;             // of all rooms together
};

}  // namespace ringfall::net

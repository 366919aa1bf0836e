#pragma once

#include <thread>

#include "serve/room/archive.hpp"
#include "serve/room/room.hpp"

namespace ringfall::serve {

struct RoomEnding {
    std::string result;  // the message; empty if the match did not reach its end
    bool has_replay = false;
    std::string summary;
    std::vector<std::string> faults;
};

// Plays a room in real time on a thread of its own, and records it.
class RoomThread {
public:
    // They are called on the room's thread. `ended` is the last call.
    struct Listeners {
        std::function<void(RoomOutput)> output;
        std::function<void(RoomFigures)> figures;  // about once a second
        std::function<void(RoomEnding)> ended;
    };

    RoomThread(GamePtr game, MatchPlan plan, Seed seed, const RoomConfig& config, Archive& archive,
               Listeners listeners);
    ~RoomThread();  // stops it, and waits

    // It is run before the next tick.
    void post(RoomCall call);

    // Cuts the match short.
    void stop() { stopping_ = true; }

private:
    void run();
    void play(Room& room, RoomEnding& ending);
    Micros await_tick(Room& room);
    void send_output(Room& room);

    GamePtr game_;
    MatchPlan plan_;
    Seed seed_;
    RoomConfig config_;
    Archive& archive_;
    Listeners listeners_;

    Micros next_tick_ = 0;
    std::int64_t outputs_sent_ = 0;
    std::mutex mutex_;
    std::vector<RoomCall> calls_;
    std::atomic<bool> stopping_ = false;
    std::thread thread_;
};

}  // namespace ringfall::serve

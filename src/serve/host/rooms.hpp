#pragma once

#include "serve/host/seat_keeper.hpp"
#include "serve/room/room_thread.hpp"
#include "serve/web/status.hpp"

namespace ringfall::serve {

inline constexpr int most_rooms = 8;

struct RoomsConfig {
    int rooms = 1;
    std::optional<int> matches;  // in all
    std::optional<Seed> seed;    // of the first match, and counting up; or else each is random
    RoomConfig room;
};

// The rooms of a process, as the event loop sees them.
class Rooms {
public:
    struct Listeners {
        std::function<void(const std::string&)> log;
        std::function<void()> changed;  // a room has opened or closed
    };

    Rooms(EventLoop& loop, const ServedScenario& scenario, const RoomsConfig& config,
          Archive& archive, SeatKeeper& seats, Listeners listeners);

    // It does nothing if no room is free.
    void open(const MatchPlan& plan);

    // No more matches begin. With `at_once`, those that run are cut short.
    void close(bool at_once);

    bool is_open() const;  // to further matches
    int running() const { return narrow(std::ssize(running_)); }
    bool had_faults() const { return had_faults_; }

    ServerStatus status() const;
    void describe(ProcessStatus& status) const;

private:
    struct Running {
        RunningMatch match;
        int connected = 0;
        std::unique_ptr<RoomThread> thread;
    };

    RoomThread::Listeners listeners_for(const std::string& id);
    void count(const std::string& id, const RoomFigures& figures);
    void end(const std::string& id, const RoomEnding& ending);

    EventLoop& loop_;
    const ServedScenario& scenario_;
    RoomsConfig config_;
    Archive& archive_;
    SeatKeeper& seats_;
    Listeners listeners_;

    bool closed_ = false;
    bool had_faults_ = false;
    std::int64_t opened_ = 0;
    std::int64_t finished_count_ = 0;
    std::deque<FinishedMatch> finished_;
    net::NetMetrics metrics_;
    std::int64_t worst_second_ = 0;
    std::map<std::string, Running> running_;
};

}  // namespace ringfall::serve

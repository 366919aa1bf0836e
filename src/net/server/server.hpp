#pragma once

#include "engine/control/command_queue.hpp"
#include "engine/control/runner.hpp"
#include "net/server/checks/aim_monitor.hpp"
#include "net/server/scene.hpp"
#include "net/server/session.hpp"
#include "net/server/spectators/death_cams.hpp"
#include "net/server/spectators/delayed_match.hpp"

namespace ringfall::net {

// Calls work(0) to work(regions - 1), in any order or all at once, and returns when all have.
struct RegionSplit {
    int regions = 1;
    std::function<void(const std::function<void(int)>& work)> run;
};

// The authority of one royale match. It takes datagrams and gives datagrams, and knows nothing of
// what carries them. Peer N plays agent N; those beyond the roster only watch.
//
// A tick is receive() for what has come, then step(), review() and push(). Once the match is over,
// it is receive(), linger() and push().
class Server {
public:
    // It takes its peers' seats of a runner at tick 0, which must outlive it.
    Server(MatchRunner& runner, int peers, const NetConfig& config, NetMetrics& metrics);

    void receive(int peer, ByteView datagram, Micros now);
    void step();
    void review();

    // However it is split, it gives the same datagrams in the same order.
    void push(Micros now, Outbox& outbox, const RegionSplit& split = {});

    // Plays another tick for the spectators who lag.
    void linger();

    // Forgets the peer's client, so that a new one can begin. Its agent is halted.
    void restart(int peer, Path path);

    const Match& match() const { return runner_.match(); }
    std::span<const Command> played() const { return played_; }  // in the last step
    const Session& session(int peer) const { return sessions_[peer]; }
    const royale::World& shown_to(int peer) const;  // the match, or the delayed one
    Suspicions suspicions(AgentId agent) const;

private:
    // An update of this tick.
    struct Due {
        Session* session = nullptr;
        VisibilityCache* visibility = nullptr;
        int beat = 0;
        bool throttled = false;
        int region = 0;

        // Of its scene, once that is composed.
        Subscription area;
        int neighbours = 0;
    };

    // The working memory of one region.
    struct Workspace {
        Scene scene;
        Update update;
        NetMetrics metrics;
    };

    bool read_report(Session& session, ByteView message, Micros now);
    void handle_request(Session& session, const Record& request);
    void dismiss(Session& session);

    int rate_of(const Session& session, bool throttled) const;
    VisibilityCache& visibility_for(Session& session);
    void list_due(Micros now);
    void assign_regions(int regions);
    void write_update(Due& due, Workspace& workspace, Micros now) const;
    void send_update(const Due& due, Outbox& outbox);

    NetConfig config_;
    NetMetrics& metrics_;
    MatchRunner& runner_;
    const royale::World& world_;
    VisibilityCache visibility_;
    std::optional<DelayedMatch> delayed_match_;
    DeathCams death_cams_;
    AimMonitor aim_monitor_;
    std::vector<Session> sessions_;
    CommandQueue commands_;
    std::span<const Command> played_;
    std::int64_t pushes_ = 0;
    bool visibility_current_ = false;

    // Scratch.
    Compressor compressor_;
    Report report_;
    std::vector<Due> due_;
    std::vector<Workspace> workspaces_;
};

}  // namespace ringfall::net

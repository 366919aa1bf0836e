#pragma once

#include "engine/control/command_queue.hpp"
#include "engine/control/runner.hpp"
#include "net/server/aim_monitor.hpp"
#include "net/server/death_cams.hpp"
#include "net/server/delayed_match.hpp"
#include "net/server/scene.hpp"
#include "net/server/session.hpp"

namespace ringfall::net {

// The authority of one royale match. It takes datagrams and gives datagrams, and knows nothing of
// what carries them. Peer N plays agent N; those beyond the roster only watch.
//
// A tick is receive() for what has come, then step(), review() and push(). Once the match is over,
// it is receive() and push() alone.
class Server {
public:
    // It takes its peers' seats of a runner at tick 0, which must outlive it.
    Server(MatchRunner& runner, int peers, const NetConfig& config, NetMetrics& metrics);

    void receive(int peer, ByteView datagram, Micros now);
    void step();
    void review();
    void push(Micros now, Outbox& outbox);

    const Match& match() const { return runner_.match(); }
    std::span<const Command> played() const { return played_; }  // in the last step
    const Session& session(int peer) const { return sessions_[peer]; }
    Suspicions suspicions(AgentId agent) const;

private:
    bool read_report(Session& session, ByteView message, Micros now);
    void grant(Session& session, const Record& request);
    void dismiss(Session& session);

    int rate_of(const Session& session, bool throttled) const;
    VisibilityCache& visibility_for(Session& session);
    void begin_update(Session& session, const VisibilityCache& visibility, Micros now);
    void send_update(Session& session, int beat, bool throttled, Micros now, Outbox& outbox);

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
    Scene scene_;
    Report report_;
    Update update_;
    Bytes message_;
};

}  // namespace ringfall::net

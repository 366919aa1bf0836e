#pragma once

#include "net/server/death_cams.hpp"
#include "net/server/echo.hpp"
#include "net/server/scene.hpp"
#include "net/server/session.hpp"
#include "net/server/watchdog.hpp"

namespace ringfall::net {

// The authority of one royale match. It takes datagrams and gives datagrams, and knows nothing of
// what carries them. Peer N plays agent N; those beyond the roster only watch.
//
// A tick is receive() for what has come, then step(), review() and push(). Once the match is over,
// it is receive() and push() alone.
class Server {
public:
    Server(const Scenario& scenario, Seed seed, int peers, const Terms& terms, Meters& meters);

    void receive(int peer, ByteView datagram, Micros now);
    void step();
    void review();
    void push(Micros now, Outbox& outbox);

    const Match& match() const { return *match_; }
    std::span<const Command> played() const { return played_; }  // in the last step
    const Session& session(int peer) const { return sessions_[peer]; }
    Suspicions suspicions(AgentId agent) const;

private:
    bool read_report(Session& session, ByteView message, Micros now);
    void grant(Session& session, const Record& request);
    void dismiss(Session& session);

    int rate_of(const Session& session, bool throttled) const;
    Outlook& outlook_for(Session& session);
    void begin_update(Session& session, const Outlook& outlook, Micros now);
    void send_update(Session& session, int beat, bool throttled, Micros now, Outbox& outbox);

    Terms terms_;
    Meters& meters_;
    std::unique_ptr<Match> match_;
    const royale::World& world_;
    Outlook outlook_;
    std::optional<Echo> echo_;
    DeathCams death_cams_;
    Watchdog watchdog_;
    std::vector<Session> sessions_;
    std::vector<Command> commands_;
    std::vector<Command> played_;
    std::int64_t pushes_ = 0;
    bool outlook_current_ = false;

    // Scratch.
    Compressor compressor_;
    Scene scene_;
    Report report_;
    Update update_;
    Bytes message_;
};

}  // namespace ringfall::net

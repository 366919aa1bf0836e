#pragma once

#include <deque>

#include "modes/royale/state/world.hpp"
#include "serve/room/json_input.hpp"
#include "serve/room/state_json.hpp"

namespace ringfall::serve {

// Stands between the server and one who plays in JSON. To the server it is a client like any
// other, so the same code culls what it gets and checks what it sends.
//
// A tick is take() for each input that has come, report(), the server's step and push, receive()
// for each datagram, and write().
class JsonPlayer {
public:
    JsonPlayer(const Scenario& scenario, int peer, const net::NetConfig& config,
               net::NetMetrics& metrics, bool wants_hashes);

    void take(const JsonInput& input, Micros now);
    void spectate(AgentId subject) { client_.spectate(subject); }
    void report(Micros now, net::Outbox& outbox);

    void receive(net::ByteView datagram, Micros now);

    // The messages of this tick. `shown` is the match that the server shows this peer.
    std::vector<std::string> write(const royale::World& shown);

private:
    struct Sent {
        std::int32_t sequence = 0;
        Tick tick = 0;
    };

    void halt_if_silent(Micros now);
    void witness(const royale::World& shown);
    void fill_state(const royale::World& shown);
    Json state_message();

    const Scenario& scenario_;
    int peer_;
    bool wants_hashes_;
    net::Client client_;
    InputPacer pacer_;

    std::int32_t played_ = 0;
    // When its last input came. Empty if it never sends `seen`, and once it has been halted.
    std::optional<Micros> heard_;
    std::optional<std::int32_t> seen_;  // an update's sequence
    std::deque<Sent> unseen_;
    Sent newest_;
    bool fresh_ = false;  // an update has come since the last write()

    ShownState state_;
    ObservationRows written_;
    std::size_t news_written_ = 0;
    Tick death_cam_written_ = none;
    Json sounds_;
    Json events_;

    // Whose events are wanted from the next step, and of which match.
    const royale::World* watched_ = nullptr;
    Tick watched_tick_ = none;
    AgentId watched_subject_ = none;
};

}  // namespace ringfall::serve

#pragma once

#include "serve/sockets/http.hpp"

namespace ringfall::serve {

// Tells the Agones sidecar of this pod how the server stands, over its REST interface. The sidecar
// may start later than the server, so each call is repeated until it succeeds.
class Agones {
public:
    enum class State { ready, allocated, shut_down };

    // It first asks where players reach this server, and tells `located` if the sidecar knows.
    Agones(EventLoop& loop, std::uint16_t port, std::function<void(const Url&)> located);

    void set_state(State state);

    // `done` is called when the sidecar has heard it, or after a few seconds.
    void shut_down(const std::function<void()>& done);

private:
    void call(const char* method, const char* path, std::function<void(const HttpResponse&)> done);
    void locate();
    void send_state();

    EventLoop& loop_;
    Url sidecar_;
    std::function<void(const Url&)> located_;
    std::function<void()> when_shut_down_;
    State wanted_ = State::ready;
    std::optional<State> told_;
    bool busy_ = true;  // with a call, or with the pause after one that failed
};

}  // namespace ringfall::serve

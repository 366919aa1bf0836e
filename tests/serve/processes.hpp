#pragma once

#include <sys/types.h>

#include "cli/harness.hpp"
#include "serve/sockets/http.hpp"

// Real servers on loopback. A wait fails only after two minutes, and only the swarm plays for a
// fixed time.

namespace testing {

using Words = std::vector<std::string>;

// Runs the sockets of a test, and the program in its scratch folder.
class Network : public Cli {
public:
    Network();

    void wait_until(const std::function<bool()>& condition);
    ringfall::serve::HttpResponse get(const ringfall::serve::Url& url, const std::string& target);
    ringfall::Json status(const ringfall::serve::Url& url);

    // Those in the folder `matches` whose names end so.
    Words files(std::string_view ending) const;

    ringfall::serve::EventLoop loop;
};

// `serve` or `gateway` on a free port. It is killed at the end of the scope.
class Daemon {
public:
    Daemon(Network& network, Words arguments, std::optional<std::uint16_t> agones_port = {});
    Daemon(const Daemon&) = delete;
    Daemon& operator=(const Daemon&) = delete;
    ~Daemon();

    void signal(int number) const;
    int wait();  // for its exit code

    ringfall::serve::Url url;

private:
    bool has_ended();

    Network& network_;
    Scratch outputs_;
    pid_t pid_ = 0;
    std::optional<int> exit_;
};

// A client of one WebSocket.
class Caller {
public:
    Caller(Network& network, const ringfall::serve::Url& url, const std::string& origin = "");

    void send(const ringfall::Json& message) const { socket->send(ringfall::to_line(message)); }

    // The next message of this type, or null once the socket has closed.
    ringfall::Json next(std::string_view type);

    std::shared_ptr<ringfall::serve::WebSocket> socket;

private:
    struct Inbox {
        std::vector<ringfall::Json> messages;
        bool closed = false;
    };

    Network& network_;
    std::shared_ptr<Inbox> inbox_ = std::make_shared<Inbox>();
    std::size_t read_ = 0;
};

// Queues at a lobby, and returns the message `seat`.
ringfall::Json queue_at(Network& network, const ringfall::serve::Url& lobby,
                        const std::string& name);

// Takes the seat, and waits for the first state.
Caller play_at(Network& network, const ringfall::serve::Url& lobby, const ringfall::Json& seat);

}  // namespace testing

#pragma once

#include <chrono>
#include <functional>
#include <memory>

// This folder is a plain interface to Asio and Beast, whose headers are slow to compile. Failures
// to start something are a std::runtime_error that names the cause.

namespace ringfall::serve {

// Every callback of this folder runs on the thread that calls run(). Only post() and stop() may be
// called from another. It must outlive all that is made with it.
class EventLoop {
public:
    using Task = std::function<void()>;

    EventLoop();
    ~EventLoop();

    // Until stop(). An exception of a callback leaves through it.
    void run();
    void stop();

    void post(Task task);
    void after(std::chrono::milliseconds delay, Task task);
    void every(std::chrono::milliseconds interval, Task task);

    // For each SIGINT and SIGTERM.
    void on_signal(std::function<void(int)> handle);

    struct State;
    State& state() { return *state_; }

private:
    std::unique_ptr<State> state_;
};

// Lets the process have as many sockets as the system allows it.
void raise_socket_limit();

}  // namespace ringfall::serve

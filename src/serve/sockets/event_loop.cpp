#include "serve/sockets/event_loop.hpp"

#include <sys/resource.h>

#include <boost/asio/post.hpp>

#include "serve/sockets/asio.hpp"

namespace ringfall::serve {
namespace {

void wait_for_signal(asio::signal_set& signals, std::function<void(int)> handle) {
    signals.async_wait([&signals, handle = std::move(handle)](ErrorCode error, int signal) {
        if (error) return;
        wait_for_signal(signals, handle);
        handle(signal);
    });
}

}  // namespace

EventLoop::EventLoop() : state_(std::make_unique<State>()) {}
EventLoop::~EventLoop() = default;

void EventLoop::run() {
    state_->context.restart();
    const auto even_without_work = asio::make_work_guard(state_->context);
    state_->context.run();
}

void EventLoop::stop() {
    post([this] { state_->context.stop(); });
}

void EventLoop::post(Task task) {
    asio::post(state_->context, std::move(task));
}

void EventLoop::after(std::chrono::milliseconds delay, Task task) {
    const auto timer = std::make_shared<asio::steady_timer>(state_->context, delay);
    timer->async_wait(Done([timer, task = std::move(task)](ErrorCode) { task(); }));
}

void EventLoop::every(std::chrono::milliseconds interval, Task task) {
    after(interval, [this, interval, task = std::move(task)] {
        every(interval, task);
        task();
    });
}

void EventLoop::on_signal(std::function<void(int)> handle) {
    wait_for_signal(state_->signals.emplace(state_->context, SIGINT, SIGTERM), std::move(handle));
}

void raise_socket_limit() {
    rlimit files{};
    if (getrlimit(RLIMIT_NOFILE, &files) != 0) return;
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
}

}  // namespace ringfall::serve

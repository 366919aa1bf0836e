#include "platform/signals.hpp"

#include <atomic>
#include <csignal>

namespace ringfall::platform {
namespace {

std::atomic<InterruptHandler> interrupt_handler = nullptr;

void end_by(int signal) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void on_signal(int signal) {
    const Interrupt interrupt = signal == SIGHUP ? Interrupt::hang_up : Interrupt::stop;
    if (!interrupt_handler.load()(interrupt)) end_by(signal);
}

}  // namespace

void catch_interrupts(InterruptHandler handler) {
    interrupt_handler = handler;
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        if (std::signal(signal, on_signal) == SIG_IGN) std::signal(signal, SIG_IGN);
    }
}

void catch_stop_always(InterruptHandler handler) {
    interrupt_handler = handler;
    std::signal(SIGINT, on_signal);
    std::signal(SIGTERM, on_signal);
}

void survive_failed_writes() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

void end_for_closed_pipe() {
    end_by(SIGPIPE);
}

}  // namespace ringfall::platform

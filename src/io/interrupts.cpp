#include "io/interrupts.hpp"

#include <unistd.h>

#include <array>
#include <csignal>

namespace ringfall {
namespace {

// A handler may take no lock, hence fixed slots. No command has half as many files open.
std::array<std::atomic<const char*>, 64> files_to_remove{};
std::atomic<bool> interrupts_deferred = false;
std::atomic<bool> stop_flag = false;
std::atomic<bool> process_is_ending = false;

void on_interrupt(int signal) {
    if (interrupts_deferred && signal != SIGHUP) {
        stop_flag = true;
        return;
    }
    process_is_ending = true;
    for (const std::atomic<const char*>& slot : files_to_remove) {
        if (const char* path = slot.load()) unlink(path);
    }
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

}  // namespace

void tidy_up_on_interrupt() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        // What nohup or a shell has switched off stays off.
        if (std::signal(signal, on_interrupt) == SIG_IGN) std::signal(signal, SIG_IGN);
    }
}

void defer_interrupts(bool deferred) {
    interrupts_deferred = deferred;
    if (!deferred) return;
    stop_flag = false;
    std::signal(SIGINT, on_interrupt);
    std::signal(SIGTERM, on_interrupt);
}

const std::atomic<bool>& stop_requested() {
    return stop_flag;
}

RemoveOnInterrupt::RemoveOnInterrupt(const std::filesystem::path& path)
    : path_(std::filesystem::absolute(path)) {
    for (std::atomic<const char*>& slot : files_to_remove) {
        const char* vacant = nullptr;
        if (!slot.compare_exchange_strong(vacant, path_.c_str())) continue;
        slot_ = &slot;
        break;
    }
}

RemoveOnInterrupt::~RemoveOnInterrupt() {
    if (slot_ != nullptr) *slot_ = nullptr;
    // A handler on another thread may still be reading the path.
    while (process_is_ending) pause();
}

}  // namespace ringfall

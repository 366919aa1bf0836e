#include "io/interrupts.hpp"

#include <array>
#include <thread>

#include "platform/files.hpp"
#include "platform/signals.hpp"

namespace ringfall {
namespace {

// A handler may take no lock, hence fixed slots. No command has half as many files open.
std::array<RemoveOnInterrupt::Slot, 64> files_to_remove{};
std::atomic<bool> interrupts_deferred = false;
std::atomic<bool> stop_flag = false;
std::atomic<bool> process_is_ending = false;

bool on_interrupt(platform::Interrupt interrupt) {
    if (interrupts_deferred && interrupt == platform::Interrupt::stop) {
        stop_flag = true;
        return true;
    }
    process_is_ending = true;
    for (const RemoveOnInterrupt::Slot& slot : files_to_remove) {
        if (const auto* path = slot.load()) platform::remove_file(path);
    }
    return false;
}

}  // namespace

void tidy_up_on_interrupt() {
    platform::catch_interrupts(on_interrupt);
}

void defer_interrupts(bool deferred) {
    interrupts_deferred = deferred;
    if (!deferred) return;
    stop_flag = false;
    platform::catch_stop_always(on_interrupt);
}

const std::atomic<bool>& stop_requested() {
    return stop_flag;
}

RemoveOnInterrupt::RemoveOnInterrupt(const std::filesystem::path& path)
    : path_(platform::absolute_path(path)) {
    for (Slot& slot : files_to_remove) {
        const std::filesystem::path::value_type* vacant = nullptr;
        if (!slot.compare_exchange_strong(vacant, path_.c_str())) continue;
        slot_ = &slot;
        break;
    }
}

RemoveOnInterrupt::~RemoveOnInterrupt() {
    if (slot_ != nullptr) *slot_ = nullptr;
    // A handler on another thread may still be reading the path.
    while (process_is_ending) std::this_thread::sleep_for(std::chrono::seconds(1));
}

}  // namespace ringfall

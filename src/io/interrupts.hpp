#pragma once

#include <atomic>
#include <filesystem>

// What Ctrl-C, SIGTERM and the closing of the terminal do. The library leaves them to the program
// that embeds it.

namespace ringfall {

// From now on they first remove the files that are marked below, and then end the process.
void tidy_up_on_interrupt();

// While they are deferred, Ctrl-C and SIGTERM only set the flag, which whatever waits must poll.
void defer_interrupts(bool deferred);
const std::atomic<bool>& stop_requested();

// Marks a file as useless, should the process be interrupted while this lives.
class RemoveOnInterrupt {
public:
    using Slot = std::atomic<const std::filesystem::path::value_type*>;

    explicit RemoveOnInterrupt(const std::filesystem::path& path);
    RemoveOnInterrupt(const RemoveOnInterrupt&) = delete;
    RemoveOnInterrupt& operator=(const RemoveOnInterrupt&) = delete;
    ~RemoveOnInterrupt();

private:
    std::filesystem::path path_;
    Slot* slot_ = nullptr;
};

}  // namespace ringfall

#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>

namespace ringfall {

// Hands each index below a count to one of several threads, in rising order.
class WorkQueue {
public:
    explicit WorkQueue(std::uint64_t count) : count_(count) {}

    // Nothing once all are taken or the work is cancelled.
    std::optional<std::uint64_t> take();

    void cancel() { cancelled_ = true; }
    bool cancelled() const { return cancelled_; }

private:
    std::uint64_t count_;
    std::atomic<std::uint64_t> next_ = 0;
    std::atomic<bool> cancelled_ = false;
};

// Calls `worker` once on each of `jobs` threads, the caller's among them, to share out `count`
// tasks. A worker takes tasks until none is left, and so can reuse its bots or buffers. 0 jobs is
// one for each core, and there are never more jobs than tasks, except one for no task. The first
// exception cancels the queue, and is thrown on when all workers have returned.
void parallel_for(std::uint64_t count, int jobs, const std::function<void(WorkQueue&)>& worker);

}  // namespace ringfall

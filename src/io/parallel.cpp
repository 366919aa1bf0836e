#include "io/parallel.hpp"

#include <sched.h>

#include <algorithm>
#include <exception>
#include <thread>
#include <vector>

namespace ringfall {

int available_cores() {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

std::optional<std::uint64_t> WorkQueue::take() {
    if (cancelled_) return std::nullopt;
    const std::uint64_t index = next_++;
    return index < count_ ? std::optional(index) : std::nullopt;
}

void parallel_for(std::uint64_t count, int jobs, const std::function<void(WorkQueue&)>& worker) {
    WorkQueue queue(count);
    std::atomic<bool> failed = false;
    std::exception_ptr failure;
    const auto keep_failure = [&] {
        if (!failed.exchange(true)) failure = std::current_exception();
        queue.cancel();
    };
    const auto work = [&] {
        try {
            worker(queue);
        } catch (...) {
            keep_failure();
        }
    };
    const auto threads = std::min<std::uint64_t>(jobs > 0 ? jobs : available_cores(), count);
    std::vector<std::thread> others;
    try {
        while (others.size() + 1 < threads) others.emplace_back(work);
    } catch (...) {
        keep_failure();
    }
    work();
    for (std::thread& thread : others) thread.join();
    if (failure) std::rethrow_exception(failure);
}

}  // namespace ringfall

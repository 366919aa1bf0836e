#include "io/parallel.hpp"

#include <algorithm>
#include <exception>
#include <thread>
#include <vector>

#include "platform/processor.hpp"

namespace ringfall {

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
    const auto threads =
        std::min<std::uint64_t>(jobs > 0 ? jobs : platform::available_cores(), count);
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

#include "io/parallel.hpp"

#include <sched.h>

#include <algorithm>
#include <thread>
#include <vector>

#include "core/error.hpp"
#include "support/catch.hpp"

using namespace ringfall;

namespace {

int workers_started(std::uint64_t count, int jobs) {
    std::atomic<int> started = 0;
    parallel_for(count, jobs, [&](WorkQueue&) { ++started; });
    return started;
}

}  // namespace

TEST_CASE("every task is done once, whatever the number of jobs") {
    std::vector<std::atomic<int>> done(1000);
    parallel_for(done.size(), GENERATE(0, 1, 7), [&](WorkQueue& queue) {
        while (const auto index = queue.take()) ++done.at(*index);
    });
    CHECK(std::ranges::all_of(done, [](const auto& times) { return times == 1; }));
}

TEST_CASE("there are as many workers as jobs, but no more than tasks") {
    CHECK(workers_started(100, 5) == 5);
    CHECK(workers_started(2, 5) == 2);
}

TEST_CASE("a worker's failure ends endless work, and reaches the caller") {
    const auto worker = [](WorkQueue& queue) {
        while (const auto index = queue.take()) {
            if (*index == 50) fail("task {} failed", *index);
        }
    };
    CHECK_THROWS_WITH(parallel_for(UINT64_MAX, 4, worker), "task 50 failed");
}

#ifdef __linux__
TEST_CASE("a thread that is pinned to one core gets one job by default") {
    int pinned = -1;
    int by_default = 0;
    int on_request = 0;
    // Affinity belongs to a thread, so the other tests keep theirs.
    std::thread([&] {
        cpu_set_t one_core{};
        CPU_SET(sched_getcpu(), &one_core);
        pinned = sched_setaffinity(0, sizeof one_core, &one_core);
        by_default = workers_started(100, 0);
        on_request = workers_started(100, 3);
    }).join();
    REQUIRE(pinned == 0);
    CHECK(by_default == 1);
    CHECK(on_request == 3);
}
#endif

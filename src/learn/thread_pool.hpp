#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "io/parallel.hpp"

namespace ringfall::learn {

// As parallel_for(), but its threads wait between calls: a step is too short to start them anew.
class ThreadPool {
public:
    // The caller's thread is one of them.
    explicit ThreadPool(int threads);
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;
    ~ThreadPool();

    // Calls task() for each index below the count. The first exception is thrown on at the end.
    void for_each(std::size_t count, const std::function<void(std::size_t)>& task);

private:
    void serve();
    void work();
    void stop();

    std::mutex mutex_;
    std::condition_variable started_;
    std::condition_variable finished_;
    std::uint64_t round_ = 0;
    std::size_t busy_ = 0;
    bool stopping_ = false;

    const std::function<void(std::size_t)>* task_ = nullptr;
    std::size_t count_ = 0;
    std::size_t chunk_ = 1;
    std::optional<WorkQueue> chunks_;
    std::exception_ptr failure_;
    std::vector<std::thread> threads_;
};

}  // namespace ringfall::learn

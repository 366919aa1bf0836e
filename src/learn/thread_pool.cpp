#include "learn/thread_pool.hpp"

#include <utility>

namespace ringfall::learn {

ThreadPool::ThreadPool(int threads) {
    try {
        while (std::ssize(threads_) + 1 < threads) threads_.emplace_back([this] { serve(); });
    } catch (...) {
        stop();
        throw;
    }
}

ThreadPool::~ThreadPool() {
    stop();
}

void ThreadPool::stop() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
    }
    started_.notify_all();
    for (std::thread& thread : threads_) thread.join();
}

void ThreadPool::for_each(std::size_t count, const std::function<void(std::size_t)>& task) {
    constexpr std::size_t chunks_a_thread = 8;  // so that a slow match does not hold up the rest
    std::unique_lock lock(mutex_);
    task_ = &task;
    count_ = count;
    chunk_ = std::max<std::size_t>(1, count / (chunks_a_thread * (threads_.size() + 1)));
    chunks_.emplace((count + chunk_ - 1) / chunk_);
    busy_ = threads_.size();
    ++round_;
    lock.unlock();
    started_.notify_all();
    work();
    lock.lock();
    finished_.wait(lock, [this] { return busy_ == 0; });
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void ThreadPool::serve() {
    std::unique_lock lock(mutex_);
    for (std::uint64_t done = 0;; ++done) {
        started_.wait(lock, [&] { return stopping_ || round_ > done; });
        if (stopping_) return;
        lock.unlock();
        work();
        lock.lock();
        if (--busy_ == 0) finished_.notify_one();
    }
}

void ThreadPool::work() {
    while (const std::optional<std::uint64_t> chunk = chunks_->take()) {
        for (std::size_t i = *chunk * chunk_; i < std::min((*chunk + 1) * chunk_, count_); ++i) {
            try {
                (*task_)(i);
            } catch (...) {
                const std::scoped_lock lock(mutex_);
                if (!failure_) failure_ = std::current_exception();
            }
        }
    }
}

}  // namespace ringfall::learn

#pragma once

#include <atomic>
#include <memory>

namespace ringfall {

// A value made on first use, by a pure function. Threads that race each make one and all but the
// first discard theirs, so nobody waits and nobody can tell who was first.
template <class Value>
class Lazy {
public:
    Lazy() = default;
    Lazy(const Lazy&) = delete;
    Lazy& operator=(const Lazy&) = delete;
    ~Lazy() { delete value_.load(); }

    const Value* peek() const { return value_.load(std::memory_order_acquire); }

    template <class Make>
    const Value& get(Make&& make) const {
        const Value* known = peek();
        if (known) return *known;
        auto made = std::make_unique<const Value>(make());
        return value_.compare_exchange_strong(known, made.get()) ? *made.release() : *known;
    }

private:
    mutable std::atomic<const Value*> value_ = nullptr;
};

}  // namespace ringfall

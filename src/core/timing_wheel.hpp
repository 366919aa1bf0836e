#pragma once

#include <utility>

#include "core/fixed.hpp"
#include "core/lanes.hpp"

namespace ringfall {

// A tick for each id, and the ids whose tick has come. It is a timing wheel, so a tick costs only a
// bit for each id that is not due.
class TimingWheel {
public:
    // All are due from tick 0.
    explicit TimingWheel(std::size_t ids)
        : ticks_(ids), width_((ids + 63) / 64), words_((spokes + 1) * width_) {
        for (std::size_t id = 0; id < ids; ++id) flip(narrow(static_cast<std::int64_t>(id)));
    }

    void set(std::int32_t id, Tick tick) {
        flip(id);
        ticks_[id] = tick;
        flip(id);
    }

    // Calls visit(id), in order, for each whose tick is `now` or earlier; it may set that id anew.
    // `now` never goes back.
    template <class Visit>
    void for_each_due(Tick now, Visit&& visit) {
        std::uint64_t* const due = &words_[spokes * width_];
        for (; reached_ < now; ++reached_) {
            std::uint64_t* const spoke = &words_[spoke_of(reached_ + 1) * width_];
            for (std::size_t i = 0; i < width_; ++i) due[i] |= std::exchange(spoke[i], 0);
        }
        for (std::size_t i = 0; i < width_; ++i) {
            for_each_bit(due[i], static_cast<int>(i * 64), [&](std::int32_t id) {
                if (ticks_[id] <= now) return visit(id);
                due[i] ^= bit_of(id);  // it waits for a later turn of the wheel
                flip(id);
            });
        }
    }

private:
    static constexpr std::size_t spokes = 512;

    static std::size_t spoke_of(Tick tick) { return static_cast<std::size_t>(tick) % spokes; }
    static std::uint64_t bit_of(std::int32_t id) { return std::uint64_t{1} << (id & 63); }

    void flip(std::int32_t id) {
        const std::size_t row = ticks_[id] <= reached_ ? spokes : spoke_of(ticks_[id]);
        words_[row * width_ + (id >> 6)] ^= bit_of(id);
    }

    std::vector<Tick> ticks_;
    std::size_t width_;                 // words in a row
    std::vector<std::uint64_t> words_;  // a row of bits for each spoke, and one for those due
    Tick reached_ = 0;
};

}  // namespace ringfall

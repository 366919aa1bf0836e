#pragma once

#include <algorithm>

#include "net/wire/noise.hpp"

namespace ringfall::net {

// The last few sounds that each agent heard, kept until all who watch it have had an update.
class SoundLog {
public:
    explicit SoundLog(std::size_t agents) : entries_(agents) {}

    void add(AgentId listener, Tick tick, const royale::Sound& sound) {
        auto& entries = entries_[listener];
        std::shift_left(entries.begin(), entries.end(), 1);
        entries.back() = {tick, noise_of(sound)};
    }

    // Those after a tick, oldest first.
    void collect(AgentId listener, Tick after, std::vector<Noise>& noises) const {
        for (const Entry& entry : entries_[listener]) {
            if (entry.tick > after) noises.push_back(entry.noise);
        }
    }

private:
    struct Entry {
        Tick tick = none;
        Noise noise;
    };

    std::vector<std::array<Entry, most_noises>> entries_;
};

}  // namespace ringfall::net

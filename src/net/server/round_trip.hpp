#pragma once

#include "net/metrics.hpp"
#include "net/wire/messages.hpp"

namespace ringfall::net {

// Numbers a client's updates, and times their acknowledgements.
class RoundTrip {
public:
    // Returns the new update's sequence.
    std::int32_t send(Micros now, Tick tick) {
        departures_[++sent_ % departures_.size()] = {now, tick};
        return sent_;
    }

    void acknowledge(const Report& report, Micros now, NetMetrics& metrics) {
        if (report.receipt.newest <= acknowledged_) return;
        acknowledged_ = report.receipt.newest;
        if (!remembers(acknowledged_)) return;
        const Micros sample =
            std::max<Micros>(0, now - departure(acknowledged_).time - report.held);
        metrics.round_trip.add(sample / 100);
        if (last_) metrics.jitter.add(std::abs(sample - *last_) / 100);
        // RFC 6298's averages.
        deviation_ = last_ ? deviation_ + (std::abs(sample - mean_) - deviation_) / 4 : 0;
        mean_ = last_ ? mean_ + (sample - mean_) / 8 : sample;
        last_ = sample;
    }

    std::int32_t sent() const { return sent_; }
    std::int32_t unacknowledged() const { return sent_ - acknowledged_; }
    Micros deviation() const { return deviation_; }

    // What is not confirmed after this long is sent again.
    Micros patience() const { return mean_ + 4 * deviation_ + 100 * millisecond; }

    // How long the oldest update that is not acknowledged has been out.
    Micros lag(Micros now) const {
        if (acknowledged_ == sent_) return 0;
        return remembers(acknowledged_ + 1) ? now - departure(acknowledged_ + 1).time : INT64_MAX;
    }

    // The tick that an update showed; none if that is too long ago.
    Tick tick_of(std::int32_t sequence) const {
        return remembers(sequence) ? departure(sequence).tick : none;
    }

private:
    struct Departure {
        Micros time = 0;
        Tick tick = none;
    };

    bool remembers(std::int32_t sequence) const {
        return sequence > 0 && sent_ - sequence < std::ssize(departures_);
    }
    const Departure& departure(std::int32_t sequence) const {
        return departures_[sequence % departures_.size()];
    }

    std::array<Departure, 64> departures_;
    std::int32_t sent_ = 0;
    std::int32_t acknowledged_ = 0;
    std::optional<Micros> last_;
    Micros mean_ = 200 * millisecond;
    Micros deviation_ = 0;
};

}  // namespace ringfall::net

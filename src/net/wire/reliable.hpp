#pragma once

#include <map>

#include "net/config.hpp"
#include "net/wire/records.hpp"

// A reliable, ordered channel of records. It rides in the messages that flow anyway.

namespace ringfall::net {

// No more than this many records are sent ahead of the oldest that is not confirmed.
inline constexpr std::int32_t reliable_window = 512;

// Consecutive records of a channel.
struct Batch {
    std::int32_t first = 0;
    std::vector<Record> records;

    friend bool operator==(const Batch&, const Batch&) = default;
};

void put_batch(Bytes& out, const Batch& batch);
void take_batch(Reader& in, Batch& batch, int kinds);

class ReliableSender {
public:
    void push(const Record& record) { queue_.push_back(record); }
    bool idle() const { return queue_.empty(); }

    // The peer has this many in order. More than were pushed is ignored.
    void confirm(std::int32_t count, Micros now);

    // What is not yet sent, or all again once nothing was confirmed for `patience`. Returns the
    // bytes that its records take, at most `room`.
    int fill(Batch& batch, int room, Micros now, Micros patience);

private:
    std::vector<Record> queue_;  // from the oldest that is not confirmed
    std::int32_t confirmed_ = 0;
    std::int32_t sent_ = 0;
    Micros waiting_since_ = 0;
};

class ReliableReceiver {
public:
    std::int32_t count() const { return count_; }

    // Calls handle(record) for each that is now next in order.
    template <class Handle>
    void receive(const Batch& batch, Handle&& handle) {
        std::int32_t number = batch.first;
        for (const Record& record : batch.records) {
            if (number >= count_ && number < count_ + reliable_window)
                early_.emplace(number, record);
            ++number;
        }
        while (!early_.empty() && early_.begin()->first == count_) {
            ++count_;
            handle(early_.extract(early_.begin()).mapped());
        }
    }

private:
    std::int32_t count_ = 0;
    std::map<std::int32_t, Record> early_;
};

}  // namespace ringfall::net

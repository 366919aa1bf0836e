#include "net/wire/reliable.hpp"

#include <algorithm>

namespace ringfall::net {
namespace {

// A record travels as its difference from the one before, if that is of its kind.
Record base_for(std::int32_t kind, std::span<const Record> before) {
    return !before.empty() && before.back().kind == kind ? before.back() : Record{};
}

}  // namespace

void put_batch(Bytes& out, const Batch& batch) {
    put_varint(out, batch.records.size());
    if (batch.records.empty()) return;
    put_varint(out, batch.first);
    for (std::size_t i = 0; i < batch.records.size(); ++i) {
        const Record& record = batch.records[i];
        put_byte(out, record.kind);
        put_values(out, difference(record, base_for(record.kind, {batch.records.data(), i})));
    }
}

void take_batch(Reader& in, Batch& batch, int kinds) {
    const int count = in.number(reliable_window);
    batch.first = count == 0 ? 0 : in.number();
    batch.records.clear();
    for (int i = 0; i < count && in.ok(); ++i) {
        Record change{in.number(kinds - 1)};
        take_values(in, change);
        batch.records.push_back(sum(change, base_for(change.kind, batch.records)));
    }
}

void ReliableSender::confirm(std::int32_t count, Micros now) {
    if (count <= confirmed_ || count - confirmed_ > std::ssize(queue_)) return;
    queue_.erase(queue_.begin(), queue_.begin() + (count - confirmed_));
    confirmed_ = count;
    sent_ = std::max(sent_, count);
    waiting_since_ = now;
}

int ReliableSender::fill(Batch& batch, int room, Micros now, Micros patience) {
    if (sent_ == confirmed_ || now - waiting_since_ >= patience) {
        sent_ = confirmed_;
        waiting_since_ = now;
    }
    batch.first = sent_;
    batch.records.clear();
    int size = 0;
    const auto end = confirmed_ + std::min<std::int64_t>(std::ssize(queue_), reliable_window);
    for (; sent_ < end; ++sent_) {
        const Record& record = queue_[sent_ - confirmed_];
        const int more =
            1 + size_of_values(difference(record, base_for(record.kind, batch.records)));
        if (size + more > room) break;
        size += more;
        batch.records.push_back(record);
    }
    return size;
}

}  // namespace ringfall::net

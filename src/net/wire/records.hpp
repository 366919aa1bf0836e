#pragma once

#include "engine/state/record.hpp"
#include "net/wire/bytes.hpp"

// Entities, notices and commands are all Records, and travel in one form: a mask of the values
// that are not zero, then those values.

namespace ringfall::net {

inline constexpr int record_values = std::tuple_size_v<decltype(Record::values)>;

// Value by value and wrapping, with the kind of the first.
inline Record difference(Record record, const Record& base) {
    for (int i = 0; i < record_values; ++i)
        record.values[i] = narrow(std::int64_t{record.values[i]} - base.values[i]);
    return record;
}

inline Record sum(Record change, const Record& base) {
    for (int i = 0; i < record_values; ++i)
        change.values[i] = narrow(std::int64_t{change.values[i]} + base.values[i]);
    return change;
}

// These leave out the values before `first`, where a mask's lowest bit stands.
std::uint32_t mask_of(const Record& record, int first);
void put_masked(Bytes& out, const Record& record, std::uint32_t mask, int first);
void take_masked(Reader& in, Record& record, std::uint32_t mask, int first);
int size_of_masked(const Record& record, std::uint32_t mask, int first);

// The mask and the values together.
void put_values(Bytes& out, const Record& record, int first = 0);
void take_values(Reader& in, Record& record, int first = 0);
int size_of_values(const Record& record);

}  // namespace ringfall::net

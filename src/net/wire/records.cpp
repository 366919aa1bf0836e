#include "net/wire/records.hpp"

namespace ringfall::net {

std::uint32_t mask_of(const Record& record, int first) {
    std::uint32_t mask = 0;
    for (int i = 0; i < record_values; ++i) mask |= (record.values[i] != 0 ? 1U : 0U) << i;
    return mask >> first;
}

void put_masked(Bytes& out, const Record& record, std::uint32_t mask, int first) {
    for (; mask != 0; mask &= mask - 1)
        put_varint(out, zigzag(record.values[first + std::countr_zero(mask)]));
}

void take_masked(Reader& in, Record& record, std::uint32_t mask, int first) {
    in.require(mask >> (record_values - first) == 0);
    for (; mask != 0 && in.ok(); mask &= mask - 1)
        record.values[first + std::countr_zero(mask)] = in.signed_number();
}

int size_of_masked(const Record& record, std::uint32_t mask, int first) {
    int size = 0;
    for (; mask != 0; mask &= mask - 1)
        size += varint_size(zigzag(record.values[first + std::countr_zero(mask)]));
    return size;
}

void put_values(Bytes& out, const Record& record, int first) {
    const std::uint32_t mask = mask_of(record, first);
    put_varint(out, mask);
    put_masked(out, record, mask, first);
}

void take_values(Reader& in, Record& record, int first) {
    take_masked(in, record, in.number(), first);
}

int size_of_values(const Record& record) {
    const std::uint32_t mask = mask_of(record, 0);
    return varint_size(mask) + size_of_masked(record, mask, 0);
}

}  // namespace ringfall::net

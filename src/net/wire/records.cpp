#include "net/wire/records.hpp"

namespace ringfall::net {
namespace {

std::uint32_t mask_of(const Record& record, int first) {
    std::uint32_t mask = 0;
    for (int i = 0; i < record_values; ++i) mask |= (record.values[i] != 0 ? 1U : 0U) << i;
    return mask >> first;
}

}  // namespace

void put_values(Bytes& out, const Record& record, int first) {
    std::uint32_t mask = mask_of(record, first);
    put_varint(out, mask);
    for (; mask != 0; mask &= mask - 1)
        put_varint(out, zigzag(record.values[first + std::countr_zero(mask)]));
}

void take_values(Reader& in, Record& record, int first) {
    const std::uint32_t all = (1U << (record_values - first)) - 1;
    for (std::uint64_t mask = in.varint(all); mask != 0; mask &= mask - 1)
        record.values[first + std::countr_zero(mask)] = in.signed_number();
}

int size_of_values(const Record& record, int first) {
    std::uint32_t mask = mask_of(record, first);
    int size = varint_size(mask);
    for (; mask != 0; mask &= mask - 1)
        size += varint_size(zigzag(record.values[first + std::countr_zero(mask)]));
    return size;
}

}  // namespace ringfall::net

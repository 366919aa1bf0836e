#include "net/wire/compression.hpp"

#include <zstd.h>

namespace ringfall::net {
namespace {

// Shorter messages cost time and never get shorter.
constexpr std::size_t least_worth_shrinking = 256;

}  // namespace

struct Compressor::Context {
    std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> zstd{ZSTD_createCCtx(), ZSTD_freeCCtx};
};

Compressor::Compressor() : context_(std::make_unique<Context>()) {
    if (!context_->zstd) throw std::bad_alloc();
}

Compressor::~Compressor() = default;

ByteView Compressor::shrink(ByteView message) {
    if (message.size() < least_worth_shrinking) return {};
    packed_.resize(ZSTD_compressBound(message.size()));
    const std::size_t size = ZSTD_compressCCtx(context_->zstd.get(), packed_.data(), packed_.size(),
                                               message.data(), message.size(), 1);
    if (ZSTD_isError(size) != 0 || size >= message.size()) return {};
    return ByteView(packed_).first(size);
}

bool expand(ByteView packed, std::size_t most, Bytes& message) {
    message.resize(most);
    const std::size_t size = ZSTD_decompress(message.data(), most, packed.data(), packed.size());
    if (ZSTD_isError(size) != 0) return false;
    message.resize(size);
    return true;
}

}  // namespace ringfall::net

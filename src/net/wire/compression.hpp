#pragma once

#include <memory>

#include "net/wire/bytes.hpp"

namespace ringfall::net {

// zstd, with its working memory. One serves all clients of a room.
class Compressor {
public:
    Compressor();
    ~Compressor();

    // Valid until the next call; empty unless it is shorter than the message.
    ByteView shrink(ByteView message);

private:
    struct Context;
    std::unique_ptr<Context> context_;
    Bytes packed_;
};

// False if the bytes are no zstd frame, or hold more than `most`.
bool expand(ByteView packed, std::size_t most, Bytes& message);

}  // namespace ringfall::net

#include "view/deflate.hpp"

#include <zlib.h>

#include "core/error.hpp"

namespace ringfall {

std::string deflated(std::string_view bytes, DeflateEffort effort) {
    const auto length = static_cast<uLong>(bytes.size());
    uLongf size = compressBound(length);
    std::string packed(size, '\0');
    const int status =
        compress2(reinterpret_cast<Bytef*>(packed.data()), &size,
                  reinterpret_cast<const Bytef*>(bytes.data()), length,
                  effort == DeflateEffort::quick ? Z_BEST_SPEED : Z_DEFAULT_COMPRESSION);
    if (status != Z_OK) fail("cannot compress {} bytes: {}", bytes.size(), zError(status));
    packed.resize(size);
    return packed;
}

}  // namespace ringfall

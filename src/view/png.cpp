#include "view/png.hpp"

#include <png.h>

#include "core/error.hpp"

namespace ringfall {

std::string encode_png(const Image& image) {
    static_assert(sizeof(Color) == 3, "libpng reads the pixels in place");
    png_image header{};
    header.version = PNG_IMAGE_VERSION;
    header.width = image.width();
    header.height = image.height();
    header.format = PNG_FORMAT_RGB;

    // Room for pixels that do not compress at all, so that they are encoded only once.
    png_alloc_size_t size =
        image.pixels().size() * 4 + static_cast<std::size_t>(image.height()) + 1024;
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&header, bytes.data(), &size, 0, image.pixels().data(), 0,
                                  nullptr) == 0) {
        fail("cannot encode the picture: {}", std::string_view{header.message});
    }
    bytes.resize(size);
    bytes.shrink_to_fit();
    return bytes;
}

}  // namespace ringfall

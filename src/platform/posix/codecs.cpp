#include "platform/codecs.hpp"

#include <iconv.h>
#include <netinet/in.h>
#include <resolv.h>

#include <array>
#include <cerrno>
#include <memory>

namespace ringfall::platform {

std::string encode_base64(std::string_view bytes) {
    std::string text((bytes.size() + 2) / 3 * 4 + 1, '\0');  // with the zero that ends it
    b64_ntop(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), text.data(),
             text.size());
    text.pop_back();
    return text;
}

std::vector<std::uint8_t> decode_base64(const std::string& digits) {
    std::vector<std::uint8_t> bytes(digits.size() / 4 * 3);
    b64_pton(digits.c_str(), bytes.data(), bytes.size());
    return bytes;
}

std::optional<std::string> decode_text(std::string_view bytes, Encoding encoding) {
    constexpr std::array names{"UTF-16LE", "UTF-16BE", "WINDOWS-1252"};
    const std::size_t unit_bytes = encoding == Encoding::windows_1252 ? 1 : 2;
    const auto opened = iconv_open("UTF-8", names[static_cast<int>(encoding)]);
    if (reinterpret_cast<std::intptr_t>(opened) == -1) return std::nullopt;
    const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> converter(opened,
                                                                                      iconv_close);
    std::string text;
    std::array<char, 4096> block{};
    char* in = const_cast<char*>(bytes.data());  // iconv only reads it
    for (std::size_t left = bytes.size(); left > 0;) {
        char* out = block.data();
        std::size_t room = block.size();
        const bool stuck =
            iconv(converter.get(), &in, &left, &out, &room) == SIZE_MAX && errno != E2BIG;
        text.append(block.data(), out);
        if (!stuck) continue;
        text += "\uFFFD";
        in += unit_bytes;
        left -= unit_bytes;
    }
    return text;
}

}  // namespace ringfall::platform

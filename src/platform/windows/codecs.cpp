#include "platform/codecs.hpp"

#include <algorithm>

#include "platform/windows/api.hpp"

// It needs <windows.h> first.
#include <wincrypt.h>

namespace ringfall::platform {

std::string encode_base64(std::string_view bytes) {
    std::string text((bytes.size() + 2) / 3 * 4 + 1, '\0');  // with the zero that ends it
    auto room = static_cast<DWORD>(text.size());
    CryptBinaryToStringA(reinterpret_cast<const BYTE*>(bytes.data()),
                         static_cast<DWORD>(bytes.size()),
                         CRYPT_STRING_BASE64 | CRYPT_STRING_NOCRLF, text.data(), &room);
    text.pop_back();
    return text;
}

std::vector<std::uint8_t> decode_base64(const std::string& digits) {
    std::vector<std::uint8_t> bytes(digits.size() / 4 * 3);
    auto room = static_cast<DWORD>(bytes.size());
    CryptStringToBinaryA(digits.c_str(), static_cast<DWORD>(digits.size()), CRYPT_STRING_BASE64,
                         bytes.data(), &room, nullptr, nullptr);
    return bytes;
}

std::optional<std::string> decode_text(std::string_view bytes, Encoding encoding) {
    if (encoding == Encoding::windows_1252) {
        std::wstring text = to_utf16(bytes, 1252);
        // Windows gives control characters for the five bytes that this encoding does not define.
        std::ranges::replace_if(
            text, [](wchar_t unit) { return unit >= 0x80 && unit <= 0x9F; }, L'\uFFFD');
        return to_utf8(text);
    }
    const std::size_t high = encoding == Encoding::utf16_big_endian ? 0 : 1;
    std::wstring text(bytes.size() / 2, L'\0');
    for (std::size_t i = 0; i < text.size(); ++i) {
        text[i] = static_cast<wchar_t>(static_cast<std::uint8_t>(bytes[2 * i + high]) << 8 |
                                       static_cast<std::uint8_t>(bytes[2 * i + 1 - high]));
    }
    return to_utf8(text);
}

}  // namespace ringfall::platform

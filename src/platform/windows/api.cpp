#include "platform/windows/api.hpp"

#include <array>

#include "platform/files.hpp"

namespace ringfall::platform {
namespace {

// As std::system_category(), but its messages are UTF-8.
class WindowsErrors final : public std::error_category {
public:
    const char* name() const noexcept override { return "windows"; }

    std::string message(int number) const override {
        std::array<wchar_t, 512> buffer{};
        const DWORD length = FormatMessageW(
            FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS |
                FORMAT_MESSAGE_MAX_WIDTH_MASK,
            nullptr, number, 0, buffer.data(), static_cast<DWORD>(buffer.size()), nullptr);
        std::string text = to_utf8({buffer.data(), length});
        text.erase(text.find_last_not_of(". \r\n") + 1);
        return text.empty() ? "Windows error " + std::to_string(number) : text;
    }

    std::error_condition default_error_condition(int number) const noexcept override {
        switch (number) {
            case ERROR_FILE_EXISTS:
            case ERROR_ALREADY_EXISTS: return std::errc::file_exists;
            case ERROR_BROKEN_PIPE:
            case ERROR_NO_DATA:
            case ERROR_PIPE_NOT_CONNECTED: return std::errc::broken_pipe;
            default: return {number, *this};
        }
    }
};

}  // namespace

std::wstring to_utf16(std::string_view text, UINT code_page) {
    const auto size = static_cast<int>(text.size());
    std::wstring wide(text.size(), L'\0');
    wide.resize(MultiByteToWideChar(code_page, 0, text.data(), size, wide.data(), size));
    return wide;
}

std::string to_utf8(std::wstring_view text) {
    const auto convert = [text](char* out, std::size_t room) {
        return WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), out,
                                   static_cast<int>(room), nullptr, nullptr);
    };
    std::string bytes(convert(nullptr, 0), '\0');
    convert(bytes.data(), bytes.size());
    return bytes;
}

std::error_code system_error(int number) {
    static const WindowsErrors category;
    return {number, category};
}

std::error_code last_error() {
    return system_error(static_cast<int>(GetLastError()));
}

}  // namespace ringfall::platform

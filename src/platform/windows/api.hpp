#pragma once

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <memory>
#include <string>
#include <string_view>
#include <system_error>

// What all calls of Windows need. They take UTF-16, which unlike the narrow calls' text does not
// depend on the user's language.

namespace ringfall::platform {

struct CloseOwnedHandle {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, CloseOwnedHandle>;

// Null for either of the two values by which Windows says that a call failed.
inline Handle owned(HANDLE handle) {
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

// Both give U+FFFD for what is no character.
std::wstring to_utf16(std::string_view text, UINT code_page = CP_UTF8);
std::string to_utf8(std::wstring_view text);

std::error_code last_error();

// For the many calls that fill a buffer and return the length of the text, or else the room that
// they need. Empty on failure.
template <class Call>
std::wstring text_from(Call call) {
    std::wstring text(call(nullptr, 0), L'\0');
    const DWORD length = call(text.data(), static_cast<DWORD>(text.size()));
    text.resize(length < text.size() ? length : 0);
    return text;
}

}  // namespace ringfall::platform

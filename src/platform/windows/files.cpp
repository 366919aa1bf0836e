#include "platform/files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <random>
#include <utility>

#include "core/error.hpp"
#include "platform/windows/api.hpp"

namespace ringfall::platform {
namespace {

std::error_code error_unless(bool succeeded) {
    return succeeded ? std::error_code() : last_error();
}

// Others may use the file meanwhile, as on POSIX: SQLite fills an export's, and Ctrl-C removes it.
HANDLE open_shared(const std::filesystem::path& path, DWORD access, DWORD disposition,
                   DWORD flags = FILE_ATTRIBUTE_NORMAL) {
    return CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                       nullptr, disposition, flags, nullptr);
}

bool has_attribute(const std::filesystem::path& path, DWORD attribute) {
    const DWORD attributes = GetFileAttributesW(path.c_str());
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & attribute) != 0;
}

// NUL, CON, COM1 and named pipes. Opening a pipe to find out would use it up.
bool is_device(const std::filesystem::path& path) {
    return absolute_path(path).native().starts_with(LR"(\\.\)");
}

// With links, junctions, mapped drives and short names resolved; empty if it does not exist.
std::wstring final_name(const std::filesystem::path& path) {
    const Handle file = owned(open_shared(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS));
    if (!file) return {};
    return text_from([&](wchar_t* out, DWORD room) {
        return GetFinalPathNameByHandleW(file.get(), out, room, FILE_NAME_NORMALIZED);
    });
}

std::wstring resolved_as_far_as_it_exists(const std::filesystem::path& absolute) {
    if (std::wstring name = final_name(absolute); !name.empty()) return name;
    if (!absolute.has_relative_path()) return absolute.native();
    std::wstring folder = resolved_as_far_as_it_exists(absolute.parent_path());
    if (!folder.ends_with(L'\\')) folder += L'\\';
    return folder + absolute.filename().native();
}

}  // namespace

InputStream open_for_reading(const std::filesystem::path& path) {
    InputStream stream(_wfopen(path.c_str(), L"rbN"));
    if (!stream && has_attribute(path, FILE_ATTRIBUTE_DIRECTORY)) errno = EISDIR;
    return stream;
}

std::error_code WritableFile::create(const std::filesystem::path& path) {
    handle_ = reinterpret_cast<std::intptr_t>(open_shared(path, GENERIC_WRITE, CREATE_NEW));
    return error_unless(handle_ != closed);
}

std::error_code WritableFile::open_existing(const std::filesystem::path& path) {
    if (has_attribute(path, FILE_ATTRIBUTE_DIRECTORY))
        return std::make_error_code(std::errc::is_a_directory);
    handle_ = reinterpret_cast<std::intptr_t>(open_shared(path, GENERIC_WRITE, OPEN_EXISTING));
    return error_unless(handle_ != closed);
}

std::error_code WritableFile::write(std::string_view bytes) {
    constexpr std::size_t most_at_once = 16 << 20;  // network drives refuse much larger writes
    while (!bytes.empty()) {
        const auto size = static_cast<DWORD>(std::min(bytes.size(), most_at_once));
        DWORD written = 0;
        if (!WriteFile(reinterpret_cast<HANDLE>(handle_), bytes.data(), size, &written, nullptr))
            return last_error();
        bytes.remove_prefix(written);
    }
    return {};
}

std::error_code WritableFile::sync() {
    return error_unless(FlushFileBuffers(reinterpret_cast<HANDLE>(handle_)) ||
                        GetLastError() == ERROR_INVALID_FUNCTION);
}

std::error_code WritableFile::close() {
    if (handle_ == closed) return {};
    return error_unless(CloseHandle(reinterpret_cast<HANDLE>(std::exchange(handle_, closed))));
}

// Windows refuses while any program has either file open, as virus scanners do for a moment.
std::error_code replace_file(const std::filesystem::path& from, const std::filesystem::path& to) {
    constexpr DWORD pause_ms = 50;
    constexpr DWORD patience_ms = 2000;
    for (DWORD waited_ms = 0;; waited_ms += pause_ms) {
        if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING)) return {};
        const DWORD error = GetLastError();
        const bool in_use = error == ERROR_ACCESS_DENIED || error == ERROR_SHARING_VIOLATION;
        if (!in_use || waited_ms >= patience_ms) return system_error(static_cast<int>(error));
        Sleep(pause_ms);
    }
}

void remove_file(const wchar_t* path) {
    DeleteFileW(path);
}

bool is_special_file(const std::filesystem::path& path) {
    return is_device(path) || has_attribute(path, FILE_ATTRIBUTE_DIRECTORY);
}

std::filesystem::path absolute_path(const std::filesystem::path& path) {
    return text_from([&](wchar_t* out, DWORD room) {
        return GetFullPathNameW(path.c_str(), room, out, nullptr);
    });
}

std::string canonical_name(const std::filesystem::path& path) {
    const std::filesystem::path absolute = absolute_path(path);
    if (absolute.empty() || is_device(absolute)) return {};
    std::wstring name = resolved_as_far_as_it_exists(absolute);
    CharUpperBuffW(name.data(), static_cast<DWORD>(name.size()));  // letter case does not count
    return to_utf8(name);
}

// Access lists can only be tried, and whoever tried has the better message.
std::error_code reason_unwritable(const std::filesystem::path& path) {
    if (!has_attribute(path, FILE_ATTRIBUTE_READONLY)) return {};
    return system_error(ERROR_ACCESS_DENIED);
}

bool is_on_network(const std::filesystem::path& path) {
    return final_name(path).starts_with(LR"(\\?\UNC\)");
}

// Windows limits only the C library's streams, which SQLite does not use.
void allow_open_files(std::size_t /*count*/) {}

// The folder of temporary files is the user's own.
std::filesystem::path make_temporary_folder() {
    const std::filesystem::path parent =
        text_from([](wchar_t* out, DWORD room) { return GetTempPathW(room, out); });
    std::random_device random;
    while (true) {
        std::filesystem::path folder = parent / fmt::format("ringfall-{:08x}", random());
        if (CreateDirectoryW(folder.c_str(), nullptr)) return folder;
        if (const std::error_code error = last_error(); error != std::errc::file_exists)
            fail("cannot make a temporary folder: {}; set TMP to a writable place",
                 error.message());
    }
}

}  // namespace ringfall::platform

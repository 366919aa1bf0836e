#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>

// What the standard library cannot do with files, or does differently on Windows. Whatever the
// system, a path in a std::string is UTF-8, and no line ends are translated.

namespace ringfall::platform {

struct CloseStream {
    void operator()(std::FILE* stream) const { std::fclose(stream); }
};
using InputStream = std::unique_ptr<std::FILE, CloseStream>;

// Null on failure, with the cause in errno. A folder gives EISDIR, here or at the first read.
InputStream open_for_reading(const std::filesystem::path& path);

// Unbuffered, and not inherited by child processes.
class WritableFile {
public:
    WritableFile() = default;
    WritableFile(const WritableFile&) = delete;
    WritableFile& operator=(const WritableFile&) = delete;
    // NOLINTNEXTLINE(bugprone-unused-return-value): who needs the error closes it first
    ~WritableFile() { close(); }

    // Gives std::errc::file_exists if the name is taken.
    std::error_code create(const std::filesystem::path& path);
    std::error_code open_existing(const std::filesystem::path& path);

    // Gives std::errc::broken_pipe if nobody reads it any more.
    std::error_code write(std::string_view bytes);

    // Waits until the bytes are on the disk, if the file system can tell.
    std::error_code sync();
    std::error_code close();

private:
    static constexpr std::intptr_t closed = -1;

    std::intptr_t handle_ = closed;  // a descriptor, or a HANDLE
};

// In one step, so that `to` is always either the old file or the new one.
std::error_code replace_file(const std::filesystem::path& from, const std::filesystem::path& to);

// May be called in an interrupt's handler.
void remove_file(const std::filesystem::path::value_type* path);

// Whether the path names a device, a pipe, a folder or anything else that is no plain file.
bool is_special_file(const std::filesystem::path& path);

// Unlike MinGW's std::filesystem::absolute(), it keeps \\server\share intact.
std::filesystem::path absolute_path(const std::filesystem::path& path);

// The same text for all spellings of a path and all symbolic links to it, whether or not the file
// exists. Empty if that cannot be worked out.
std::string canonical_name(const std::filesystem::path& path);

// Why the file could be neither changed nor made in its folder; no error if it could.
std::error_code reason_unwritable(const std::filesystem::path& path);

// Whether the file is on a volume that other machines may share.
bool is_on_network(const std::filesystem::path& path);

// Raises the limit on open files to `count`, as far as that is allowed.
void allow_open_files(std::size_t count);

// A new folder for this user alone, among the system's temporary files. An Error says what to do.
std::filesystem::path make_temporary_folder();

// For a number that a library has from errno, or on Windows from GetLastError().
std::error_code system_error(int number);

}  // namespace ringfall::platform

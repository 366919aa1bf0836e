#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "core/error.hpp"
#include "io/interrupts.hpp"
#include "platform/files.hpp"

namespace ringfall {

// Whoever read a pipe has left, as `head` does.
class PipeClosed : public Error {
public:
    using Error::Error;
};

// A file that appears under its name only once it is whole, so a failure never destroys an earlier
// one. Until then it is NAME.partial beside it (NAME.2.partial if that is taken). A device or pipe
// is written directly. It never replaces what the FileGuard protects. Every failure is an Error
// that names the file and the cause.
class OutputFile {
public:
    enum class IfUnfinished { remove, keep };

    explicit OutputFile(std::filesystem::path path, IfUnfinished policy = IfUnfinished::remove);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    // Unbuffered: what was written survives the process.
    void write(std::string_view bytes);
    void finish();

    // For when what is written so far has become worth keeping.
    void keep_if_unfinished();

    // Where the bytes are until finish(); empty when they go straight to a device.
    const std::filesystem::path& partial_path() const { return partial_; }

private:
    void open_partial();
    void check(std::error_code error) const;

    std::filesystem::path path_;
    std::filesystem::path partial_;
    std::optional<RemoveOnInterrupt> unwanted_;  // absent if the partial file is to be kept
    std::string required_start_;                 // of the first write, where it replaces an input
    platform::WritableFile file_;
};

void write_file(const std::filesystem::path& path, std::string_view bytes);

// With its parents, unless it exists.
void make_folder(const std::filesystem::path& folder);

}  // namespace ringfall

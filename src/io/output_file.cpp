#include "io/output_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <utility>

#include "io/file_guard.hpp"

namespace ringfall {

OutputFile::OutputFile(std::filesystem::path path, IfUnfinished policy) : path_(std::move(path)) {
    if (path_.empty()) fail("cannot write a file with an empty name");
    std::error_code unknown;
    const auto status = std::filesystem::status(path_, unknown);
    if (std::filesystem::exists(status) && !std::filesystem::is_regular_file(status)) {
        descriptor_ = open(path_.c_str(), O_WRONLY | O_CLOEXEC);
        if (descriptor_ < 0) fail_with(errno);
        return;
    }
    // Renaming would replace a link; writing through it is what its owner expects.
    if (std::filesystem::exists(status) && std::filesystem::is_symlink(path_, unknown)) {
        path_ = std::filesystem::canonical(path_);
    }
    required_start_ = claim_output(path_);
    open_partial();
    if (policy == IfUnfinished::remove) unwanted_.emplace(partial_);
}

void OutputFile::open_partial() {
    for (int attempt = 1; descriptor_ < 0; ++attempt) {
        partial_ = path_;
        partial_ += attempt == 1 ? ".partial" : fmt::format(".{}.partial", attempt);
        descriptor_ = open(partial_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (const int error_number = errno; descriptor_ < 0 && error_number != EEXIST) {
            release_output(path_, false);
            fail_with(error_number);
        }
    }
}

OutputFile::~OutputFile() {
    if (descriptor_ >= 0) close(descriptor_);
    if (unwanted_) unlink(partial_.c_str());
    if (!partial_.empty()) release_output(path_, false);
}

void OutputFile::write(std::string_view bytes) {
    if (!bytes.starts_with(required_start_)) refuse_to_replace_input(path_);
    required_start_.clear();
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
        if (written < 0 && errno == EINTR) continue;
        if (written < 0) fail_with(errno);
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
}

void OutputFile::finish() {
    if (!required_start_.empty()) refuse_to_replace_input(path_);
    if (!partial_.empty() && fsync(descriptor_) != 0 && errno != EINVAL) fail_with(errno);
    if (close(std::exchange(descriptor_, -1)) != 0) fail_with(errno);
    if (partial_.empty()) return;
    confirm_output(path_);
    if (rename(partial_.c_str(), path_.c_str()) != 0) fail_with(errno);
    unwanted_.reset();
    partial_.clear();
    release_output(path_, true);
}

void OutputFile::keep_if_unfinished() {
    unwanted_.reset();
}

void OutputFile::fail_with(int error_number) const {
    const std::string message = fmt::format("cannot write {}: {}", path_.string(),
                                            std::generic_category().message(error_number));
    if (error_number == EPIPE) throw PipeClosed(message);
    throw Error(message);
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.finish();
}

void make_folder(const std::filesystem::path& folder) {
    std::error_code error;
    if (!folder.empty()) std::filesystem::create_directories(folder, error);
    if (error) fail("cannot make the folder {}: {}", folder.string(), error.message());
}

}  // namespace ringfall

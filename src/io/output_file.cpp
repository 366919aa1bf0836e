#include "io/output_file.hpp"

#include <tuple>
#include <utility>

#include "io/file_guard.hpp"

namespace ringfall {

OutputFile::OutputFile(std::filesystem::path path, IfUnfinished policy) : path_(std::move(path)) {
    if (path_.empty()) fail("cannot write a file with an empty name");
    if (platform::is_special_file(path_)) {
        check(file_.open_existing(path_));
        return;
    }
    // Renaming would replace a link; writing through it is what its owner expects.
    std::error_code unknown;
    if (std::filesystem::exists(path_, unknown) && std::filesystem::is_symlink(path_, unknown)) {
        path_ = std::filesystem::canonical(path_);
    }
    required_start_ = claim_output(path_);
    open_partial();
    if (policy == IfUnfinished::remove) unwanted_.emplace(partial_);
}

void OutputFile::open_partial() {
    std::error_code error = std::make_error_code(std::errc::file_exists);
    for (int attempt = 1; error == std::errc::file_exists; ++attempt) {
        partial_ = path_;
        partial_ += attempt == 1 ? ".partial" : fmt::format(".{}.partial", attempt);
        error = file_.create(partial_);
    }
    if (error) release_output(path_, false);
    check(error);
}

OutputFile::~OutputFile() {
    std::ignore = file_.close();
    if (unwanted_) platform::remove_file(partial_.c_str());
    if (!partial_.empty()) release_output(path_, false);
}

void OutputFile::write(std::string_view bytes) {
    if (!bytes.starts_with(required_start_)) refuse_to_replace_input(path_);
    required_start_.clear();
    check(file_.write(bytes));
}

void OutputFile::finish() {
    if (!required_start_.empty()) refuse_to_replace_input(path_);
    if (!partial_.empty()) check(file_.sync());
    check(file_.close());
    if (partial_.empty()) return;
    confirm_output(path_);
    check(platform::replace_file(partial_, path_));
    unwanted_.reset();
    partial_.clear();
    release_output(path_, true);
}

void OutputFile::keep_if_unfinished() {
    unwanted_.reset();
}

void OutputFile::check(std::error_code error) const {
    if (!error) return;
    const std::string message = fmt::format("cannot write {}: {}", path_.string(), error.message());
    if (error == std::errc::broken_pipe) throw PipeClosed(message);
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

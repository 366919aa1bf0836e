#pragma once

#include <filesystem>

namespace ringfall {

// A new folder among the system's temporary files, removed with its contents at the scope's end.
class TemporaryFolder {
public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    const std::filesystem::path& path() const { return path_; }

    // Before the scope's end. On Windows it returns false while a file in the folder is open.
    bool remove() noexcept;

private:
    std::filesystem::path path_;
};

}  // namespace ringfall

#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace testing {

// A file of the checkout.
std::filesystem::path source_path(std::string_view relative);

// A public data file. Where the data is absent, this says so and marks the test as skipped.
std::optional<std::filesystem::path> data_path(std::string_view relative);

std::string read_all(const std::filesystem::path& path);

// A fresh folder, removed with its contents at the end of the scope.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(std::string_view name) const { return path_ / name; }
    std::filesystem::path write(std::string_view name, std::string_view content) const;

private:
    std::filesystem::path path_;
};

}  // namespace testing

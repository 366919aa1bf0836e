#include "support/files.hpp"

#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <iostream>
#include <sstream>

namespace testing {

std::filesystem::path source_path(std::string_view relative) {
    return std::filesystem::path(RINGFALL_SOURCE_DIR) / relative;
}

std::optional<std::filesystem::path> data_path(std::string_view relative) {
    if (std::filesystem::is_directory(RINGFALL_DATA_DIR)) {
        return std::filesystem::path(RINGFALL_DATA_DIR) / relative;
    }
    std::cout << "SKIPPED: " << relative << " needs the folder " << RINGFALL_DATA_DIR << '\n';
    return std::nullopt;
}

std::string read_all(const std::filesystem::path& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) throw std::runtime_error("cannot read " + path.string());
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

Scratch::Scratch() {
    std::string name = (std::filesystem::temp_directory_path() / "ringfall-XXXXXX").string();
    if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot create " + name);
    path_ = name;
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path Scratch::write(std::string_view name, std::string_view content) const {
    std::filesystem::path file = path_ / name;
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << content;
    return file;
}

}  // namespace testing

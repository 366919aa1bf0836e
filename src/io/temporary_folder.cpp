#include "io/temporary_folder.hpp"

#include "platform/files.hpp"

namespace ringfall {

TemporaryFolder::TemporaryFolder() : path_(platform::make_temporary_folder()) {}

TemporaryFolder::~TemporaryFolder() {
    remove();
}

bool TemporaryFolder::remove() noexcept {
    std::error_code error;
    std::filesystem::remove_all(path_, error);
    return !error;
}

}  // namespace ringfall

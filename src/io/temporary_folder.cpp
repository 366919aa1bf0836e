#include "io/temporary_folder.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdlib>

#include "core/error.hpp"

namespace ringfall {

TemporaryFolder::TemporaryFolder() {
    std::string name = std::filesystem::temp_directory_path() / "ringfall-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) {
        fail("cannot make a temporary folder: {}; set TMPDIR to a writable place",
             std::generic_category().message(errno));
    }
    path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code unknown;
    std::filesystem::remove_all(path_, unknown);
}

}  // namespace ringfall

#include "platform/console.hpp"

#include <unistd.h>

#include <cerrno>

namespace ringfall::platform {

std::vector<std::string> program_arguments(int argc, const char* const* argv) {
    return {argv, argv + argc};
}

// They do already.
void prepare_standard_streams() {}

bool standard_error_is_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

std::error_code last_stream_error() {
    return {errno, std::generic_category()};
}

}  // namespace ringfall::platform

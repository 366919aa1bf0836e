#pragma once

#include <stdexcept>
#include <utility>

#include <fmt/format.h>

namespace ringfall {

// Bad input or failed I/O. The message is for the user and names the cause.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

template <class... Args>
[[noreturn]] void fail(fmt::format_string<Args...> message, Args&&... args) {
    throw Error(fmt::format(message, std::forward<Args>(args)...));
}

}  // namespace ringfall

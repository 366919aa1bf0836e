#pragma once

#include <array>
#include <string_view>

#include "core/error.hpp"

namespace ringfall {

// Why a replay does not verify.
enum class Fault { diverged, corrupt, incomplete, too_new };
inline constexpr std::array<std::string_view, 4> fault_names{"diverged", "corrupt", "incomplete",
                                                             "too_new"};

class ReplayError : public Error {
public:
    ReplayError(Fault fault, const std::string& message) : Error(message), fault_(fault) {}
    Fault fault() const { return fault_; }

private:
    Fault fault_;
};

template <class... Args>
[[noreturn]] void fail(Fault fault, fmt::format_string<Args...> message, Args&&... args) {
    throw ReplayError(fault, fmt::format(message, std::forward<Args>(args)...));
}

}  // namespace ringfall

#include "platform/processor.hpp"

#include <algorithm>
#include <bit>

#include "platform/windows/api.hpp"

namespace ringfall::platform {

int available_cores() {
    DWORD_PTR allowed = 0;
    DWORD_PTR present = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &present);
    return std::max(1, std::popcount(allowed));
}

std::chrono::microseconds thread_time() {
    return std::chrono::duration_cast<std::chrono::microseconds>(
        std::chrono::steady_clock::now().time_since_epoch());
}

}  // namespace ringfall::platform

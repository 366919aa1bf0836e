#include "io/progress.hpp"

#include <algorithm>
#include <cstdio>

#include <fmt/format.h>

#include "io/text.hpp"
#include "platform/console.hpp"

namespace ringfall {

ProgressLine::ProgressLine(std::string activity, std::int64_t total)
    : activity_(std::move(activity)),
      total_(total),
      on_terminal_(platform::standard_error_is_terminal()) {}

ProgressLine::~ProgressLine() {
    if (drawn_ != started_) std::fputs("\r\x1b[K", stderr);
}

void ProgressLine::show(std::int64_t done) {
    if (!on_terminal_ || done <= 0 || done > total_) return;
    const Clock::time_point now = Clock::now();
    if (now - drawn_ < std::chrono::milliseconds(200)) return;
    drawn_ = now;
    const std::int64_t spent_ms = (now - started_) / std::chrono::milliseconds(1);
    const std::int64_t left = spent_ms * (total_ - done) / done / 1000 + 1;
    const std::string line =
        fmt::format("\r{}: {}%, {} left\x1b[K", activity_, done * 100 / total_,
                    clock_time(narrow(std::min<std::int64_t>(left, INT32_MAX)), 1));
    std::fputs(line.c_str(), stderr);
}

}  // namespace ringfall

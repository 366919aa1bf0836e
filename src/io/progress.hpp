#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace ringfall {

// "simulating: 40%, 1:30 left" on standard error, if that is a terminal and the work takes long
// enough to be noticed. The line is wiped at the end of the scope.
class ProgressLine {
public:
    ProgressLine(std::string activity, std::int64_t total);
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    void show(std::int64_t done);

private:
    using Clock = std::chrono::steady_clock;

    std::string activity_;
    std::int64_t total_;
    bool on_terminal_;
    Clock::time_point started_ = Clock::now();
    Clock::time_point drawn_ = started_;
};

}  // namespace ringfall

#pragma once

#include <ctime>

// The processor time of this process so far, which other load on the machine hardly changes.
inline double cpu_seconds() {
    timespec now{};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) / 1e9;
}

inline double cpu_milliseconds() {
    return 1e3 * cpu_seconds();
}

inline double cpu_microseconds() {
    return 1e6 * cpu_seconds();
}

#pragma once

#include <chrono>

namespace ringfall::platform {

// The cores that this thread may run on, which taskset, a container or Slurm may make fewer than
// the machine has. At least 1.
int available_cores();

// For timing work that never waits: the processor time of this thread, so that other threads and
// programs do not count. Windows counts that in steps of 16 ms, so there it is the time that
// passes.
std::chrono::microseconds thread_time();

}  // namespace ringfall::platform

#pragma once

namespace ringfall::platform {

enum class Interrupt {
    stop,     // Ctrl-C, SIGTERM or Ctrl-Break
    hang_up,  // the terminal has closed
};

// Returns whether the process goes on; if not, it ends as it would have without a handler. It runs
// as a signal's handler, or on Windows on a thread of its own, so it may take no lock.
using InterruptHandler = bool (*)(Interrupt);

// A process has one handler. What nohup or a shell has switched off stays off.
void catch_interrupts(InterruptHandler handler);

// Catches Interrupt::stop alone, even where it was switched off.
void catch_stop_always(InterruptHandler handler);

// Makes a closed pipe or a file size limit a failed write, and not the end of the process.
void survive_failed_writes();

// Ends the process as a write to a closed pipe ends other tools, of which shells say nothing.
void end_for_closed_pipe();

}  // namespace ringfall::platform

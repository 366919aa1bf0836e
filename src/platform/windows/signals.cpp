#include "platform/signals.hpp"

#include <atomic>
#include <cstdlib>

#include "platform/windows/api.hpp"

namespace ringfall::platform {
namespace {

std::atomic<InterruptHandler> interrupt_handler = nullptr;

BOOL WINAPI on_console_event(DWORD event) {
    const bool key = event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
    if (interrupt_handler.load()(key ? Interrupt::stop : Interrupt::hang_up)) return TRUE;
    return FALSE;  // Windows then ends the process
}

}  // namespace

void catch_interrupts(InterruptHandler handler) {
    if (interrupt_handler.exchange(handler) == nullptr)
        SetConsoleCtrlHandler(on_console_event, TRUE);
}

void catch_stop_always(InterruptHandler handler) {
    catch_interrupts(handler);
    SetConsoleCtrlHandler(nullptr, FALSE);  // undoes an inherited "ignore Ctrl-C"
}

// Windows has no such signals.
void survive_failed_writes() {}

void end_for_closed_pipe() {
    constexpr int as_for_sigpipe = 128 + 13;
    std::exit(as_for_sigpipe);
}

}  // namespace ringfall::platform

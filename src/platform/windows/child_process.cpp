#include "platform/child_process.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <filesystem>
#include <mutex>

#include "core/error.hpp"
#include "platform/shell.hpp"
#include "platform/shell_syntax.hpp"
#include "platform/windows/api.hpp"
#include "platform/windows/pipe.hpp"

namespace ringfall::platform {
namespace {

struct Launch {
    std::filesystem::path program;
    std::string command_line;
};

// /d leaves out the registry's start-up commands, and /s takes off just the outer quotes.
Launch through_cmd(const std::string& command) {
    const std::filesystem::path folder =
        text_from([](wchar_t* out, DWORD room) { return GetSystemDirectoryW(out, room); });
    return {folder / "cmd.exe", "cmd.exe /d /s /c \"" + command + '"'};
}

// Only cmd.exe can run a batch file.
Launch launch_of(std::filesystem::path program, std::span<const std::string> arguments) {
    const std::filesystem::path extension = program.extension();
    const bool is_batch =
        _wcsicmp(extension.c_str(), L".bat") == 0 || _wcsicmp(extension.c_str(), L".cmd") == 0;
    const auto quote = is_batch ? quoted_for_cmd : quoted_for_windows_program;
    std::string line = quote(program.make_preferred().string());
    for (const std::string& argument : arguments) line += ' ' + quote(argument);
    return is_batch ? through_cmd(line) : Launch{program, line};
}

Handle open_null_device() {
    return owned(CreateFileW(L"NUL", GENERIC_READ | GENERIC_WRITE,
                             FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr, OPEN_EXISTING, 0,
                             nullptr));
}

Handle inheritable_copy(HANDLE handle) {
    HANDLE copy = nullptr;
    DuplicateHandle(GetCurrentProcess(), handle, GetCurrentProcess(), &copy, 0, TRUE,
                    DUPLICATE_SAME_ACCESS);
    return owned(copy);
}

// Windows kills a job's processes when its handle closes, as it does however this program ends.
Handle make_job() {
    Handle job = owned(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    // A crash is to be reported at once, and not wait behind a dialog box.
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    if (!job || !SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits,
                                         sizeof limits)) {
        fail("could not be started: {}", last_error().message());
    }
    return job;
}

}  // namespace

struct ChildProcess::State {
    std::optional<Pipe> input;
    std::optional<Pipe> output;
    Handle job = make_job();
    Handle process;
    std::optional<Ending> ending;

    std::error_code start(const Launch& launch, HANDLE in, HANDLE out, HANDLE errors) {
        // No other thread's child may be born while these copies exist, or it would inherit them.
        static std::mutex spawning;
        const std::scoped_lock lock(spawning);
        const std::array streams{inheritable_copy(in), inheritable_copy(out),
                                 inheritable_copy(errors)};
        STARTUPINFOW startup{.cb = sizeof startup,
                             .dwFlags = STARTF_USESTDHANDLES,
                             .hStdInput = streams[0].get(),
                             .hStdOutput = streams[1].get(),
                             .hStdError = streams[2].get()};
        PROCESS_INFORMATION started{};
        std::wstring line = to_utf16(launch.command_line);
        // It waits until it is in the job, so that nothing it starts can be outside. A new group
        // ignores Ctrl-C.
        if (!CreateProcessW(launch.program.c_str(), line.data(), nullptr, nullptr, TRUE,
                            CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP, nullptr, nullptr, &startup,
                            &started)) {
            return last_error();
        }
        process = owned(started.hProcess);
        const Handle thread = owned(started.hThread);
        if (!AssignProcessToJobObject(job.get(), process.get())) {
            const std::error_code error = last_error();
            TerminateProcess(process.get(), 1);
            return error;
        }
        ResumeThread(thread.get());
        return {};
    }
};

ChildProcess::ChildProcess(const std::string& command) : state_(std::make_unique<State>()) {
    const Handle input = state_->input.emplace(Pipe::Direction::to_child).take_childs_end();
    const Handle output = state_->output.emplace(Pipe::Direction::from_child).take_childs_end();
    const std::error_code error = state_->start(through_cmd(command), input.get(), output.get(),
                                                GetStdHandle(STD_ERROR_HANDLE));
    if (error) fail("could not be started: {}", error.message());
}

ChildProcess::ChildProcess(std::span<const std::string> words, Errors errors)
    : state_(std::make_unique<State>()) {
    const std::string program = find_program(words.front());
    const Handle null = open_null_device();
    const bool shown = errors == Errors::shown;
    const std::error_code error =
        program.empty()
            ? std::make_error_code(std::errc::no_such_file_or_directory)
            : state_->start(launch_of(program, words.subspan(1)), null.get(), null.get(),
                            shown ? GetStdHandle(STD_ERROR_HANDLE) : null.get());
    if (!error) return;
    if (shown) std::fprintf(stderr, "%s: %s\n", words.front().c_str(), error.message().c_str());
    state_->ending = Ending{program.empty() ? 127 : 126};
}

// It waits, since files that the child has open cannot be replaced or removed before it is gone.
ChildProcess::~ChildProcess() {
    constexpr DWORD patience_ms = 5000;
    TerminateJobObject(state_->job.get(), 1);
    if (state_->process) WaitForSingleObject(state_->process.get(), patience_ms);
}

ChildProcess::Pipes ChildProcess::exchange(std::string_view& unsent, std::string& received,
                                           std::chrono::milliseconds patience) {
    Pipe& output = *state_->output;
    Pipe& input = *state_->input;
    if (!output.start_read()) return Pipes::output_closed;
    if (!unsent.empty() && !input.start_write(unsent)) return Pipes::input_closed;
    const std::array events{output.event(), input.event()};
    std::string_view moved;
    switch (WaitForMultipleObjects(unsent.empty() ? 1 : 2, events.data(), FALSE,
                                   static_cast<DWORD>(patience.count()))) {
        case WAIT_OBJECT_0:
            if (!output.finish(moved)) return Pipes::output_closed;
            received += moved;
            break;
        case WAIT_OBJECT_0 + 1:
            if (!input.finish(moved)) return Pipes::input_closed;
            unsent.remove_prefix(moved.size());
            break;
        case WAIT_TIMEOUT: break;
        default: fail("could not be waited for: {}", last_error().message());
    }
    return Pipes::open;
}

void ChildProcess::close_input() {
    state_->input.reset();
}

std::optional<Ending> ChildProcess::wait(std::chrono::milliseconds patience) {
    const HANDLE process = state_->process.get();
    const auto wait_ms = static_cast<DWORD>(std::min<std::int64_t>(patience.count(), INFINITE));
    if (!state_->ending && WaitForSingleObject(process, wait_ms) == WAIT_OBJECT_0) {
        DWORD code = 0;
        GetExitCodeProcess(process, &code);
        state_->ending = Ending{static_cast<int>(code)};
    }
    return state_->ending;
}

}  // namespace ringfall::platform

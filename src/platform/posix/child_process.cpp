#include "platform/child_process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>

#include "core/error.hpp"
#include "platform/posix/descriptor.hpp"
#include "platform/shell_syntax.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): macOS declares it nowhere

namespace ringfall::platform {
namespace {

[[noreturn]] void fail_to(std::string_view what, int error_number) {
    fail("could not {}: {}", what, std::generic_category().message(error_number));
}

struct Pipe {
    Descriptor read_end;
    Descriptor write_end;
};

Pipe make_pipe() {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) fail_to("be given a pipe", errno);
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

// In the process group `group`, or with 0 in a new one.
pid_t spawn_shell(std::string command, int input, int output, pid_t group) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);

    // This program ignores these, and a child would inherit that.
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGPIPE);
    sigaddset(&signals, SIGXFSZ);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setpgroup(&attributes, group);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETPGROUP);

    std::string shell = "sh";
    std::string flag = "-c";
    const std::array<char*, 4> words{shell.data(), flag.data(), command.data(), nullptr};
    pid_t child = 0;
    // To the terminal its group is a background job, which `stty tostop` would stop at its first
    // message, unless it inherits that this signal is ignored.
    struct sigaction ignore{};
    struct sigaction usual{};
    ignore.sa_handler = SIG_IGN;
    sigaction(SIGTTOU, &ignore, &usual);
    const int error = posix_spawn(&child, "/bin/sh", &files, &attributes, words.data(), environ);
    sigaction(SIGTTOU, &usual, nullptr);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    if (error != 0) fail_to("be started", error);
    return child;
}

void reap(pid_t child) {
    while (waitpid(child, nullptr, 0) < 0 && errno == EINTR) continue;
}

bool is_transient(int error_number) {
    return error_number == EAGAIN || error_number == EINTR;
}

std::string silent_command(std::span<const std::string> words, ChildProcess::Errors errors) {
    std::string command = "exec";
    for (const std::string& word : words) command += ' ' + quoted_for_sh(word);
    command += " </dev/null >/dev/null";
    return errors == ChildProcess::Errors::shown ? command : command + " 2>&1";
}

}  // namespace

struct ChildProcess::State {
    Descriptor lifeline;  // to the guard, which kills the process group when this closes
    Descriptor input;
    Descriptor output;
    pid_t guard = 0;
    pid_t child = 0;
    std::optional<Ending> ending;  // once the child is reaped
};

// A group of its own lets one signal reach all that the command started, but hides it from Ctrl-C.
// So a guard in that group waits for a pipe to close, as it does however this program ends.
ChildProcess::ChildProcess(const std::string& command) : state_(std::make_unique<State>()) {
    // No other thread's child may be born between a pipe and its FD_CLOEXEC.
    static std::mutex spawning;
    const std::scoped_lock lock(spawning);
    Pipe lifeline = make_pipe();
    Pipe input = make_pipe();
    Pipe output = make_pipe();
    state_->guard =
        spawn_shell("read line; kill -s KILL 0", lifeline.read_end.number(), STDERR_FILENO, 0);
    state_->child =
        spawn_shell(command, input.read_end.number(), output.write_end.number(), state_->guard);
    state_->lifeline = std::move(lifeline.write_end);
    state_->input = std::move(input.write_end);
    state_->output = std::move(output.read_end);
    fcntl(state_->input.number(), F_SETFL, O_NONBLOCK);
}

ChildProcess::ChildProcess(std::span<const std::string> words, Errors errors)
    : ChildProcess(silent_command(words, errors)) {}

ChildProcess::~ChildProcess() {
    kill(-state_->guard, SIGKILL);
    reap(state_->guard);
    if (state_->ending) return;
    kill(state_->child, SIGKILL);  // it may have left the group
    reap(state_->child);
}

ChildProcess::Pipes ChildProcess::exchange(std::string_view& unsent, std::string& received,
                                           std::chrono::milliseconds patience) {
    const int output = state_->output.number();
    const int input = state_->input.number();
    std::array<pollfd, 2> ends{{{output, POLLIN}, {input, POLLOUT}}};
    if (poll(ends.data(), unsent.empty() ? 1 : 2, static_cast<int>(patience.count())) < 0) {
        if (errno != EINTR) fail_to("be waited for", errno);
    } else if (ends[0].revents != 0) {
        std::array<char, 4096> buffer;
        const ssize_t count = read(output, buffer.data(), buffer.size());
        if (count > 0) received.append(buffer.data(), count);
        if (count == 0 || (count < 0 && !is_transient(errno))) return Pipes::output_closed;
    } else if (ends[1].revents != 0) {
        const ssize_t count = write(input, unsent.data(), unsent.size());
        if (count > 0) unsent.remove_prefix(count);
        if (count < 0 && !is_transient(errno)) return Pipes::input_closed;
    }
    return Pipes::open;
}

void ChildProcess::close_input() {
    state_->input = {};
}

// POSIX has no wait with a time limit.
std::optional<Ending> ChildProcess::wait(std::chrono::milliseconds patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!state_->ending && std::chrono::steady_clock::now() < deadline) {
        int status = 0;
        if (waitpid(state_->child, &status, WNOHANG) == 0) {
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
        } else if (WIFSIGNALED(status)) {
            state_->ending = Ending{128 + WTERMSIG(status), WTERMSIG(status)};
        } else {
            state_->ending = Ending{WEXITSTATUS(status)};
        }
    }
    return state_->ending;
}

}  // namespace ringfall::platform

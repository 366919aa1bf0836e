#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace ringfall::platform {

struct Ending {
    int exit_code = 0;  // as a shell gives it: 128 + the signal, if there is one
    int signal = 0;     // that ended the process; Windows has none
};

// Another program, which Ctrl-C does not reach. It is killed, with all that it started, when this
// object or this program ends. An Error has no subject: "could not be started: ...".
class ChildProcess {
public:
    enum class Errors { shown, hidden };
    enum class Pipes { open, input_closed, output_closed };

    // A command of the shell, with pipes for its input and output. Its standard error is ours.
    explicit ChildProcess(const std::string& command);

    // A program and its arguments. It has no input, and its output is thrown away. If the program
    // cannot be started, the exit code is 126 or 127, as a POSIX shell gives it.
    ChildProcess(std::span<const std::string> words, Errors errors);

    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    // Waits up to `patience` for a pipe to move. Then it adds the child's output to `received`, or
    // takes what the child's input has accepted off the start of `unsent`.
    Pipes exchange(std::string_view& unsent, std::string& received,
                   std::chrono::milliseconds patience);

    void close_input();

    // Nothing if it is still running when the patience is used up.
    std::optional<Ending> wait(std::chrono::milliseconds patience);

private:
    struct State;

    std::unique_ptr<State> state_;
};

}  // namespace ringfall::platform

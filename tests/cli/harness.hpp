#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/json.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace testing {

// What a process did. One that a signal ended has the exit code 128 + the signal.
struct Finished {
    int exit = 0;
    std::string out;
    std::string err;

    ringfall::Json json() const;
    std::vector<ringfall::Json> json_lines() const;
};

// Runs the built program inside a scratch folder of its own.
class Cli : public Scratch {
public:
    // No shell reads the arguments.
    Finished run(const std::vector<std::string>& arguments) const;

    // The same, and the test fails, showing both outputs, unless the exit code is 0.
    Finished ok(const std::vector<std::string>& arguments) const;

    // A line for sh, for pipes, limits and variables. `ringfall` is on its PATH.
    Finished shell(const std::string& line) const;

    // The same, and the test fails unless the exit code is 0.
    Finished shell_ok(const std::string& line) const;

    // What `ringfall COMMAND --json` prints. A shell reads the command, which must succeed.
    ringfall::Json json_of(const std::string& command) const;

    // What to put before a command so that files' permissions bind it. If nothing can, the test is
    // marked as skipped.
    std::optional<std::string> unprivileged() const;

    std::vector<ringfall::Json> read_json_lines(std::string_view name) const {
        return Finished{.out = read(name)}.json_lines();
    }
    std::string read(std::string_view name) const { return read_all(*this / name); }
    bool has(std::string_view name) const { return std::filesystem::exists(*this / name); }
};

}  // namespace testing

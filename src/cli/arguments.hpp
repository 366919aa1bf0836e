#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
}

namespace ringfall::cli {

enum class Exit { success = 0, difference = 1, bad_input = 2 };

inline constexpr std::string_view program_summary =
    "A deterministic, headless battle-royale simulator and replay tool.";

// A command line as plain data, for the manual and the shells.
struct Usage {
    struct Argument {
        std::string name;
        std::string help;
        std::string value;  // what stands for it; empty for a flag
        bool required = false;
        bool repeatable = false;
        std::vector<std::string> choices;

        bool positional() const { return !name.starts_with('-'); }
    };

    std::string name;
    std::string summary;
    std::string example;
    std::vector<Argument> arguments;
    std::string group;
};

// What a command declares of its command line. CLI11 stays behind it, in one file, since it is
// slow to compile. A name without dashes is positional.
class Arguments {
public:
    explicit Arguments(CLI::App& app) : app_(&app) {}

    void flag(const std::string& name, bool& value, const std::string& help);

    void required(const std::string& name, std::string& value, const std::string& help);
    void required(const std::string& name, std::vector<std::string>& values,
                  const std::string& help);

    // A value that is not given stays as it is. An option into a vector is repeatable.
    void option(const std::string& name, std::optional<std::string>& value,
                const std::string& help);
    void option(const std::string& name, std::vector<std::string>& values, const std::string& help);
    // Options are taken in the order of their declaration.
    void option(const std::string& name, const std::function<void(const std::string&)>& take,
                const std::string& help);
    void choice(const std::string& name, std::string& value,
                const std::vector<std::string>& allowed, const std::string& help);
    void number(const std::string& name, std::optional<int>& value, int low, int high,
                const std::string& help);
    void seed(const std::string& name, std::optional<std::uint64_t>& value,
              const std::string& help);

    // The words of another program's command, after "--". It is the last positional argument.
    void command(const std::string& name, std::vector<std::string>& words, const std::string& help);

    const std::vector<Usage::Argument>& declared() const { return declared_; }
    std::vector<std::string>* command_words() const { return command_words_; }

private:
    CLI::App* app_;
    std::vector<Usage::Argument> declared_;
    std::vector<std::string>* command_words_ = nullptr;
};

// A command's options, and what it does with them.
class Action {
public:
    virtual ~Action() = default;
    virtual void declare(Arguments& arguments) = 0;
    virtual Exit run() = 0;
};

struct Subcommand {
    std::string name;
    std::string summary;
    std::string example;
    std::shared_ptr<Action> action;
    std::string group;  // the heading that it is listed under
};

std::vector<Usage> usage_of(const std::vector<Subcommand>& commands);

// What dispatch() is running, for a shell, less the options that only say where results go.
// Each part is an argument, or an option with its value.
const std::vector<std::string>& running_command();

// Parses the command line and runs the command that it names. Bad usage is an Error.
Exit dispatch(const std::vector<Subcommand>& commands, int argc, const char* const* argv);

}  // namespace ringfall::cli

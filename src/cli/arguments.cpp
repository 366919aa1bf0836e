#include "cli/arguments.hpp"

#include <CLI/CLI.hpp>

#include "cli/output.hpp"
#include "core/decimal.hpp"
#include "io/text.hpp"
#include "platform/shell.hpp"

namespace ringfall::cli {
namespace {

// CLI11 would read "010" as octal and wrap "-1" around.
std::uint64_t whole_number(const std::string& name, const std::string& text, std::uint64_t low,
                           std::uint64_t high) {
    const std::optional<std::uint64_t> value = parse_unsigned(text);
    if (!value || *value < low || *value > high) {
        fail("{}: found \"{}\"; allowed: a whole number from {} to {}", name, text, low, high);
    }
    return *value;
}

void refuse_unknown_command(const std::vector<Subcommand>& commands, const std::string& word) {
    std::vector<std::string> names;
    for (const Subcommand& command : commands) {
        if (command.name == word) return;
        names.push_back(command.name);
    }

    fail("unknown command \"{}\"{}; allowed: {}", word, did_you_mean(word, names), joined(names));
}

std::vector<std::string>& command_being_run() {
    static std::vector<std::string> command;
    return command;
}

std::vector<std::string> command_as_parsed(const CLI::App& parser) {
    constexpr std::array<std::string_view, 11> without_effect{
        "--html", "--csv",        "--summary-csv", "--outliers", "--outlier-count", "--replays",
        "--png",  "--prometheus", "--out",         "--json",     "--jobs"};
    std::vector<std::string> command{"ringfall " + parser.get_name()};
    for (const CLI::Option* option : parser.get_options()) {
        if (std::ranges::count(without_effect, option->get_name()) > 0) continue;
        for (const std::string& value : option->results()) {
            const std::string name = option->nonpositional() ? option->get_name() + " " : "";
            const bool is_flag = option->get_items_expected_max() == 0;
            command.push_back(is_flag ? option->get_name() : name + platform::shell_word(value));
        }
    }
    return command;
}

}  // namespace

void Arguments::flag(const std::string& name, bool& value, const std::string& help) {
    declared_.push_back({name, help});
    app_->add_flag(name, value, help);
}

void Arguments::required(const std::string& name, std::string& value, const std::string& help) {
    declared_.push_back({.name = name, .help = help, .value = "TEXT", .required = true});
    app_->add_option(name, value, help)->required();
}

void Arguments::required(const std::string& name, std::vector<std::string>& values,
                         const std::string& help) {
    declared_.push_back(
        {.name = name, .help = help, .value = "TEXT", .required = true, .repeatable = true});
    app_->add_option(name, values, help)->required();
}

void Arguments::option(const std::string& name, std::optional<std::string>& value,
                       const std::string& help) {
    option(name, [&value](const std::string& text) { value = text; }, help);
}

void Arguments::option(const std::string& name, std::vector<std::string>& values,
                       const std::string& help) {
    declared_.push_back({.name = name, .help = help, .value = "TEXT", .repeatable = true});
    app_->add_option(name, values, help)->allow_extra_args(!name.starts_with('-'));
}

void Arguments::option(const std::string& name, const std::function<void(const std::string&)>& take,
                       const std::string& help) {
    declared_.push_back({name, help, "TEXT"});
    app_->add_option_function<std::string>(name, take, help);
}

void Arguments::choice(const std::string& name, std::string& value,
                       const std::vector<std::string>& allowed, const std::string& help) {
    declared_.push_back({.name = name, .help = help, .value = "TEXT", .choices = allowed});
    app_->add_option(name, value, help)->check(CLI::IsMember(allowed));
}

void Arguments::number(const std::string& name, std::optional<int>& value, int low, int high,
                       const std::string& help) {
    declared_.push_back({name, help, "N"});
    const auto store = [&value, name, low, high](const std::string& text) {
        value = static_cast<int>(whole_number(name, text, low, high));
    };
    app_->add_option_function<std::string>(name, store, help)->type_name("N");
}

void Arguments::seed(const std::string& name, std::optional<std::uint64_t>& value,
                     const std::string& help) {
    declared_.push_back({name, help, "N"});
    const auto store = [&value, name](const std::string& text) {
        value = whole_number(name, text, 0, UINT64_MAX);
    };
    app_->add_option_function<std::string>(name, store, help)->type_name("N");
}

void Arguments::command(const std::string& name, std::vector<std::string>& words,
                        const std::string& help) {
    option(name, words, help);
    declared_.back().required = true;
    command_words_ = &words;
}

std::vector<Usage> usage_of(const std::vector<Subcommand>& commands) {
    std::vector<Usage> usages;
    usages.reserve(commands.size());
    for (const Subcommand& command : commands) {
        CLI::App unused;
        Arguments arguments(unused);
        command.action->declare(arguments);
        usages.push_back(
            {command.name, command.summary, command.example, arguments.declared(), command.group});
    }
    return usages;
}

const std::vector<std::string>& running_command() {
    return command_being_run();
}

Exit dispatch(const std::vector<Subcommand>& commands, int argc, const char* const* argv) {
    CLI::App app(std::string(program_summary), "ringfall");
    app.set_version_flag("--version", "ringfall " RINGFALL_VERSION);
    app.footer("Example:\n  ringfall run royale --seed 1 --out match.rfr");
    app.require_subcommand(1);
    app.allow_windows_style_options(false);  // on Windows too, /maps/a.json is a path
    for (const Subcommand& command : commands) {
        CLI::App* parser = app.add_subcommand(command.name, command.summary);
        parser->group(command.group);
        parser->footer("Example:\n  " + command.example);
        Arguments arguments(*parser);
        command.action->declare(arguments);
        if (arguments.command_words() == nullptr || argc < 2 || argv[1] != command.name) continue;
        // CLI11 would take a word such as "[ -f a,b ]" for a list.
        const auto* const dashes = std::find(argv, argv + argc, std::string_view("--"));
        if (dashes != argv + argc) arguments.command_words()->assign(dashes + 1, argv + argc);
        argc = static_cast<int>(dashes - argv);
    }
    if (argc > 1 && argv[1][0] != '-') refuse_unknown_command(commands, argv[1]);
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        std::ostringstream text;
        app.exit(request, text, text);
        write_output(text.str());
        return Exit::success;
    } catch (const CLI::ParseError& error) {
        const bool named = argc > 1 && argv[1][0] != '-';
        fail("{}; see ringfall {}--help", error.what(), named ? std::string(argv[1]) + " " : "");
    }
    command_being_run() = command_as_parsed(*app.get_subcommands().front());
    const std::string& name = app.get_subcommands().front()->get_name();
    return std::ranges::find(commands, name, &Subcommand::name)->action->run();
}

}  // namespace ringfall::cli

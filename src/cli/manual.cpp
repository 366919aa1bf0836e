#include "cli/manual.hpp"

#include <array>
#include <utility>

#include <fmt/ranges.h>

namespace ringfall::cli {
namespace {

constexpr std::array conventions{
    "Exit 0 is success, or no difference. Exit 1 is a difference, a failed verification or a "
    "failed expectation. Exit 2 is bad usage, bad input or an I/O failure.",
    "Results go to standard output, and progress and errors to standard error. With --json the "
    "output is one JSON document, in which hashes and seeds are strings.",
    "Units are metres (or the mode's own), seconds and degrees. A position is [x, y] from the "
    "map's top-left corner. Tick 0 is the state before the first step.",
};

std::string with_escapes(std::string_view text, std::string_view special, std::string_view before) {
    std::string escaped;
    for (const char letter : text) {
        if (special.find(letter) != std::string_view::npos) escaped += before;
        escaped += letter;
    }
    return escaped;
}

// For the start of a line too, where a dot or an apostrophe would begin a request.
std::string roff(std::string_view text) {
    std::string escaped = "\\&";
    for (const char letter : with_escapes(text, "-\\", "\\"))
        escaped += letter == '\'' ? "\\(aq" : std::string(1, letter);
    return escaped;
}

std::string markdown(std::string_view text) {
    return with_escapes(text, "|*<\\", "\\");
}

std::string spelled(const Usage::Argument& argument) {
    if (argument.positional()) return argument.name + (argument.repeatable ? "..." : "");
    return argument.value.empty() ? argument.name : argument.name + " " + argument.value;
}

std::string explained(const Usage::Argument& argument) {
    if (argument.choices.empty()) return argument.help;
    return fmt::format("{} ({})", argument.help, fmt::join(argument.choices, ", "));
}

std::string synopsis(const Usage& command) {
    std::string line = "ringfall " + command.name;
    for (const Usage::Argument& argument : command.arguments) {
        if (!argument.positional()) continue;
        line += argument.required ? " " + spelled(argument) : " [" + spelled(argument) + "]";
    }
    return line;
}

}  // namespace

std::string man_page(std::span<const Usage> commands) {
    std::string page = ".TH RINGFALL 1 \"\" \"ringfall " RINGFALL_VERSION "\"\n";
    page += ".SH NAME\nringfall \\- deterministic battle-royale simulator and replay tool\n";
    page += ".SH SYNOPSIS\n.B ringfall\n.I COMMAND\n.RI [ ARGUMENT ...]\n.SH DESCRIPTION\n";
    page += roff(program_summary) + "\n";
    for (const std::string_view paragraph : conventions) page += ".PP\n" + roff(paragraph) + "\n";
    std::string group;
    for (const Usage& command : commands) {
        if (std::exchange(group, command.group) != command.group)
            page += fmt::format(".SH COMMANDS: {}\n", group);
        page += fmt::format(".SS {}\n{}.\n", roff(synopsis(command)), roff(command.summary));
        for (const Usage::Argument& argument : command.arguments) {
            page +=
                fmt::format(".TP\n.B {}\n{}\n", roff(spelled(argument)), roff(explained(argument)));
        }
        page += fmt::format(".PP\nExample:\n.RS\n.na\n{}\n.ad\n.RE\n", roff(command.example));
    }
    page += ".SH FILES\nBelow the prefix of the installation:\n";
    page += ".TP\n.I share/doc/ringfall/README.md\nThe manual, with tutorials\n";
    page += ".TP\n.I share/ringfall\nThe shipped scenarios, their JSON Schema and an example bot\n";
    return page;
}

std::string markdown_page(std::span<const Usage> commands) {
    std::string page = "# Commands\n\n<!-- Written by `ringfall manual`. -->\n\n";
    for (const std::string_view paragraph : conventions) page += markdown(paragraph) + "\n\n";
    std::string group;
    for (const Usage& command : commands) {
        if (std::exchange(group, command.group) != command.group) {
            if (&command != commands.data()) page += '\n';
            page += fmt::format("| {} | |\n|---|---|\n", group);
        }
        page += fmt::format("| [{0}](#{0}) | {1} |\n", command.name, markdown(command.summary));
    }
    for (const Usage& command : commands) {
        page += fmt::format("\n## {}\n\n`{}`: {}.\n\n```sh\n{}\n```\n", command.name,
                            synopsis(command), markdown(command.summary), command.example);
        if (!command.arguments.empty()) page += "\n| argument | |\n|---|---|\n";
        for (const Usage::Argument& argument : command.arguments)
            page +=
                fmt::format("| `{}` | {} |\n", spelled(argument), markdown(explained(argument)));
    }
    return page;
}

}  // namespace ringfall::cli

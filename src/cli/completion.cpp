#include "cli/completion.hpp"

#include <fmt/ranges.h>

#include "scenario/shipped.hpp"

namespace ringfall::cli {
namespace {

// What may stand as a positional argument, beside files.
std::string words_of(const Usage& command) {
    std::vector<std::string_view> words;
    for (const Usage::Argument& argument : command.arguments) {
        if (!argument.positional()) continue;
        words.insert(words.end(), argument.choices.begin(), argument.choices.end());
        if (argument.name != "SCENARIO" && argument.name != "MAP") continue;
        for (const ShippedFile& file : shipped_scenarios()) words.push_back(file.stem());
    }
    return fmt::to_string(fmt::join(words, " "));
}

// Without the signs that the shells' quotes and option specifications give a meaning.
std::string bare(std::string text) {
    std::erase_if(text, [](char letter) {
        return std::string_view("'\"\\[]$`").find(letter) != std::string_view::npos;
    });
    return text;
}

}  // namespace

std::string bash_completion(std::span<const Usage> commands) {
    std::string names;
    std::string cases;
    std::string choices;
    for (const Usage& command : commands) {
        names += command.name + " ";
        std::string options;
        for (const Usage::Argument& argument : command.arguments) {
            if (argument.positional()) continue;
            options += argument.name + " ";
            if (argument.value.empty()) continue;
            choices += fmt::format("    '{} {}') words='{}' ;;\n", command.name, argument.name,
                                   fmt::join(argument.choices, " "));
        }
        cases += fmt::format("    {}) options='{}' words='{}' ;;\n", command.name, options,
                             words_of(command));
    }
    return fmt::format(R"bash(_ringfall() {{
    local options='--version' words='{}' files=
    ((COMP_CWORD > 1)) && case ${{COMP_WORDS[1]}} in
{}    esac
    case "${{COMP_WORDS[1]}} $3" in
{}    esac
    if [[ $2 == -* ]]; then words="$options --help"; elif ((COMP_CWORD > 1)); then files=-f; fi
    words=$(compgen $files -W "$words" -- "$2") || return 0
    mapfile -t COMPREPLY <<<"$words"
}}
complete -o filenames -F _ringfall ringfall
)bash",
                       names, cases, choices);
}

std::string zsh_completion(std::span<const Usage> commands) {
    std::string names;
    std::string cases;
    for (const Usage& command : commands) {
        names += fmt::format("    '{}:{}'\n", command.name, bare(command.summary));
        cases += fmt::format("{}) _arguments \\\n", command.name);
        for (const Usage::Argument& argument : command.arguments) {
            if (argument.positional()) continue;
            const std::string choices = fmt::format("({})", fmt::join(argument.choices, " "));
            const std::string value = ":value:" + (argument.choices.empty() ? "_files" : choices);
            cases +=
                fmt::format("    '{}{}[{}]{}' \\\n", argument.repeatable ? "*" : "", argument.name,
                            bare(argument.help), argument.value.empty() ? "" : value);
        }
        cases += fmt::format("    '*:argument:{{compadd -- {}; _files}}' ;;\n", words_of(command));
    }
    return fmt::format(R"(#compdef ringfall
local -a subcommands=(
{})
if ((CURRENT == 2)); then
    _describe command subcommands
    return
fi
shift words
((CURRENT--))
case $words[1] in
{}esac
)",
                       names, cases);
}

std::string fish_completion(std::span<const Usage> commands) {
    std::string script;
    for (const Usage& command : commands) {
        script += fmt::format("complete -c ringfall -n __fish_use_subcommand -f -a {} -d '{}'\n",
                              command.name, bare(command.summary));
        const std::string within =
            fmt::format("complete -c ringfall -n '__fish_seen_subcommand_from {}'", command.name);
        script += fmt::format("{} -a '{}'\n", within, words_of(command));
        for (const Usage::Argument& argument : command.arguments) {
            if (argument.positional()) continue;
            const std::string choices =
                fmt::format(" -x -a '{}'", fmt::join(argument.choices, " "));
            const std::string value = argument.choices.empty() ? " -r" : choices;
            script += fmt::format("{} -l {}{} -d '{}'\n", within, argument.name.substr(2),
                                  argument.value.empty() ? "" : value, bare(argument.help));
        }
    }
    return script;
}

}  // namespace ringfall::cli

#include "lab/run/programs.hpp"

#include <fmt/format.h>

namespace ringfall::lab {
namespace {

std::string command_of(const std::vector<ProgramWord>& words) {
    std::string command;
    for (const ProgramWord& word : words) command += (command.empty() ? "" : " ") + word.text;
    return command;
}

std::string program_change(const std::vector<ProgramWord>& old,
                           const std::vector<ProgramWord>& now) {
    bool same_words = old.size() == now.size();
    for (std::size_t i = 0; same_words && i < now.size(); ++i) {
        if (old[i].file_hash.empty() || now[i].file_hash.empty()) {
            same_words = old[i].text == now[i].text;
        } else if (old[i].file_hash != now[i].file_hash) {
            return fmt::format("the contents of {} have changed", now[i].text);
        }
    }
    if (same_words) return {};
    return fmt::format("its command is `{}` there and `{}` here", command_of(old), command_of(now));
}

}  // namespace

std::string program_mismatch(const Programs& there, const Programs& here) {
    for (const auto& [name, words] : here) {
        if (!there.contains(name)) continue;
        const std::string change = program_change(there.at(name), words);
        if (!change.empty())
            return fmt::format("the bot \"{}\" is another program: {}", name, change);
    }
    return {};
}

}  // namespace ringfall::lab

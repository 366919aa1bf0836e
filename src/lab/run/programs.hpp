#pragma once

#include <map>
#include <string>
#include <vector>

namespace ringfall::lab {

// One word of the command that starts an external bot.
struct ProgramWord {
    std::string text;
    std::string file_hash;  // of the contents, if it names a file
};

// What identifies the external bots, by their names.
using Programs = std::map<std::string, std::vector<ProgramWord>>;

// Says how a bot that both have differs; else empty. A file counts by its contents, wherever it
// lies.
std::string program_mismatch(const Programs& there, const Programs& here);

}  // namespace ringfall::lab

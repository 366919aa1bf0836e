#pragma once

#include "cli/arguments.hpp"
#include "lab/run/programs.hpp"
#include "scenario/document.hpp"

namespace ringfall::cli {

// --bot and --bot-timeout. Only the command line can start a bot's program; no file can.
struct BotOptions {
    std::vector<std::string> bots;
    std::optional<std::string> timeout;

    void declare(Arguments& arguments);
    ExternalBotFactories external_bots() const;

    // What a store keeps of them. This reads the files that their commands name.
    lab::Programs programs() const;

    // As words for a shell, each after a space.
    std::string as_typed() const;
};

}  // namespace ringfall::cli

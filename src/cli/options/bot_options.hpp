#pragma once

#include "cli/arguments.hpp"
#include "scenario/document.hpp"

namespace ringfall::cli {

// --bot and --bot-timeout. This is the only way by which Ringfall starts another program.
struct BotOptions {
    std::vector<std::string> bots;
    std::optional<std::string> timeout;

    void declare(Arguments& arguments);
    ExternalBotFactories external_bots() const;

    // As words for a shell, each after a space.
    std::string as_typed() const;
};

}  // namespace ringfall::cli

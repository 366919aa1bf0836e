#pragma once

#include "engine/control/bots.hpp"

namespace ringfall {

struct SelfCheck {
    std::string_view name;
    std::string_view purpose;
    Tick ticks = 0;  // compared
    std::optional<Tick> failed_at;
    std::string message;
};

// Plays one match in several ways that must all give the same hashes, commands and events, to find
// state that is kept outside the tables. A fresh match is restored every `restore_ticks`.
std::vector<SelfCheck> selftest(const Scenario& scenario, const BotConfig& bot_config, Seed seed,
                                Tick restore_ticks = 1);

}  // namespace ringfall

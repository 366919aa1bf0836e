#pragma once

#include "modes/royale/settings/settings.hpp"

namespace ringfall::royale {

std::unique_ptr<Rules> make_rules();

// The settings of a scenario of the royale mode.
const Settings& settings_of(const Scenario& scenario);

}  // namespace ringfall::royale

#pragma once

#include "modes/cells/settings.hpp"

namespace ringfall::cells {

std::unique_ptr<Rules> make_rules();

// Of a scenario of this mode.
const Settings& settings_of(const Scenario& scenario);

}  // namespace ringfall::cells

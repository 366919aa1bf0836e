#pragma once

#include "engine/scenario/scenario.hpp"

namespace ringfall::pursuit {

std::unique_ptr<Rules> make_rules();

}  // namespace ringfall::pursuit

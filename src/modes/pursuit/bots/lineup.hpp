#pragma once

#include "engine/control/bots.hpp"

namespace ringfall::pursuit {

std::unique_ptr<Lineup> make_lineup();

}  // namespace ringfall::pursuit

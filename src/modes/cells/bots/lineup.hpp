#pragma once

#include "engine/control/bots.hpp"

namespace ringfall::cells {

std::unique_ptr<Lineup> make_lineup();

}  // namespace ringfall::cells

#pragma once

#include "bots/bots.hpp"

namespace ringfall::cells {

std::unique_ptr<Lineup> make_lineup();

}  // namespace ringfall::cells

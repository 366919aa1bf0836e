#pragma once

#include "engine/control/bots.hpp"

namespace ringfall::tanks {

std::unique_ptr<Lineup> make_lineup();

}  // namespace ringfall::tanks

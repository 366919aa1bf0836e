#pragma once

#include "bots/bots.hpp"

namespace ringfall::tanks {

std::unique_ptr<Lineup> make_lineup();

}  // namespace ringfall::tanks

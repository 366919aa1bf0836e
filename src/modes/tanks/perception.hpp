#pragma once

#include "engine/control/perception.hpp"

namespace ringfall::tanks {

std::unique_ptr<Perception> make_perception(const Match& match, Seed seed, Seats seats);

}  // namespace ringfall::tanks

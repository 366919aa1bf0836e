#pragma once

#include "engine/scenario/scenario.hpp"

namespace ringfall::tanks {

std::unique_ptr<Rules> make_rules();

}  // namespace ringfall::tanks

#pragma once

#include "engine/mode.hpp"

namespace ringfall {

// The first is the default.
std::span<const Mode> modes();

}  // namespace ringfall

#pragma once

#include "lab/metrics/heat.hpp"
#include "view/viewer/clip.hpp"

namespace ringfall::viewer {

// Where agents landed or, in a match without landings, where they started.
void add_landings(const Clip& clip, lab::Heat& heat);

// Where the victims were, of deaths that another agent caused.
void add_kills(const Clip& clip, lab::Heat& heat);

// Where agents moved on the ground, once a second.
void add_movement(const Clip& clip, lab::Heat& heat);

}  // namespace ringfall::viewer

#pragma once

#include "lab/metrics/heat.hpp"
#include "view/viewer/clip.hpp"

namespace ringfall::viewer {

// The ticks that count, both ends included.
struct TickSpan {
    Tick first = 0;
    Tick last = INT32_MAX;

    bool holds(Tick tick) const { return tick >= first && tick <= last; }
};

// Where agents landed or, in a match without landings, where they started.
void add_landings(const Clip& clip, lab::Heat& heat, TickSpan span = {});

// Where the victims were, of deaths that another agent caused.
void add_kills(const Clip& clip, lab::Heat& heat, TickSpan span = {});

// Where agents moved on the ground, once a second.
void add_movement(const Clip& clip, lab::Heat& heat, TickSpan span = {});

}  // namespace ringfall::viewer

#pragma once

#include "view/viewer/clip.hpp"

namespace ringfall::viewer {

// A square of the world.
struct Framing {
    Vec2 center;
    Length span = 0;
};

// An agent's largest body, or its last; nothing before it has one.
std::optional<Circle> body_of_agent(const Clip& clip, AgentId agent, Tick tick);

// One tick of the whole map, or of a part.
Image draw_frame(const Clip& clip, Tick tick, int pixels_on_long_side,
                 const std::optional<Framing>& framing = {});

}  // namespace ringfall::viewer

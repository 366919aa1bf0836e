#pragma once

#include "view/viewer/film.hpp"

namespace ringfall::viewer {

// Makes one shape's reel from states in the order of their ticks.
class TrackBuilder {
public:
    // The stencil has a source in this schema.
    TrackBuilder(Figure figure, const Stencil& stencil, const Schema& schema);

    const Stencil& stencil() const { return stencil_; }

    // Every row of a state. After a gap, what moves glides there and all else changes at once.
    void take(Tick tick, const Snapshot& state);

    // One row, where the others are as in the tick before.
    void take_row(Tick tick, std::span<const std::int32_t> row, const Snapshot& state);

    // Between states, for what events tell of an agent's body.
    void move_body(Tick tick, AgentId agent, Vec2 position);
    void end_body(Tick tick, AgentId agent);

    Reel finish(Tick last);

private:
    struct Showing {
        std::size_t life = 0;
        Tick taken = 0;
        Sprite sprite;
    };

    void show(Tick tick, Id id, const Sprite& sprite, bool may_glide);
    bool glides(Channel channel) const;

    Stencil stencil_;
    std::size_t width_;
    Reel reel_;
    std::map<Id, Showing> showing_;
};

}  // namespace ringfall::viewer

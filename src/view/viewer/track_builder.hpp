#pragma once

#include "view/viewer/clip.hpp"

namespace ringfall::viewer {

// Makes one shape's track from states in the order of their ticks.
class TrackBuilder {
public:
    // The binding has a source in this schema.
    TrackBuilder(Figure figure, const SpriteBinding& sprite_binding, const Schema& schema);

    const SpriteBinding& sprite_binding() const { return sprite_binding_; }

    // Every row of a state. After a gap, what moves glides there and all else changes at once.
    void take(Tick tick, const Snapshot& state);

    // One row, where the others are as in the tick before.
    void take_row(Tick tick, std::span<const std::int32_t> row, const Snapshot& state);

    // Between states, for what events tell of an agent's body.
    void move_body(Tick tick, AgentId agent, Vec2 position);
    void end_body(Tick tick, AgentId agent);

    ShapeTrack finish(Tick last);

private:
    struct Showing {
        std::size_t lifetime = 0;
        Tick taken = 0;
        Sprite sprite;
    };

    void show(Tick tick, Id id, const Sprite& sprite, bool may_glide);
    bool glides(Channel channel) const;

    SpriteBinding sprite_binding_;
    std::size_t width_;
    ShapeTrack shape_track_;
    std::map<Id, Showing> showing_;
};

}  // namespace ringfall::viewer

#pragma once

#include <unordered_map>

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

    // Or the rows that differ from the tick before, and then keep_the_rest().
    void take_row(Tick tick, std::span<const std::int32_t> row, const Snapshot& state);
    void end_row(Tick tick, Id id);
    void keep_the_rest(Tick tick) { all_known_at_ = tick; }
    bool has_taken(Tick tick, Id id) const;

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
    Tick last_known(const Showing& showing) const { return std::max(showing.taken, all_known_at_); }

    // The rows that are showing an agent's body, by id.
    std::vector<Id> bodies_of(AgentId agent);

    SpriteBinding sprite_binding_;
    std::size_t width_;
    ShapeTrack shape_track_;
    std::unordered_map<Id, Showing> showing_;
    Tick all_known_at_ = 0;
    std::vector<std::pair<AgentId, Id>> bodies_;  // sorted; empty until an event needs it
};

}  // namespace ringfall::viewer

#include "view/viewer/builders/track_builder.hpp"

#include <algorithm>

namespace ringfall::viewer {

TrackBuilder::TrackBuilder(Figure figure, const SpriteBinding& sprite_binding, const Schema& schema)
    : sprite_binding_(sprite_binding),
      width_(schema.tables[*sprite_binding.source()].fields.size()),
      shape_track_{figure, sprite_binding.sprite_format()} {}

bool TrackBuilder::glides(Channel channel) const {
    if (shape_track_.figure == Figure::zone) return true;
    const bool moves = is_body(shape_track_.figure) || shape_track_.figure == Figure::region;
    return moves && (channel == Channel::x || channel == Channel::y);
}

void TrackBuilder::show(Tick tick, Id id, const Sprite& sprite, bool may_glide) {
    const std::vector<Channel>& channels = shape_track_.sprite_format.channels;
    const auto [place, is_new] = showing_.try_emplace(id);
    Showing& showing = place->second;
    if (is_new || sprite[Channel::agent] != showing.sprite[Channel::agent]) bodies_.clear();
    if (is_new) {
        showing.lifetime = shape_track_.lifetimes.size();
        Lifetime& lifetime = shape_track_.lifetimes.emplace_back(Lifetime{id, tick, tick});
        lifetime.tracks.reserve(channels.size());
        for (const Channel channel : channels)
            lifetime.tracks.emplace_back(tick, in_steps(sprite, channel),
                                         channel_kind(channel).smooth);
    } else {
        for (std::size_t i = 0; i < channels.size(); ++i) {
            if (sprite[channels[i]] == showing.sprite[channels[i]]) continue;
            const Tick since = may_glide && glides(channels[i]) ? last_known(showing) : tick - 1;
            shape_track_.lifetimes[showing.lifetime].tracks[i].note(since, tick,
                                                                    in_steps(sprite, channels[i]));
        }
    }
    showing.taken = tick;
    showing.sprite = sprite;
}

void TrackBuilder::take(Tick tick, const Snapshot& state) {
    const std::span<const std::int32_t> cells = state[*sprite_binding_.source()];
    for (std::size_t at = 0; at + width_ <= cells.size(); at += width_) {
        if (const auto sprite = sprite_binding_.apply(cells.subspan(at, width_), state))
            show(tick, cells[at], *sprite, true);
    }
    // A bullet of one keyframe must not hang in the air until the next.
    const bool fleeting =
        shape_track_.figure == Figure::bullet || shape_track_.figure == Figure::grenade;
    std::erase_if(showing_, [&](const auto& entry) {
        const Showing& showing = entry.second;
        if (showing.taken == tick) return false;
        shape_track_.lifetimes[showing.lifetime].last = fleeting ? last_known(showing) : tick - 1;
        return true;
    });
}

void TrackBuilder::take_row(Tick tick, std::span<const std::int32_t> row, const Snapshot& state) {
    if (const auto sprite = sprite_binding_.apply(row, state))
        return show(tick, row[0], *sprite, false);
    end_row(tick, row[0]);
}

void TrackBuilder::end_row(Tick tick, Id id) {
    const auto gone = showing_.find(id);
    if (gone == showing_.end()) return;
    shape_track_.lifetimes[gone->second.lifetime].last = tick - 1;
    showing_.erase(gone);
}

bool TrackBuilder::has_taken(Tick tick, Id id) const {
    const auto found = showing_.find(id);
    return found != showing_.end() && found->second.taken == tick;
}

std::vector<Id> TrackBuilder::bodies_of(AgentId agent) {
    if (!is_body(shape_track_.figure)) return {};
    if (bodies_.empty()) {
        for (const auto& [id, showing] : showing_)
            bodies_.emplace_back(showing.sprite[Channel::agent], id);
        std::ranges::sort(bodies_);
    }
    std::vector<Id> ids;
    for (const auto& [owner, id] :
         std::ranges::equal_range(bodies_, agent, {}, &std::pair<AgentId, Id>::first)) {
        if (showing_.contains(id)) ids.push_back(id);
    }
    return ids;
}

void TrackBuilder::move_body(Tick tick, AgentId agent, Vec2 position) {
    const std::vector<Id> ids = bodies_of(agent);
    if (ids.empty()) return;
    Sprite sprite = showing_.at(ids[0]).sprite;
    sprite[Channel::x] = position.x;
    sprite[Channel::y] = position.y;
    show(tick, ids[0], sprite, true);
}

void TrackBuilder::end_body(Tick tick, AgentId agent) {
    for (const Id id : bodies_of(agent)) end_row(tick, id);
}

ShapeTrack TrackBuilder::finish(Tick last) {
    for (const auto& [id, showing] : showing_) shape_track_.lifetimes[showing.lifetime].last = last;
    showing_.clear();
    return std::move(shape_track_);
}

}  // namespace ringfall::viewer

#include "view/viewer/track_builder.hpp"

namespace ringfall::viewer {

TrackBuilder::TrackBuilder(Figure figure, const Stencil& stencil, const Schema& schema)
    : stencil_(stencil),
      width_(schema.tables[*stencil.source()].fields.size()),
      reel_{figure, stencil.legend()} {}

bool TrackBuilder::glides(Channel channel) const {
    if (reel_.figure == Figure::zone) return true;
    const bool moves = is_body(reel_.figure) || reel_.figure == Figure::region;
    return moves && (channel == Channel::x || channel == Channel::y);
}

void TrackBuilder::show(Tick tick, Id id, const Sprite& sprite, bool may_glide) {
    const std::vector<Channel>& channels = reel_.legend.channels;
    const auto [place, is_new] = showing_.try_emplace(id);
    Showing& showing = place->second;
    if (is_new) {
        showing.life = reel_.lives.size();
        Life& life = reel_.lives.emplace_back(Life{id, tick, tick});
        life.tracks.reserve(channels.size());
        for (const Channel channel : channels)
            life.tracks.emplace_back(tick, in_steps(sprite, channel), channel_kind(channel).smooth);
    } else {
        for (std::size_t i = 0; i < channels.size(); ++i) {
            if (sprite[channels[i]] == showing.sprite[channels[i]]) continue;
            const Tick since = may_glide && glides(channels[i]) ? showing.taken : tick - 1;
            reel_.lives[showing.life].tracks[i].note(since, tick, in_steps(sprite, channels[i]));
        }
    }
    showing.taken = tick;
    showing.sprite = sprite;
}

void TrackBuilder::take(Tick tick, const Snapshot& state) {
    const std::span<const std::int32_t> cells = state[*stencil_.source()];
    for (std::size_t at = 0; at + width_ <= cells.size(); at += width_) {
        if (const auto sprite = stencil_.apply(cells.subspan(at, width_), state))
            show(tick, cells[at], *sprite, true);
    }
    // A bullet of one keyframe must not hang in the air until the next.
    const bool fleeting = reel_.figure == Figure::bullet || reel_.figure == Figure::grenade;
    std::erase_if(showing_, [&](const auto& entry) {
        const Showing& showing = entry.second;
        if (showing.taken == tick) return false;
        reel_.lives[showing.life].last = fleeting ? showing.taken : tick - 1;
        return true;
    });
}

void TrackBuilder::take_row(Tick tick, std::span<const std::int32_t> row, const Snapshot& state) {
    if (const auto sprite = stencil_.apply(row, state)) return show(tick, row[0], *sprite, false);
    const auto gone = showing_.find(row[0]);
    if (gone == showing_.end()) return;
    reel_.lives[gone->second.life].last = tick - 1;
    showing_.erase(gone);
}

void TrackBuilder::move_body(Tick tick, AgentId agent, Vec2 position) {
    if (!is_body(reel_.figure)) return;
    for (const auto& [id, showing] : showing_) {
        if (showing.sprite[Channel::agent] != agent) continue;
        Sprite sprite = showing.sprite;
        sprite[Channel::x] = position.x;
        sprite[Channel::y] = position.y;
        return show(tick, id, sprite, true);
    }
}

void TrackBuilder::end_body(Tick tick, AgentId agent) {
    if (!is_body(reel_.figure)) return;
    std::erase_if(showing_, [&](const auto& entry) {
        if (entry.second.sprite[Channel::agent] != agent) return false;
        reel_.lives[entry.second.life].last = tick - 1;
        return true;
    });
}

Reel TrackBuilder::finish(Tick last) {
    for (const auto& [id, showing] : showing_) reel_.lives[showing.life].last = last;
    showing_.clear();
    return std::move(reel_);
}

}  // namespace ringfall::viewer

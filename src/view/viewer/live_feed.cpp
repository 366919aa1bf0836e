#include "view/viewer/live_feed.hpp"

#include <algorithm>
#include <utility>

namespace ringfall::viewer {
namespace {

const QuietTable& quiet_table(const Match& match, std::size_t table) {
    return static_cast<const QuietTable&>(*match.tables()[table]);
}

}  // namespace

void LiveFeed::take(const Playback& playback) {
    const Match& match = playback.match();
    const bool fresh = std::exchange(game_, &playback.game()) != &playback.game();
    // Under another build's layouts, every table must be reshaped.
    if (fresh) same_layouts_ = *layouts_ == match.scenario().schema.tables;
    if (fresh || !same_layouts_) return take_whole(playback);
    for (std::size_t table = 0; table < layouts_->size(); ++table) {
        if (!(*layouts_)[table].quiet) match.tables()[table]->save(state_[table]);
    }
    for (std::size_t table = 0; table < layouts_->size(); ++table) {
        if ((*layouts_)[table].quiet && !take_changes(match, table)) return take_whole(playback);
    }
    for (TrackBuilder& builder : *builders_) {
        if (!follows_changes(builder)) builder.take(match.tick(), state_);
    }
}

bool LiveFeed::follows_changes(const TrackBuilder& builder) const {
    const SpriteBinding& sprite_binding = builder.sprite_binding();
    return (*layouts_)[*sprite_binding.source()].quiet && sprite_binding.joined_tables().empty();
}

void LiveFeed::take_whole(const Playback& playback) {
    state_ = playback.state();
    for (TrackBuilder& builder : *builders_) builder.take(playback.tick(), state_);
    changes_taken_.assign(layouts_->size(), 0);
    for (std::size_t table = 0; same_layouts_ && table < layouts_->size(); ++table) {
        if ((*layouts_)[table].quiet)
            changes_taken_[table] = quiet_table(playback.match(), table).changes().size();
    }
}

bool LiveFeed::take_changes(const Match& match, std::size_t table) {
    const QuietTable& rows = quiet_table(match, table);
    const std::size_t taken = std::exchange(changes_taken_[table], rows.changes().size());
    for (const Id id : rows.changes().subspan(taken)) {
        if (id == none) return false;
        rows.save_row(id, row_);
        TableData& cells = state_[table];
        cells.resize(std::max(cells.size(), (id + 1) * row_.size()));
        std::ranges::copy(row_, &cells[id * row_.size()]);
        for (TrackBuilder& builder : *builders_) {
            if (builder.sprite_binding().source() == table && follows_changes(builder))
                builder.take_row(match.tick(), row_, state_);
        }
    }
    return true;
}

}  // namespace ringfall::viewer

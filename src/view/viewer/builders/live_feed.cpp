#include "view/viewer/builders/live_feed.hpp"

#include <algorithm>
#include <utility>

namespace ringfall::viewer {
namespace {

const QuietTable& quiet_table(const Match& match, std::size_t table) {
    return static_cast<const QuietTable&>(*match.tables()[table]);
}

}  // namespace

LiveFeed::LiveFeed(const Schema& recorded, std::vector<TrackBuilder>& builders)
    : layouts_(&recorded.tables),
      builders_(&builders),
      before_(recorded.tables.size()),
      differences_(recorded.tables.size()) {
    for (std::size_t table = 0; table < layouts_->size(); ++table) {
        const auto reads_it = [&](const TrackBuilder& builder) {
            const SpriteBinding& sprite_binding = builder.sprite_binding();
            return sprite_binding.source() == table ||
                   std::ranges::count(sprite_binding.joined_tables(), table) > 0;
        };
        if (!is_quiet(table) && std::ranges::any_of(builders, reads_it)) compared_.push_back(table);
    }
}

void LiveFeed::take(const Playback& playback) {
    const Match& match = playback.match();
    const bool fresh = std::exchange(game_, &playback.game()) != &playback.game();
    // Under another build's layouts, every table must be reshaped.
    if (fresh) same_layouts_ = *layouts_ == match.scenario().schema.tables;
    if (fresh || !same_layouts_) return take_whole(playback);
    for (const std::size_t table : compared_) {
        std::swap(before_[table], state_[table]);
        match.tables()[table]->save(state_[table]);
        differences_[table].compare(before_[table], state_[table],
                                    (*layouts_)[table].fields.size());
    }
    for (std::size_t table = 0; table < layouts_->size(); ++table) {
        if (is_quiet(table) && !take_changes(match, table)) return take_whole(playback);
    }
    for (TrackBuilder& builder : *builders_) {
        if (!follows_changes(builder)) take_differences(match.tick(), builder);
        builder.keep_the_rest(match.tick());
    }
}

void LiveFeed::take_differences(Tick tick, TrackBuilder& builder) const {
    const std::size_t source = *builder.sprite_binding().source();
    const std::vector<std::size_t>& joined = builder.sprite_binding().joined_tables();
    if (is_quiet(source) ||
        std::ranges::any_of(joined, [&](auto table) { return is_quiet(table); }))
        return builder.take(tick, state_);

    const TableData& cells = state_[source];
    const std::size_t width = (*layouts_)[source].fields.size();
    for (const Id id : differences_[source].gone) builder.end_row(tick, id);
    for (const std::size_t at : differences_[source].rows)
        builder.take_row(tick, {&cells[at], width}, state_);
    const auto take_again = [&](Id id) {
        if (builder.has_taken(tick, id)) return;
        if (const std::int32_t* row = row_with_id(cells, width, id))
            builder.take_row(tick, {row, width}, state_);
    };
    for (const std::size_t table : joined) {
        for (const Id id : differences_[table].gone) take_again(id);
        for (const std::size_t at : differences_[table].rows) take_again(state_[table][at]);
    }
}

bool LiveFeed::follows_changes(const TrackBuilder& builder) const {
    const SpriteBinding& sprite_binding = builder.sprite_binding();
    return is_quiet(*sprite_binding.source()) && sprite_binding.joined_tables().empty();
}

void LiveFeed::take_whole(const Playback& playback) {
    state_ = playback.state();
    for (TrackBuilder& builder : *builders_) builder.take(playback.tick(), state_);
    changes_taken_.assign(layouts_->size(), 0);
    for (std::size_t table = 0; same_layouts_ && table < layouts_->size(); ++table) {
        if (is_quiet(table))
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

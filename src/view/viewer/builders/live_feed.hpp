#pragma once

#include "replay/playback.hpp"
#include "view/viewer/builders/table_changes.hpp"
#include "view/viewer/builders/track_builder.hpp"

namespace ringfall::viewer {

// Shows a live match to the track builders, and at most ticks only the rows that changed.
class LiveFeed {
public:
    LiveFeed(const Schema& recorded, std::vector<TrackBuilder>& builders);

    // At every tick, in order.
    void take(const Playback& playback);

private:
    bool follows_changes(const TrackBuilder& builder) const;
    bool is_quiet(std::size_t table) const { return (*layouts_)[table].quiet; }
    void take_differences(Tick tick, TrackBuilder& builder) const;
    void take_whole(const Playback& playback);

    // False if the table may have changed all over.
    bool take_changes(const Match& match, std::size_t table);

    const std::vector<Layout>* layouts_;
    std::vector<TrackBuilder>* builders_;
    const Game* game_ = nullptr;  // a fork goes on in a new match, of another game
    bool same_layouts_ = false;
    std::vector<std::size_t> compared_;  // the tables that are drawn and not quiet
    Snapshot state_;
    Snapshot before_;                        // of those tables
    std::vector<TableChanges> differences_;  // by table
    TableData row_;
    std::vector<std::size_t> changes_taken_;
};

}  // namespace ringfall::viewer
